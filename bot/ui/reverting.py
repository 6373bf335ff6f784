"""/undo: what would go, the button that confirms it, and telling the table."""

from collections.abc import Callable
from functools import partial

from bot.services import characters
from bot.services.plays import delivery, solos
from bot.services.plays.filling import calling
from bot.services.reverting import choosing, edits, rolls
from bot.services.reverting.edits import UndoableEdit
from bot.services.reverting.restoring import Restoring
from bot.services.reverting.rolls import WHOLE, Rewind, UndoableRoll
from bot.ui import changes
from bot.ui.card import Button, Card, Divider, mention
from bot.ui.plays import lost_cards, undoing
from bot.ui.plays.prompts import Blocks
from bot.ui.plays.undoing import EDITS, MOST_PREVIEWED
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.step import Step


async def offer(reply: Reply) -> None:
    found = await choosing.offer(reply.app, reply.actor)
    latest, scene = found.latest, found.scene
    if latest is None:
        if scene:
            return await undoing.offer_own_or_any(reply, scene.id)
        return await reply.panel(fact("revert-nothing"))
    card = _roll(reply, latest) if isinstance(latest, UndoableRoll) else _edit(reply, latest)
    instead = Button(in_scene.id(scene.id), fact("revert-scene")) if scene else None
    blocks = [fact("revert-heading"), *card.blocks, instead]
    return await reply.panel(Card(blocks, "mixed", card.names))


def _restored(reply: Reply, restoring: Restoring, *, public: bool = False) -> list[Item]:
    return [
        changes.sheet_line(stored.sheet.name, what)
        for stored, what in restoring.told(reply.app.games)
        if not stored.entry.npc or (not public and characters.may(reply.actor, stored.entry, "see"))
    ]


def _restores(reply: Reply, restoring: Restoring) -> list[Item]:
    restored = _restored(reply, restoring)
    return [fact("revert-restores"), *restored] if restored and not restoring.edited else []


def _confirming(
    restoring: Restoring, target: Callable[[str], str], label: Item, *, gm: bool
) -> Blocks:
    if not restoring.edited:
        return [Button(target(""), label, "bad")]
    if not gm:
        return [fact("error-revert-edited")]
    edited = many(Text(restoring.cast[seat].sheet.name) for seat in restoring.edited)
    return [
        fact("undo-edited", who=edited),
        Button(target("keep"), fact("undo-keep"), "primary"),
        Button(target("overwrite"), fact("undo-overwrite"), "bad"),
    ]


def _edit(reply: Reply, found: UndoableEdit) -> Card:
    """It says what the edit did, since an undo is simply the reverse."""
    cast, target = found.restoring.cast, partial(undo_edit.id, found.row.id)
    rows = sorted(found.rows, key=lambda row: cast[row.character_id].sheet.name)
    made = (changes.sheet_line(cast[row.character_id].sheet.name, row.edit.what) for row in rows)
    asked = _confirming(found.restoring, target, fact("undo-button"), gm=found.gm)
    return Card([*made, fact("small", text=changes.origin(found.row)), *asked])


def _called_results(rewind: Rewind) -> list[Item]:
    """As the table saw them, so that nobody can drop a bad roll unnoticed."""
    if not rewind.loaded.is_call:
        return []
    (game, state), step = calling(rewind.loaded), Step(rewind.loaded.sheets)
    return [game.row(state, step, seat, ()) for seat in rewind.rollers[:MOST_PREVIEWED]]


def _what(rewind: Rewind) -> Item:
    loaded = rewind.loaded
    if rewind.number == WHOLE:
        return solos.summary(loaded) or lines(*loaded.board().sections[:1])
    step = fact("revert-step", who=many(map(Who, rewind.rollers)), rolled=bool(rewind.rollers))
    return lines(step, *_called_results(rewind), *rewind.told[:MOST_PREVIEWED])


def _roll(reply: Reply, found: UndoableRoll) -> Card:
    most, *less = found.rewinds
    loaded = most.loaded

    def confirming(rewind: Rewind, label: Item) -> Blocks:
        target = partial(undo_roll.id, loaded.id, loaded.row.step, rewind.number)
        return _confirming(rewind.restoring(), target, label, gm=loaded.is_gm(reply.actor))

    blocks: Blocks = [_what(most), *_restores(reply, most.restoring())]
    blocks += confirming(most, fact("undo-button"))
    for last in less:
        told = last.told[:MOST_PREVIEWED] or _restored(reply, last.restoring())
        blocks += [Divider(), fact("revert-or"), *told, *confirming(last, fact("revert-only-that"))]
    return Card(blocks, names=loaded.names)


async def _done(reply: Reply, told: Card | None) -> None:
    await reply.update(Card([fact("undo-done"), Button(further.id(), fact("undo-again"))]))
    if told:
        await reply.public(told)


@route("revert", "update")
async def further(reply: Reply, _press: Press) -> None:
    await offer(reply)


@route("revert-scene", "update")
async def in_scene(reply: Reply, press: Press) -> None:
    await undoing.offer_own_or_any(reply, press.arguments[0])


@route("revert-edit", "update")
async def undo_edit(reply: Reply, press: Press) -> None:
    id_, choice = press.arguments
    undone = await edits.revert(reply.app, reply.actor, id_, EDITS[choice])
    restored = _restored(reply, undone.restoring, public=True)
    lead = fact("revert-told", user=mention(reply.actor.user_id), what=undone.row.edit.why)
    await _done(reply, Card([lead, *restored]) if restored else None)


@route("revert-roll", "update")
async def undo_roll(reply: Reply, press: Press) -> None:
    app, actor, (play_id, seen, number, choice) = reply.app, reply.actor, press.arguments
    undone = await rolls.revert(app, actor, play_id, int(seen), int(number), EDITS[choice])
    rewind, loaded = undone.rewind, undone.rewind.loaded
    private, hidden = loaded.row.visibility == "private", loaded.row.visibility in ("private", "gm")
    what = fact("revert-hidden") if hidden else _what(rewind)
    restored = _restored(reply, undone.restoring, public=True)
    told = Card(
        [fact("revert-told", user=mention(actor.user_id), what=what), *restored], names=loaded.names
    )
    await _done(reply, told if restored or not private else None)
    card = (
        None
        if private
        else undone.card or await lost_cards.find(reply, play_id, undone.interactions)
    )
    if card and rewind.number == WHOLE:
        struck = Card([fact("revert-card", what=what)], names=loaded.names)
        await lost_cards.replace(reply, card, struck)
    elif card:
        await delivery.remember_card(app, play_id, card)
        await delivery.redraw_card(app, play_id)
