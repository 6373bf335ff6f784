"""Undo, one public step at a time from the latest: the GM's, and a player's Take back."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import sheet_changes, stepping, storing
from bot.services.plays.conflicts import require_free
from bot.services.plays.loaded import LoadedPlay, opened
from bot.services.plays.posting import Thread
from bot.services.plays.stepping import Stepped
from bot.storage import posts, steps
from bot.storage.edits import mark_undone, of_step
from bot.storage.steps import Change, Record, StepRow
from rules.core import engine
from rules.core.character import Character
from rules.core.decisions import GM
from rules.core.engine import ASIDES, RESUME, Play
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Who, fact, many
from rules.core.step import Event

Edits = Literal["", "keep", "overwrite"]
"""What the GM chose for sheet fields that have been edited since the step."""


@dataclass(frozen=True, slots=True)
class Undoable:
    loaded: LoadedPlay
    step: StepRow
    then: Play[Struct]
    minor: tuple[StepRow, ...] = ()
    """The minor steps since, which go with it."""

    @property
    def steps(self) -> tuple[StepRow, ...]:
        return self.step, *self.minor

    @property
    def told(self) -> list[Fact]:
        """Only what the table heard: an undo shows nobody's secrets, even to a GM."""
        return [event.fact for s in self.steps for event in s.record.events if not event.only]

    @property
    def rolled(self) -> bool:
        return any(step.record.rolled for step in self.steps)

    @property
    def changes(self) -> list[Change]:
        return [change for step in self.steps for change in step.record.changes]

    @property
    def edited(self) -> list[Change]:
        return [c for c in self.restore(keep=True)[1] if c.seat in self.loaded.characters]

    def restore(self, *, keep: bool) -> tuple[dict[str, Character], list[Change]]:
        """The sheets as they were, and the changes whose fields have been edited since."""
        sheets, edited = self.loaded.sheets, []
        for change in reversed(self.changes):
            if sheet_changes.edited_since(sheets[change.seat], change):
                edited.append(change)
                if keep:
                    continue
            sheets[change.seat] = sheet_changes.revert(sheets[change.seat], change)
        return sheets, edited

    @property
    def unseals(self) -> bool:
        return engine.unseals(self.loaded.conflict, self.loaded.play, self.then)

    def may_take_back(self, actor: Actor) -> bool:
        """Their own step, while no dice have fallen and nothing secret has come out."""
        records = [step.record for step in self.steps]
        learned = any(r.taught or any(event.only for event in r.events) for r in records)
        mine = all(s.user_id == actor.user_id for s in self.steps) and not self.loaded.row.over
        return mine and not (self.rolled or learned or self.unseals or self.edited)


async def _latest(conn: AsyncConnection, loaded: LoadedPlay) -> Undoable | None:
    found = await steps.since_snapshot(conn, loaded.id)
    if not found or found[0].snapshot is None:
        return None
    minor = tuple(step for step in found if step.record.minor)
    return Undoable(loaded, found[0], loaded.decode(found[0].snapshot), minor)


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
    before = latest.loaded
    sheets, _ = latest.restore(keep=edits == "keep")
    outcome = engine.rewind(
        before.conflict, before.play, latest.then, sheets, app.dice, app.ids, pause=not own
    )
    # A sheet edited from outside is judged again in the earlier state, and that may pay again.
    judged = storing.changes_between(sheets, outcome.changed)
    restored = {change.seat: sheets[change.seat] for change in latest.changes}
    outcome = replace(outcome, changed=restored | outcome.changed)
    after, redraw = await storing.commit(conn, app, actor, before, outcome)
    await mark_undone(conn, [of_step(after.id, step.number) for step in latest.steps])
    await storing.record_edits(conn, app, actor, sheets, after)

    notices = tuple(_notices(latest, outcome.cleared, own))
    minor = bool(outcome.events or judged)
    written = app.chat.last_message(after.row.channel_id)
    thread = await Thread.load(conn, after, app.ids, undoable=minor, written=written)
    for undone in latest.steps:
        thread.erase(undone.number, await posts.at(conn, after.id, undone.record.posts))
        await steps.mark_undone(conn, after.id, undone.number)
    if not own:
        # Resume and the next undo belong at the bottom, where the GM is looking.
        thread.open("story", RESUME).content.pings = [
            seat for seat in after.guests if seat in outcome.cleared and after.is_player(seat)
        ]
    storing.narrate(thread, (*notices, *outcome.events))
    thread.ask(before.decisions, quiet=after.held(actor))
    thread.touch(thread.board)
    await thread.save(conn)

    # The log has no use for an undo's own row, but it makes this interaction happen once.
    told, taught = tuple(sorted(thread.told)), bool(outcome.planners)
    record = Record(outcome.events, judged, None, outcome.rolled, told, taught=taught, minor=minor)
    row = StepRow(after.row.step, actor.user_id, record, None)
    await steps.add(conn, after.id, row, actor.interaction_id, app.clock(), undone=not minor)
    return Stepped(after, before, (*notices, *outcome.events), redraw)


def _notices(latest: Undoable, cleared: Collection[str], own: bool) -> Iterator[Event]:
    record, topic = latest.step.record, ASIDES if own else RESUME
    if own and record.seat:
        yield Event(topic, fact("play-took-back", who=Who(record.seat)))
    else:
        yield Event(topic, fact("play-undone", own=own, rolled=latest.rolled))
    reset = {step.record.seat for step in latest.minor if not step.record.events} - {record.seat}
    seats = [seat for seat in latest.loaded.guests if seat in cleared or seat in reset]
    seats += [GM] if GM in cleared else []
    if players := [seat for seat in seats if latest.loaded.is_player(seat)]:
        yield Event(topic, fact("play-choices-cleared", who=many(map(Who, players))))
    if npcs := [seat for seat in seats if seat not in players]:
        yield Event(topic, fact("play-choices-cleared", who=many(map(Who, npcs))), (GM,))
