"""Shows a step's outcome in the interaction's own response, which no channel's limit holds up."""

import logging
from dataclasses import replace

import discord

from bot.services.plays import delivery
from bot.services.plays.delivery import Post
from bot.services.plays.loaded import LoadedPlay, read
from bot.services.plays.posting import Thread
from bot.services.plays.stepping import Stepped
from bot.ui import layout
from bot.ui.bot import bot_of
from bot.ui.card import Card
from bot.ui.plays.marks import marked
from bot.ui.plays.thread import story_card
from bot.ui.respond import Reply
from rules.core.facts import fact

log = logging.getLogger(__name__)

MOST_ECHOED = 5


def in_private(stepped: Stepped, panel: Card | None) -> Card:
    """A panel hides the public card above it, so it says what the table has just been told."""
    told = [event.fact for event in stepped.events if not event.only]
    if told[MOST_ECHOED:]:
        told[MOST_ECHOED - 1 :] = [fact("panel-above")]
    panel = panel or Card([None if told else fact("panel-done")], names=stepped.loaded.names)
    blocks = [*told, *panel.blocks]
    return replace(panel, blocks=blocks) if layout.fits(blocks) else panel


async def show(reply: Reply, thread: Thread | None) -> None:
    """Answer a press on a public message. Call it straight after the step, with no wait between."""
    if thread and (found := story(reply, thread)):
        reply.actor = reply.actor.in_play(thread.loaded.row.language)
        await _respond(reply, thread.loaded, *found)
    await reply.acknowledge()


def story(reply: Reply, thread: Thread | None) -> tuple[Post, Card] | None:
    """The card that answers a press on a public message."""
    pressed = reply.interaction.message
    if thread and pressed and pressed.channel.id == thread.loaded.row.channel_id:
        for post in _worth_showing(thread, pressed.id):
            if card := story_card(thread.loaded, post):
                return post, marked(card, post)
    return None


def _worth_showing(thread: Thread, message_id: int) -> list[Post]:
    """The pressed card if the story went on there, and otherwise the new one below it."""
    pressed = [post for post in thread.revised if post.message_id == message_id]
    # A new card may not overtake one that is still to be sent.
    unsent = [post for post in thread.posts if post.message_id is None][:1]
    new = [post for post in unsent if thread.is_new(post)]
    grew = any(post.position in thread.told for post in pressed)
    return [post for post in (pressed if grew else new + pressed) if post.kind == "story"]


async def _respond(reply: Reply, loaded: LoadedPlay, post: Post, card: Card) -> None:
    """Whatever is not recorded as sent here is left to the outbox."""
    outbox = bot_of(reply.interaction).outbox
    recorded = False
    with outbox.writing(loaded.id, post.position) as writing:
        try:
            if post.message_id:
                await reply.update(card)
                shown = None if writing.crossed or reply.missed else post.message_id
            else:
                shown = None if writing.crossed else await reply.public(card)
            if shown:
                await delivery.sent(reply.app, post, shown)
                recorded = True
        except discord.HTTPException as error:
            log.warning("Discord refused the card of post %s (code %d)", post.id, error.code)
        finally:
            if not (recorded or post.message_id):
                outbox.wake(loaded.id, doubtful=True)
    # The outbox shows it instead, and by a second try it may be out of date.
    reply.missed.clear()


async def show_card(reply: Reply, stepped: Stepped, card: Card) -> None:
    """Redraw the pressed card of a play that has only one. Call it straight after the step."""
    loaded, post, pressed = stepped.loaded, stepped.card, reply.interaction.message
    reply.actor = reply.actor.in_play(loaded.row.language)
    with bot_of(reply.interaction).outbox.writing(loaded.id, 0) as writing:
        await reply.update(card)
        if post and pressed and post.message_id == pressed.id:
            await delivery.sent(reply.app, post, pressed.id)
    if writing.crossed or reply.missed:
        await _redraw(reply, loaded)


async def remember_card(reply: Reply, loaded: LoadedPlay) -> None:
    message = reply.interaction.message
    if message and not (loaded.is_conflict or reply.on_private_message) and loaded.row.guild_id:
        await delivery.remember_card(reply.app, loaded.id, message.id)


async def catch_up(reply: Reply, play_id: str) -> None:
    """A card that still shows a stale button may have lost its last change to a crash."""
    pressed, data = reply.interaction.message, reply.interaction.data
    if pressed and data and not reply.on_private_message:
        shown = discord.ui.LayoutView.from_message(pressed, timeout=None).walk_children()
        if any(getattr(item, "custom_id", "") == data.get("custom_id") for item in shown):
            await _redraw(reply, await read(reply.app, reply.actor, play_id))


async def _redraw(reply: Reply, loaded: LoadedPlay) -> None:
    if reply.interaction.message and loaded.row.guild_id and not loaded.is_conflict:
        reply.missed.clear()
        await delivery.remember_card(reply.app, loaded.id, reply.interaction.message.id)
        await delivery.redraw_card(reply.app, loaded.id)
