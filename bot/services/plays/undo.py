"""Undo, one step at a time from the latest: the GM's, and a player's Take back."""

from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import sheet_changes, stepping
from bot.services.plays.conflicts import require_free
from bot.services.plays.loaded import LoadedPlay, opened
from bot.services.plays.posting import Thread
from bot.services.plays.stepping import Stepped
from bot.storage import posts, steps
from bot.storage.steps import Change, Record, StepRow
from rules.core import engine
from rules.core.engine import ASIDES, Play
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Who, fact
from rules.core.step import Event

Edits = Literal["", "keep", "overwrite"]
"""What the GM chose for sheet fields that have been edited since the step."""


@dataclass(frozen=True, slots=True)
class Undoable:
    loaded: LoadedPlay
    step: StepRow
    then: Play[Struct]

    @property
    def told(self) -> list[Fact]:
        """Only what the table heard: an undo shows nobody's secrets, even to a GM."""
        return [event.fact for event in self.step.record.events if not event.only]

    @property
    def edited(self) -> list[Change]:
        sheets = self.loaded.sheets
        changes = (c for c in self.step.record.changes if c.seat in self.loaded.characters)
        return [c for c in changes if sheet_changes.edited_since(sheets[c.seat], c)]

    @property
    def unseals(self) -> bool:
        return engine.unseals(self.loaded.conflict, self.loaded.play, self.then)

    def may_take_back(self, actor: Actor) -> bool:
        """Their own step, while no dice have fallen and nothing secret has come out."""
        record = self.step.record
        learned = any(event.only for event in record.events) or self.unseals
        mine = self.step.user_id == actor.user_id and not self.loaded.row.over
        return mine and not (record.rolled or learned or self.edited)


async def _latest(conn: AsyncConnection, loaded: LoadedPlay) -> Undoable | None:
    step = await steps.latest(conn, loaded.id)
    if step is None or step.snapshot is None:
        return None
    return Undoable(loaded, step, loaded.decode(step.snapshot))


async def preview(app: App, actor: Actor, play_id: str) -> tuple[LoadedPlay, Undoable | None]:
    async with app.db.read() as conn, opened(conn, actor, play_id) as loaded:
        return loaded, await _latest(conn, loaded)


async def undo(
    app: App, actor: Actor, play_id: str, number: int, edits: Edits = "", *, own: bool = False
) -> Stepped:
    """Undo step `number`, if it is still the latest. `own` is a player's Take back."""

    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            if not own:
                loaded.require_gm(actor)
            latest = await _latest(conn, loaded)
            if latest is None or latest.step.number != number:
                raise StaleError("error-undo-overtaken")
            if own and not latest.may_take_back(actor):
                raise IllegalError("error-too-late-to-take-back")
            if latest.edited and not edits:
                raise StaleError("error-undo-edited")
            if loaded.row.over:
                await require_free(conn, actor, loaded.row.channel_id)
            return await _revert(conn, app, actor, latest, edits, own)

    return await stepping.transact(app, work)


async def _revert(
    conn: AsyncConnection, app: App, actor: Actor, latest: Undoable, edits: Edits, own: bool
) -> Stepped:
    before, undone = latest.loaded, latest.step
    sheets, kept = before.sheets, latest.edited if edits == "keep" else []
    for change in undone.record.changes:
        if change not in kept:
            sheets[change.seat] = sheet_changes.revert(sheets[change.seat], change)
    outcome = engine.rewind(before.conflict, before.play, latest.then, sheets, app.dice, app.ids)
    restored = {change.seat: sheets[change.seat] for change in undone.record.changes}
    outcome = replace(outcome, changed=restored | outcome.changed)
    after, redraw = await stepping.commit(conn, app, actor, before, outcome)

    seat = undone.record.seat
    notice = (
        fact("play-took-back", who=Who(seat))
        if own and seat
        else fact("play-undone", own=own, rolled=undone.record.rolled)
    )
    events = (Event(ASIDES, notice), *outcome.events)
    thread = await Thread.load(conn, after, app.ids, undoable=False)
    thread.erase(undone.number, await posts.at(conn, after.id, undone.record.posts))
    stepping.narrate(thread, events)
    thread.ask(before.decisions, quiet=after.held(actor))
    thread.touch(thread.board)
    await thread.save(conn)

    await steps.mark_undone(conn, after.id, undone.number)
    # Kept only so that this interaction happens once: the next undo goes further back.
    row = StepRow(after.row.step, actor.user_id, Record(events), None)
    await steps.add(conn, after.id, row, actor.interaction_id, app.clock(), undone=True)
    return Stepped(after, before, events, redraw)
