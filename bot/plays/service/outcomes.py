"""Writes a step's outcome: the play, its sheets, its posts, and whatever follows it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal

from msgspec import Struct, msgpack
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.characters import Stored
from bot.characters.queries.edits import Change
from bot.characters.service import ledger
from bot.characters.service.entries import between
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.signals import Signal
from bot.core.table import Table
from bot.db import codec, settings
from bot.plays.queries import plays, posts, steps
from bot.plays.queries.plays import Changes
from bot.plays.queries.steps import Record, StepRow
from bot.plays.service import reminders
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.placement import Thread
from rules.core import engine
from rules.core.character import Character
from rules.core.decisions import ASIDES, Decision
from rules.core.facts import fact
from rules.core.game import ConflictState
from rules.core.play import Outcome
from rules.core.step import Event

MOVED = Signal[[AsyncConnection, App, LoadedPlay | None, LoadedPlay | None]]()
"""Sent with a play before and after.

There is none before it begins, or once it is wholly undone.
"""
Weight = Literal["step", "minor", "apart"]
"""Whether undo stops at a step, takes it along with the one before, or leaves it standing."""
NOBODY = -1
"""The user behind a step that follows from something done outside its play."""


async def reveal_effects(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    if before and after and before.effects_seen != after.effects_seen == "all":
        await edits.reveal(conn, after.row.table_id, after.id)


async def follow(
    conn: AsyncConnection, app: App, before: LoadedPlay | None, after: LoadedPlay | None
) -> None:
    await MOVED.send(app.listeners, conn, app, before, after)


@dataclass(frozen=True, slots=True)
class Stepped:
    loaded: LoadedPlay
    before: LoadedPlay | None
    events: tuple[Event, ...]
    redraw: tuple[str, ...]
    """The other conflicts that show a sheet that this step changed."""
    thread: Thread | None = None
    """A conflict's latest posts, as this step left them."""
    unfolded: Decision | None = None
    """The actor's decision, if any, whose panel this answer opens."""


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
    after, redraw = await commit(conn, app, actor, before, outcome)
    await record_edits(conn, app, actor, before.sheets, after)
    positions: tuple[int, ...] = ()
    thread = unfolded = None
    if after.is_conflict:
        written = app.chat.last_message(after.row.channel_id)
        thread = await Thread.load(conn, after, app.ids, written=written)
        narrate(thread, events)
        if after.row.over and not before.row.over:
            thread.tell(ASIDES, fact("play-log-attached"), "log")
        thread.ask(before.decisions, quiet=after.held(actor))
        if _glance(before) != _glance(after) or before.board() != after.board():
            thread.touch(thread.board)
        await thread.save(conn)
        positions = tuple(sorted(thread.told))
        if seat is not None:
            unfolded = await _unfolded(conn, before, after, after.held(actor))
    taught = outcome.taught or not outcome.planners <= before.held(actor)
    changes = changes_between(before.sheets, outcome.changed)
    record = Record(
        events,
        changes,
        seat,
        outcome.rolled,
        positions,
        tuple(typed),
        taught,
        weight == "minor",
        chose=outcome.chose if weight == "apart" else (),
        rolls=engine.rolls_touched(before.game, before.play, outcome),
        offered=unfolded.id if unfolded and unfolded.ask.once else "",
    )
    # Undo restores the state as it was stored, and never replays old events through new rules.
    added = any(engine.is_latecomer(before.game, before.play, seat) for seat in record.rolls)
    undoable = weight == "step" if after.is_conflict else bool(outcome.rolled or changes or added)
    snapshot = before.row.document if undoable or record.chose else None
    user_id = None if actor.user_id == NOBODY else actor.user_id
    row = StepRow(after.row.step, user_id, record, snapshot)
    behind = await steps.add(conn, after.id, row, actor.interaction_id, after.row.changed_at)
    # Only an interaction can be answered in private, so a secret waits for its owner's next one.
    if behind and after.is_conflict and user_id:
        events = (*await steps.missed(conn, after.id, user_id, row.number), *events)
    return Stepped(after, before, events, redraw, thread, unfolded)


async def _unfolded(
    conn: AsyncConnection, before: LoadedPlay, after: LoadedPlay, held: Collection[str]
) -> Decision | None:
    old = {decision.id for decision in before.decisions if decision.ask.unfolds}
    new = (d for d in after.decisions if d.ask.unfolds and d.id not in old and d.seat in held)
    for decision in new:
        if not (decision.ask.once and await steps.offered(conn, after.id, decision.id)):
            return decision
    return None


def changes_between(
    sheets: Mapping[str, Character], changed: Mapping[str, Character]
) -> tuple[Change, ...]:
    return tuple(c for s, new in changed.items() for c in between(s, sheets[s], new))


async def commit(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    before: LoadedPlay,
    outcome: Outcome[Struct, Character],
) -> tuple[LoadedPlay, tuple[str, ...]]:
    """Store a play's new state and sheets. Returns it, and the other conflicts to judge again."""
    columns: Changes = {
        "document": codec.dump(outcome.play),
        "over": before.game.over(outcome.play.state),
        "step": before.row.step + 1,
        "changed_at": app.clock(),
        "language": actor.in_play(before.row.language).table_language,
    }
    if isinstance(state := outcome.play.state, ConflictState):
        columns |= reminders.schedule(
            before, outcome.decisions, state.pace, actor.table, app.clock()
        )
    await plays.save(conn, before.id, **columns)
    row = before.row._replace(**columns)
    after = LoadedPlay(before.kind, row, outcome.play, before.seats, dict(before.characters))
    after.events = [*before.events, *outcome.events]
    if after.is_conflict:
        guests = set() if row.over else set(after.guests)
        if guests != {seat.seat for seat in before.seats if seat.guest}:
            await plays.set_guests(conn, row.id, guests)
            after.seats = await plays.seats_of(conn, row.id)
    redraw = await save_sheets(conn, after, outcome)
    after.asks(outcome.decisions)
    await follow(conn, app, before, after)
    return after, redraw


async def record_edits(
    conn: AsyncConnection, app: App, actor: Actor, was: Mapping[str, Character], after: LoadedPlay
) -> None:
    why = fact("why-scene") if after.is_conflict else fact("why-roll")
    changed = [s for seat, s in after.characters.items() if s.sheet is not was[seat]]
    await ledger.record(conn, app, actor, changed, was, why, after.row, after.effects_seen)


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
    """Return what the pinned message shows besides the game's board, which is dearer to draw."""
    openers = {(d.topic, msgpack.encode(d.ask.opener)) for d in loaded.decisions if d.on_board}
    return loaded.owing, loaded.play.away, openers, loaded.row.language


async def refresh(conn: AsyncConnection, app: App, play_ids: Collection[str]) -> None:
    """Judge these conflicts again, since a sheet in them has changed."""
    waiting = sorted(play_ids)
    while waiting:
        loaded = await load(conn, app.games, waiting.pop(0), lock=True)
        outcome = engine.refresh(loaded.game, loaded.play, loaded.sheets, app.dice, app.ids)
        if outcome.play != loaded.play or outcome.events or outcome.changed:
            actor = await nobody(conn, app, loaded)
            waiting += (await store(conn, app, actor, loaded, outcome, "minor")).redraw


async def show_changed(conn: AsyncConnection, app: App, character_ids: Collection[str]) -> None:
    """Redraw whatever shows these locked characters, and judge again the conflicts seating them."""
    showing = [await posts.touch_showing(conn, id_) for id_ in character_ids]
    await refresh(conn, app, {play_id for conflicts in showing for play_id in conflicts})


async def nobody(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> Actor:
    """Return the actor of a conflict's step that follows from something done outside it."""
    row = loaded.row
    assert row.guild_id
    # Each step needs an id of its own, and Discord's are never negative.
    id_ = -int.from_bytes(blake2b(f"{row.id}/{row.step}".encode(), digest_size=7).digest(), "big")
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id))
    place = row.guild_id, row.channel_id, table
    return Actor(NOBODY, id_, *place, app.games, server_language=row.language)
