"""Shows a step's outcome in the interaction's own response, or says why its thread cannot."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import discord
from msgspec import structs

from bot.chat import layout
from bot.chat.card import Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import link
from bot.plays.cards.outbox import ALL, Failure, Writing, outbox_of
from bot.plays.cards.sender import LOCKED, UNKNOWN_CHANNEL, marked
from bot.plays.cards.thread import story_card
from bot.plays.service import delivery
from bot.plays.service.actions import Stepped
from bot.plays.service.delivery import Post
from bot.plays.service.loaded import LoadedPlay
from bot.plays.service.placement import Thread
from rules.core.facts import Fact, Text, fact

log = logging.getLogger(__name__)
MOST_ECHOED = 5
NO_ACCESS = 50001


def in_private(stepped: Stepped, panel: Card | None) -> Card:
    """Return a panel that repeats what the table was just told, if it hides that public card."""
    told = [event.fact for event in stepped.events if not event.only]
    thread = stepped.thread
    if thread and not any(post.position in thread.told for post in thread.revised):
        told = []
    elif told[MOST_ECHOED:]:
        told = [fact("panel-above")]
    panel = panel or Card([None if told else fact("panel-done")], names=stepped.loaded.names)
    blocks = [*(line for line in told if line not in panel.blocks), *panel.blocks]
    return replace(panel, blocks=blocks) if layout.fits(blocks) else panel


async def show(reply: Reply, thread: Thread | None) -> None:
    """Answer a press on a public message. Call it straight after the step, with no wait between."""
    if thread and (found := _story(reply, thread)):
        reply.actor = reply.actor.in_play(thread.loaded.row.language)
        post, card = found
        try:
            with writing(reply, post, post.position) as claim:
                await respond(reply, claim, post, card, update=bool(post.message_id))
        except discord.HTTPException as error:
            log.warning("Discord refused the card of post %s (code %d)", post.id, error.code)
        # The outbox shows it instead, and by a second try it may be out of date.
        reply.missed.clear()
    await reply.acknowledge()


def _story(reply: Reply, thread: Thread | None) -> tuple[Post, Card] | None:
    """Return the card that answers a press on a public message."""
    pressed = reply.interaction.message
    if thread and pressed and pressed.channel.id == thread.loaded.row.channel_id:
        for post in _worth_showing(thread, pressed.id):
            if card := story_card(thread.loaded, post):
                return post, card
    return None


def _worth_showing(thread: Thread, message_id: int) -> list[Post]:
    """Return the pressed card if the story went on there, and otherwise the new one below it."""
    pressed = [post for post in thread.revised if post.message_id == message_id]
    # A new card may not overtake one that is still to be sent.
    unsent = [post for post in thread.posts if post.message_id is None][:1]
    new = [post for post in unsent if thread.is_new(post)]
    grew = any(post.position in thread.told for post in pressed)
    return [post for post in (pressed if grew else new + pressed) if post.kind == "story"]


@contextmanager
def writing(reply: Reply, post: Post, position: int = ALL) -> Iterator[Writing]:
    """Keep the outbox from a post's subject. Enter it straight after the write, with no wait."""
    with outbox_of(reply.interaction.client).writing(post.subject.key, position) as claim:
        yield claim


async def respond(reply: Reply, claim: Writing, post: Post, card: Card, *, update: bool) -> None:
    """Send a post as a new message, or over the pressed one. The outbox sends it if this cannot."""
    pressed, card, shown = reply.interaction.message, marked(card, post), None
    recorded = False
    try:
        if update and pressed:
            await reply.update(card)
            # A card whose message was never recorded is known again by a press on it.
            if post.message_id in (None, pressed.id) and not reply.missed:
                shown = pressed.id
                post = structs.replace(post, unsent=post.unsent - claim.crossed)
        elif not claim.crossed:
            shown = await reply.public(card)
            # The table gets it from the outbox, so a second try is shown a copy of its own.
            reply.missed[:] = [("private" if c is card else how, c) for how, c in reply.missed]
        if shown and not post.message_id and post.kind in ("card", "series", "speech"):
            # The next tap may arrive before the gateway tells of this message.
            reply.app.chat.written(post.subject.channel_id, shown, reply.app.clock())
        if shown:
            current = await delivery.sent(reply.app, post, shown)
            recorded = True
            claim.complete = current and post.kind == "card"
    finally:
        if not post.message_id and not recorded:
            outbox_of(reply.interaction.client).wake(post.subject.key, doubtful=True)


async def post_card(reply: Reply, loaded: LoadedPlay, card: Card, told: Fact | None = None) -> None:
    """Send a roll's or a call's new card, after replacing the pressed panel with what is `told`."""
    if loaded.card is None:
        if told:
            await reply.update(told)
        await reply.public(card)
        return
    with writing(reply, loaded.card) as claim:
        if told or claim.crossed:
            await reply.panel(told or fact("roll-sent", gm=False))
        await respond(reply, claim, loaded.card, card, update=False)


async def show_card(reply: Reply, loaded: LoadedPlay, card: Card) -> None:
    """Redraw the pressed card of a roll or a call."""
    reply.actor = reply.actor.in_play(loaded.row.language)
    if loaded.card is None:
        await reply.update(card)
        return
    with writing(reply, loaded.card) as claim:
        await respond(reply, claim, loaded.card, card, update=True)
    reply.missed.clear()
    await reply.acknowledge()


async def report_failure(reply: Reply, loaded: LoadedPlay) -> None:
    """Tell the user if a play's posts could not be sent. This waits for them, so answer first."""
    failure = await outbox_of(reply.interaction.client).settled(loaded.id)
    if failure:
        await reply.private(_failure_card(reply, loaded, failure))


async def report_screen_failure(reply: Reply, subject: str) -> None:
    """Tell the user if a screen's post could not be sent. This waits for it, so answer first."""
    if failure := await outbox_of(reply.interaction.client).settled(subject):
        actor, refused = reply.actor, isinstance(failure.error, discord.Forbidden)
        threaded = actor.channel_id != actor.table.channel_id
        cause = fact("screen-forbidden", threaded=threaded) if refused else fact("failure-passing")
        await reply.private(Card([fact("refusal", cause=cause)], "bad"))


def stranded_card(loaded: LoadedPlay, cause: Fact) -> Card:
    move = Button(link("move", loaded.id, loaded.row.channel_id), fact("failure-move"), "primary")
    return Card([fact("refusal", cause=cause), move], "bad")


def deleted(loaded: LoadedPlay, *, aloud: bool = False) -> Fact:
    if aloud and loaded.row.secluded:
        return fact("failure-deleted-private")
    return fact("failure-deleted", name=Text(loaded.conflict_state.name))


def _failure_card(reply: Reply, loaded: LoadedPlay, failure: Failure) -> Card:
    error, kind = failure.error, loaded.row.kind
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code == UNKNOWN_CHANNEL:
        return stranded_card(loaded, deleted(loaded))
    if code == LOCKED:
        return stranded_card(loaded, fact("failure-locked", kind=kind))
    here, me = reply.interaction.channel, reply.interaction.client.user
    private = isinstance(here, discord.Thread) and here.is_private()
    if code == NO_ACCESS and private and me and reply.interaction.app_permissions.view_channel:
        cause = fact("failure-private", bot=mention(me.id))
    elif isinstance(error, discord.Forbidden):
        threaded = loaded.row.channel_id != loaded.row.table_id
        cause = fact("failure-forbidden", kind=kind, threaded=threaded)
    else:
        cause = fact("failure-passing")
    return Card([fact("refusal", cause=cause)], "bad")
