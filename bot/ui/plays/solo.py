"""The card of a play that has only one, such as a roll."""

from bot.i18n.catalog import words
from bot.services.actor import Actor
from bot.services.plays import lapsing, solos
from bot.services.plays.loaded import LoadedPlay
from bot.services.plays.stepping import Stepped
from bot.ui import layout
from bot.ui.card import Button, Card, Divider, mention
from bot.ui.plays import call_cards, prompts
from bot.ui.plays.prompts import Blocks
from bot.ui.plays.thread import waiting
from bot.ui.respond import Reply
from bot.ui.router import link
from rules.core.decisions import GM, Decision
from rules.core.facts import Who, fact
from rules.core.game import Mood

_MOST_EVENTS = 20


def _story(loaded: LoadedPlay, held: set[str]) -> tuple[Blocks, Mood]:
    told = [e.fact for e in loaded.events if not e.only or held.intersection(e.only)]
    board = loaded.board(held)
    return [*board.sections, *told[-_MOST_EVENTS:]], board.mood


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
        return call_cards.public_card(loaded)
    if loaded.row.visibility == "gm":
        view = Button(link("open", loaded.id, "", "", ""), fact("roll-view"))
        return Card([fact("roll-for-gm", user=mention(loaded.row.user_id or 0)), view])
    (story, mood), decisions = _story(loaded, set()), loaded.decisions
    if loaded.row.guild_id is None:
        # Outside a server there is no GM, and no way to edit this card from a panel.
        own = [decision for decision in decisions if decision.seat != GM]
        asked = [b for d in own for b in prompts.private(loaded, d, {d.seat})]
        return Card([*story, *asked, _again(loaded)], mood, loaded.names)
    helpable = solos.solo(loaded).takes_help(loaded.play.state)
    help_button = Button(link("help", loaded.id), fact("help-button"), "good") if helpable else None
    others = [s for s in loaded.owing if loaded.users([s]) not in ([], [loaded.row.user_id])]
    footer = waiting(loaded, others) if others else None
    if loaded.owing:
        story.append(Divider())
    below = [help_button, _again(loaded), footer]
    asked = prompts.public(loaded, decisions, [*story, *below]) if decisions else []
    blocks = [*story, *asked, *below]
    return Card(blocks, mood, loaded.names, loaded.users(others))


def private_card(loaded: LoadedPlay, actor: Actor, anchor: str = "", seat: str = "") -> Card:
    """With every control that the actor holds; a GM holds them all on a roll that only GMs see."""
    solos.require_may_see(loaded, actor)
    if loaded.is_call:
        topic = next((d.topic for d in loaded.decisions if d.id == anchor), "")
        return call_cards.panel(loaded, actor, topic, anchor)
    held, hidden = loaded.held(actor), loaded.row.visibility in ("private", "gm")
    shown = held | {seat} if GM in held else held
    asked = [d for d in loaded.decisions if d.seat in shown or (hidden and d.seat != GM)]
    drawn = [(decision, _drawn(loaded, decision, held)) for decision in prompts.said_once(asked)]
    (story, mood), label = _story(loaded, held), None
    if not solos.drafting(loaded):
        label = fact("roll-reveal") if hidden else None
    elif loaded.row.visibility == "draft" and loaded.row.guild_id:
        label = fact("roll-post")
    reveal = Button(link("reveal", loaded.id), label) if label else None
    below = [reveal, _again(loaded) if hidden else None]
    page = prompts.paged(loaded, drawn, anchor, [*story, *below], seat)
    return Card([*story, *page, *below], mood, loaded.names)


def draw_ahead(stepped: Stepped) -> None:
    row = stepped.loaded.row
    if row.visibility == "public":
        layout.draw_ahead(public_card(stepped.loaded), words(row.language))


async def show(reply: Reply, stepped: Stepped) -> None:
    """Answer the command that began a play."""
    loaded = stepped.loaded
    visibility, card = loaded.row.visibility, None
    if visibility == "public" or (visibility == "gm" and not solos.drafting(loaded)):
        card = await reply.public(public_card(loaded))
    else:
        await reply.private(private_card(loaded, reply.actor))
    await outdate(reply, stepped, card)


async def outdate(reply: Reply, stepped: Stepped, card: int | None) -> None:
    """This roll closes what the last one offered, as the next will on this public `card`."""
    await lapsing.close_earlier(reply.app, stepped.loaded, stepped.before)
    lapsing.remember(reply.app, stepped.loaded, card)


async def ping_next(reply: Reply, stepped: Stepped) -> None:
    """An edit pings nobody, so whoever must now answer gets a line of their own below the card."""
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
