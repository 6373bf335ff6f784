"""A player's Take back, and the GM's undo with its preview."""

from collections.abc import Sequence

from bot.services.plays import undo
from bot.services.plays.undo import Edits, Undoable
from bot.ui.card import Block, Button, Card
from bot.ui.plays import prompts
from bot.ui.plays.failures import report_failure
from bot.ui.plays.guests import finish
from bot.ui.plays.panel import secrets_told
from bot.ui.plays.prompts import Blocks
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.engine import RESUME
from rules.core.errors import IllegalError
from rules.core.facts import Item, Who, fact, lines, many

EDITS: dict[str, Edits] = {"": "", "keep": "keep", "overwrite": "overwrite"}
MOST_PREVIEWED = 12


@route("take-back", "update")
async def take_back(reply: Reply, press: Press) -> None:
    play_id, number = press.arguments
    await finish(reply, await undo.undo(reply.app, reply.actor, play_id, int(number), own=True))


@route("undo-preview", "update")
async def undo_preview(reply: Reply, press: Press) -> None:
    await offer_undo(reply, press.arguments[0])


@route("undo-again", "private")
async def undo_again(reply: Reply, press: Press) -> None:
    await offer_undo(reply, press.arguments[0])


async def offer_own_or_any(reply: Reply, play_id: str) -> None:
    """A GM's undo, or a player's Take back."""
    loaded, latest = await undo.preview(reply.app, reply.actor, play_id)
    if loaded.is_gm(reply.actor):
        return await offer_undo(reply, play_id)
    if not (latest and latest.may_take_back(reply.actor)):
        raise IllegalError("error-nothing-to-take-back")
    button = Button(take_back.id(play_id, latest.step.number), fact("more-take-back"), "bad")
    blocks: Blocks = [fact("undo-heading"), *latest.told[:MOST_PREVIEWED], button]
    return await reply.panel(Card(blocks, "mixed", loaded.names))


async def offer_undo(reply: Reply, play_id: str, heading: Sequence[Block | None] = ()) -> None:
    loaded, latest = await undo.preview(reply.app, reply.actor, play_id)
    loaded.require_gm(reply.actor)
    blocks: Blocks = _preview(latest) if latest else [fact("undo-nothing")]
    blocks += [
        prompts.control(loaded, d, d.ask.control(RESUME))
        for d in loaded.decisions
        if d.topic == RESUME
    ]
    await reply.panel(Card([*heading, *blocks], "mixed", loaded.names))


def _preview(latest: Undoable) -> Blocks:
    record, told = latest.step.record, latest.told
    target = latest.loaded.id, latest.step.number
    what: Item = lines(*told[:MOST_PREVIEWED])
    if not told:
        what = fact("undo-quiet", who=Who(record.seat or ""))
    sheets = many(map(Who, dict.fromkeys(change.seat for change in latest.changes)))
    blocks: Blocks = [
        fact("undo-heading"),
        what,
        fact("undo-more", count=len(told) - MOST_PREVIEWED) if told[MOST_PREVIEWED:] else None,
        fact("undo-sheets", who=sheets) if sheets.items else None,
        fact("undo-unseals") if latest.unseals else None,
    ]
    if not latest.edited:
        return [*blocks, Button(undo_step.id(*target, ""), fact("undo-button"), "bad")]
    edited = many(map(Who, dict.fromkeys(change.seat for change in latest.edited)))
    return [
        *blocks,
        fact("undo-edited", who=edited),
        Button(undo_step.id(*target, "keep"), fact("undo-keep"), "primary"),
        Button(undo_step.id(*target, "overwrite"), fact("undo-overwrite"), "bad"),
    ]


@route("undo", "update")
async def undo_step(reply: Reply, press: Press) -> None:
    play_id, number, edits = press.arguments
    stepped = await undo.undo(reply.app, reply.actor, play_id, int(number), EDITS[edits])
    told = secrets_told(stepped.loaded, reply.actor, stepped.events)
    await offer_undo(reply, play_id, [fact("undo-done"), *told])
    await report_failure(reply, stepped.loaded)
