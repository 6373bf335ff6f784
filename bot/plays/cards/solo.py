"""The card of a play that has only one, such as a roll, with its Reveal and Help."""

from bot.chat.card import Button, Card, Divider, Select, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.cards import calls, explanation, outcome, prompts
from bot.plays.cards.outcome import post_card
from bot.plays.cards.prompts import Blocks
from bot.plays.cards.thread import waiting
from bot.plays.service import solo_posts, solos
from bot.plays.service.actions import Stepped
from bot.plays.service.delivery import Due
from bot.plays.service.loaded import LoadedPlay, read
from rules.core.decisions import GM, Decision, Option
from rules.core.facts import Text, Who, fact
from rules.core.game import Board

_MOST_EVENTS = 20


def _story(loaded: LoadedPlay, held: set[str]) -> tuple[Blocks, Board]:
    told = [e.fact for e in loaded.events if e.reaches(held)]
    board = loaded.board(held)
    return [*board.sections, *told[-_MOST_EVENTS:]], board


def _again(loaded: LoadedPlay) -> Button | None:
    if not solos.solo(loaded).repeatable(loaded.play.state):
        return None
    return Button(link(f"{loaded.row.kind}-again", loaded.id), fact("roll-again"))


def _drawn(loaded: LoadedPlay, decision: Decision, held: set[str]) -> Blocks:
    blocks = prompts.private(loaded, decision, held, "for")
    if loaded.row.visibility != "gm":
        return blocks
    told = fact("prompt-answering-for", who=Who(decision.seat))
    untold = fact("roll-answering-unseen", who=Who(decision.seat))
    return [untold if block == told else block for block in blocks]


def public_card(loaded: LoadedPlay) -> Card:
    if loaded.is_call:
        return calls.public_card(loaded)
    if loaded.row.visibility == "gm":
        view = Button(link("open", loaded.id, "", "", ""), fact("roll-view"))
        return Card([fact("roll-for-gm", user=mention(loaded.row.user_id or 0)), view])
    (story, board), decisions = _story(loaded, set()), loaded.decisions
    if loaded.row.guild_id is None:
        # Outside a server there is no GM, and no way to edit this card from a panel.
        own = [decision for decision in decisions if decision.seat != GM]
        asked = [b for d in own for b in prompts.private(loaded, d, {d.seat})]
        return Card([*story, *asked, _again(loaded)], board.mood, loaded.names)
    helpable = solos.solo(loaded).takes_help(loaded.play.state)
    help_button = Button(link("help", loaded.id), fact("help-button"), "good") if helpable else None
    others = [s for s in loaded.owing if loaded.users([s]) not in ([], [loaded.row.user_id])]
    footer = waiting(loaded, others) if others else None
    if loaded.owing:
        story.append(Divider())
    # The ? is behind a player's ⋯, or in its place where a roll has none.
    tucked = any(decision.ask.opener for decision in decisions if decision.seat != GM)
    why = None if tucked else explanation.button(loaded, "", (), board)
    below = [help_button, _again(loaded), why, footer]
    asked = prompts.public(loaded, decisions, [*story, *below]) if decisions else []
    blocks = [*story, *asked, *below]
    return Card(blocks, board.mood, loaded.names, loaded.users(others))


def private_card(loaded: LoadedPlay, actor: Actor, anchor: str = "", seat: str = "") -> Card:
    """Return a roll's card with every control that the actor holds.

    A GM holds them all on a roll that only GMs see.
    """
    solos.require_may_see(loaded, actor)
    if loaded.is_call:
        topic = next((d.topic for d in loaded.decisions if d.id == anchor), "")
        return calls.panel(loaded, actor, topic, anchor)
    held, hidden = loaded.held(actor), loaded.row.visibility in ("private", "gm")
    shown = held | {seat} if GM in held else held
    asked = [d for d in loaded.decisions if d.seat in shown or (hidden and d.seat != GM)]
    drawn = [(decision, _drawn(loaded, decision, held)) for decision in prompts.said_once(asked)]
    (story, board), label = _story(loaded, held), None
    if not solos.drafting(loaded):
        label = fact("roll-reveal") if hidden else None
        story.append(prompts.sheet_is_public(loaded) if asked else None)
    elif loaded.row.visibility == "draft" and loaded.row.guild_id:
        label = fact("roll-post")
    reveal = Button(link("reveal", loaded.id), label) if label else None
    why = explanation.button(loaded, "", held, board)
    below = [reveal, _again(loaded) if hidden else None, why]
    page = prompts.paged(loaded, drawn, anchor, [*story, *below], seat)
    return Card([*story, *page, *below], board.mood, loaded.names)


async def show(reply: Reply, stepped: Stepped) -> None:
    """Answer the command that began a play."""
    loaded = stepped.loaded
    visibility = loaded.row.visibility
    if visibility == "public" or (visibility == "gm" and not solos.drafting(loaded)):
        await outcome.post_card(reply, loaded, public_card(loaded))
    else:
        await reply.private(private_card(loaded, reply.actor))


async def ping_next(reply: Reply, stepped: Stepped) -> None:
    """Ping whoever must now answer in a new line below the card, since an edit pings nobody."""
    loaded, before = stepped.loaded, stepped.before
    assert before
    visibility = loaded.row.visibility
    # A draft that this step rolled is a new message, which pings by itself.
    if visibility != "public" and (visibility != "draft" or solos.drafting(before)):
        return
    old = {decision.id for decision in before.decisions if decision.owed}
    waited = [
        decision
        for decision in loaded.decisions
        if decision.owed and decision.id not in old
        if loaded.users([decision.seat]) not in ([], [reply.actor.user_id])
    ]
    if waited:
        seats = list(dict.fromkeys(decision.seat for decision in waited))
        await reply.public(
            Card([waiting(loaded, seats)], names=loaded.names, pings=loaded.users(seats))
        )


@route("reveal", "update")
async def reveal(reply: Reply, press: Press) -> None:
    await show_table(reply, press.arguments[0])


async def show_table(reply: Reply, play_id: str) -> None:
    loaded = await solos.reveal(reply.app, reply.actor, play_id)
    await post_card(reply, loaded, public_card(loaded), fact("roll-sent", gm=False))


@route("help", "private")
async def help_with(reply: Reply, press: Press) -> None:
    app, actor, (play_id,) = reply.app, reply.actor, press.arguments
    loaded = await read(app, actor, play_id)
    if press.chosen:
        helper = press.chosen[0]
    else:
        entries = await solos.could_help(app, actor, loaded)
        if len(entries) > 1:
            options = [Option(entry.id, Text(entry.name)) for entry in entries]
            menu = Select(help_with.id(play_id), fact("help-which"), options)
            return await reply.private(Card([fact("help-which"), menu]))
        helper = entries[0].id
    stepped = await solos.help_with(app, actor, play_id, helper)
    return await reply.panel(private_card(stepped.loaded, actor))


async def draw(app: App, due: Due) -> Card:
    """Return a roll's public card."""
    return public_card(await solo_posts.as_it_stands(app, due.loaded))
