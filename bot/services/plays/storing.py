"""Writes a step's outcome: the play, its sheets, its posts and its record for undo."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct, msgpack
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import recording
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import following, pings, sheet_changes
from bot.services.plays.loaded import LoadedPlay
from bot.services.plays.posting import Thread
from bot.storage import characters, codec, plays, posts, steps
from bot.storage.characters import Stored
from bot.storage.plays import Changes
from bot.storage.steps import Change, Record, StepRow
from rules.core.call import CallState
from rules.core.character import Character
from rules.core.engine import ASIDES, Outcome
from rules.core.facts import fact
from rules.core.game import ConflictState
from rules.core.step import Event

Weight = Literal["step", "minor", "apart"]
"""Whether undo stops at a step, takes it along with the one before, or leaves it standing."""

NOBODY = -1
"""The user behind a step that follows from something done outside its play."""


@dataclass(frozen=True, slots=True)
class Stepped:
    loaded: LoadedPlay
    before: LoadedPlay | None
    events: tuple[Event, ...]
    redraw: tuple[str, ...]
    """The other conflicts that show a sheet that this step changed."""
    thread: Thread | None = None
    """A conflict's latest posts, as this step left them."""
    card: posts.Post | None = None
    """Any other play's card. It is unsent until it is redrawn, so a crash cannot leave it stale."""


async def store(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    before: LoadedPlay,
    outcome: Outcome[Struct, Character],
    weight: Weight = "step",
    *,
    seat: str | None = None,
    typed: Sequence[str] = (),
) -> Stepped:
    """Write an outcome: the play, its sheets, its posts and its step."""
    events = outcome.events
    shown = _glance(before) if before.is_conflict else None
    after, redraw = await commit(conn, app, actor, before, outcome)
    await record_edits(conn, app, actor, before.sheets, after)
    positions: tuple[int, ...] = ()
    thread = None
    card = None if after.is_conflict else await posts.touch_card(conn, after.id)
    if after.is_conflict:
        written = app.chat.last_message(after.row.channel_id)
        thread = await Thread.load(conn, after, app.ids, written=written)
        narrate(thread, events)
        if after.row.over and not before.row.over:
            thread.tell(ASIDES, fact("play-log-attached"), "log")
        thread.ask(before.decisions, quiet=after.held(actor))
        if shown != _glance(after):
            thread.touch(thread.board)
        await thread.save(conn)
        positions = tuple(sorted(thread.told))
    taught = outcome.taught or not outcome.planners <= before.held(actor)
    changes = changes_between(before.sheets, outcome.changed)
    record = Record(
        events, changes, seat, outcome.rolled, positions, tuple(typed), taught, weight == "minor"
    )
    # Undo restores the state as it was stored, and never replays old events through new rules.
    undoable = weight == "step" if after.is_conflict else bool(outcome.rolled or changes)
    snapshot = before.row.document if undoable else None
    user_id = None if actor.user_id == NOBODY else actor.user_id
    row = StepRow(after.row.step, user_id, record, snapshot)
    await steps.add(conn, after.id, row, actor.interaction_id, after.row.changed_at)
    return Stepped(after, before, events, redraw, thread, card)


def changes_between(
    sheets: Mapping[str, Character], changed: Mapping[str, Character]
) -> tuple[Change, ...]:
    return tuple(c for s, new in changed.items() for c in sheet_changes.between(s, sheets[s], new))


async def commit(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    before: LoadedPlay,
    outcome: Outcome[Struct, Character],
) -> tuple[LoadedPlay, tuple[str, ...]]:
    """Store a play's new state and sheets. Returns it, and the other conflicts to redraw."""
    columns: Changes = {
        "document": codec.dump(outcome.play),
        "over": before.game.over(outcome.play.state),
        "step": before.row.step + 1,
        "changed_at": app.clock(),
        "language": actor.in_play(before.row.language).table_language,
    }
    if isinstance(state := outcome.play.state, ConflictState):
        columns |= pings.schedule(before, outcome.decisions, state.pace, actor.table, app.clock())
    await plays.save(conn, before.id, **columns)
    row = before.row._replace(**columns)
    after = LoadedPlay(before.kind, row, outcome.play, before.seats, dict(before.characters))
    after.events = [*before.events, *outcome.events]
    if after.is_conflict:
        guests = set() if row.over else set(after.guests)
        if guests != {seat.seat for seat in before.seats if seat.guest}:
            await plays.set_guests(conn, row.id, guests)
    redraw = await save_sheets(conn, after, outcome)
    after.asks(outcome.decisions)
    return after, redraw + await following.follow(conn, app, before, after)


async def record_edits(
    conn: AsyncConnection, app: App, actor: Actor, was: Mapping[str, Character], after: LoadedPlay
) -> None:
    why = fact("why-scene") if after.is_conflict else fact("why-roll")
    changed = [s for seat, s in after.characters.items() if s.sheet is not was[seat]]
    row, state = after.row, after.play.state
    # A call's card is public even where its rolls are not.
    row = row._replace(visibility=state.seen) if isinstance(state, CallState) else row
    await recording.record(conn, app, actor, changed, was, why, row)


async def save_sheets(
    conn: AsyncConnection, loaded: LoadedPlay, outcome: Outcome[Struct, Character]
) -> tuple[str, ...]:
    showing: set[str] = set()
    for seat, sheet in outcome.changed.items():
        if seat in loaded.characters:
            loaded.characters[seat] = Stored(loaded.characters[seat].entry, sheet)
            await characters.save(conn, seat, sheet)
            showing |= await posts.touch_showing(conn, seat)
    return tuple(showing - {loaded.id})


def narrate(thread: Thread, events: Sequence[Event]) -> None:
    for event in events:
        if not event.only:
            thread.tell(event.topic, event.fact)


def _glance(loaded: LoadedPlay) -> object:
    """Everything that the board shows."""
    openers = {(d.topic, msgpack.encode(d.ask.opener)) for d in loaded.decisions if d.on_board}
    return loaded.board(), loaded.owing, loaded.play.away, openers, loaded.row.language
