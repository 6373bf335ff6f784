"""The one write path of every play: a step, its sheets and its posts, in one transaction."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import lapsing, pings, sheet_changes
from bot.services.plays.loaded import LoadedPlay, load, opened
from bot.services.plays.posting import Thread
from bot.services.table import Table
from bot.storage import characters, codec, plays, posts, settings, steps
from bot.storage.characters import Stored
from bot.storage.plays import Changes, PlayRow, Seat
from bot.storage.steps import Change, Record, StepRow
from rules.core import engine
from rules.core.actions import Action, Decide
from rules.core.character import Character
from rules.core.decisions import GM, Answer, Button, Decision
from rules.core.engine import ASIDES, RESUME, Outcome
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item, Who, fact
from rules.core.game import Conflict, ConflictState, Game, S
from rules.core.step import C, Event

Visibility = Literal["public", "private", "gm", "draft"]
"""A draft is built in private, and becomes public when it is rolled or posted."""

Assent = Literal["", "for", "sure"]
"""What the user has agreed to: nothing, to answer for another seat, or that and any warning."""

Weight = Literal["step", "minor", "apart"]
"""Whether undo stops at a step, takes it along with the one before, or leaves it standing."""

_NOBODY = -1


@dataclass(frozen=True, slots=True)
class Stepped:
    loaded: LoadedPlay
    before: LoadedPlay | None
    events: tuple[Event, ...]
    redraw: tuple[str, ...]
    """The other conflicts that show a sheet that this step changed."""
    thread: Thread | None = None
    """A conflict's latest posts, as this step left them."""


class UnconfirmedError(Exception):
    """Nothing has happened yet: ask the user, then answer again with their assent."""

    def __init__(self, loaded: LoadedPlay, decision: Decision, question: Item, assent: Assent):
        self.loaded, self.decision = loaded, decision
        self.question, self.assent = question, assent


async def transact(app: App, work: Callable[[AsyncConnection], Awaitable[Stepped]]) -> Stepped:
    """Commit `work`, and only then wake the outbox, so that nothing unsaved is ever shown."""

    async def whole(conn: AsyncConnection) -> Stepped:
        stepped = await work(conn)
        return replace(stepped, redraw=await refresh(conn, app, stepped.redraw))

    try:
        stepped = await app.db.write(whole)
    except IntegrityError as error:
        # Discord may deliver one interaction twice. Its id is unique, so it happens once.
        if "interaction_id" in str(error.orig):
            raise StaleError("error-stale") from None
        raise
    for play_id in stepped.redraw:
        app.wake(play_id)
    # A roll's card is the interaction's own response, so only a conflict needs the outbox.
    if stepped.loaded.is_conflict:
        app.wake(stepped.loaded.id)
    return stepped


async def begin(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    game: Game[S, C],
    state: S,
    cast: Sequence[Stored[C]] = (),
    *,
    seats: Sequence[Seat] = (),
    visibility: Visibility = "public",
    channel_id: int | None = None,
) -> Stepped:
    """Store a new play. The caller has locked the `cast`; `seats` have no character."""
    sheets: dict[str, Character] = {stored.entry.id: stored.sheet for stored in cast}
    kind = app.games.kinds[game.kind]
    outcome: Outcome[Struct, Character] = engine.start(kind.game, state, sheets, app.dice, app.ids)
    now, conflict = app.clock(), isinstance(game, Conflict)
    row = PlayRow(
        id=app.ids(),
        kind=game.kind,
        guild_id=actor.guild_id,
        table_id=actor.table.channel_id,
        channel_id=channel_id or actor.channel_id,
        user_id=actor.user_id,
        interaction_id=actor.interaction_id,
        language=actor.table_language,
        visibility=visibility,
        over=kind.game.over(outcome.play.state),
        step=int(bool(outcome.events)),
        document=codec.dump(outcome.play),
        started_at=now,
        changed_at=now,
    )
    loaded = LoadedPlay(kind, row, outcome.play, list(seats), {}, list(outcome.events))
    for stored in cast:
        loaded.seat(stored)
    await plays.add(conn, row)
    await plays.add_seats(conn, row.id, loaded.seats)
    redraw = await _save_sheets(conn, loaded, outcome)
    loaded.decisions = outcome.decisions
    if row.step:
        first = StepRow(row.step, actor.user_id, Record(outcome.events), None)
        await steps.add(conn, row.id, first, actor.interaction_id, now)
    if conflict:
        thread = Thread(loaded, [], app.ids)
        thread.new_board()
        narrate(thread, outcome.events)
        # Nobody is spared the ping, because a mention is what adds the leader to a new thread.
        thread.ask((), quiet=())
        await thread.save(conn)
    return Stepped(loaded, None, outcome.events, redraw)


async def step(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    before: LoadedPlay,
    action: Action,
    *,
    told: Sequence[Event] = (),
    seat: str | None = None,
    typed: Sequence[str] = (),
) -> Stepped:
    """Apply an action that the caller has allowed. `told` comes before its own events."""
    outcome = engine.act(before.game, before.play, action, before.sheets, app.dice, app.ids)
    weight: Weight = "step"
    if told:
        # The table hears of a choice that a GM makes for someone, so an undo takes it away.
        play = structs.replace(outcome.play, revisions=before.play.revisions)
        outcome = replace(outcome, play=play, events=(*told, *outcome.events))
    if outcome.private and not told:
        weight = "apart"
    elif isinstance(action, Decide) and await _is_minor(conn, before, action, outcome):
        weight = "minor"
    # Only an interaction can be answered in private, so a secret waits for its owner's next one.
    missed = await steps.missed(conn, before.id, actor.user_id) if before.is_conflict else []
    stepped = await store(conn, app, actor, before, outcome, weight, seat=seat, typed=typed)
    return replace(stepped, events=(*missed, *stepped.events))


async def _is_minor(
    conn: AsyncConnection, before: LoadedPlay, action: Decide, outcome: Outcome[Struct, Character]
) -> bool:
    """Whether an answer only sets a menu, or finishes what its seat began in the last step."""
    if not before.is_conflict:
        return False
    decision = before.decision(action.decision)
    if not (outcome.events or outcome.rolled or outcome.changed):
        stays = decision.ask.control(action.answer.control).stays
        return stays or decision.continues or decision.topic == RESUME
    latest = await steps.since_snapshot(conn, before.id) if decision.continues else []
    return bool(latest) and latest[0].record.seat == decision.seat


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
    after.events = [*before.events, *events]
    positions: tuple[int, ...] = ()
    thread = None
    if after.is_conflict:
        written = app.chat.last_message(after.row.channel_id)
        thread = await Thread.load(conn, after, app.ids, written=written)
        narrate(thread, events)
        if after.row.over and not before.row.over:
            thread.tell(ASIDES, fact("play-log-attached"), "log")
        thread.ask(before.decisions, quiet=after.held(actor))
        if _glance(before) != _glance(after):
            thread.touch(thread.board)
        await thread.save(conn)
        positions = tuple(sorted(thread.told))
    taught = outcome.taught or not outcome.planners <= before.held(actor)
    changes = changes_between(before.sheets, outcome.changed)
    record = Record(
        events, changes, seat, outcome.rolled, positions, tuple(typed), taught, weight == "minor"
    )
    # Undo restores the state as it was stored, and never replays old events through new rules.
    snapshot = before.row.document if after.is_conflict and weight == "step" else None
    user_id = None if actor.user_id == _NOBODY else actor.user_id
    row = StepRow(after.row.step, user_id, record, snapshot)
    await steps.add(conn, after.id, row, actor.interaction_id, after.row.changed_at)
    return Stepped(after, before, events, redraw, thread)


def changes_between(
    sheets: Mapping[str, Character], changed: Mapping[str, Character]
) -> tuple[Change, ...]:
    return tuple(c for s, new in changed.items() for c in sheet_changes.between(s, sheets[s], new))


async def refresh(conn: AsyncConnection, app: App, play_ids: Collection[str]) -> tuple[str, ...]:
    """Judge these conflicts again, since a sheet in them has changed. Returns those to redraw."""
    waiting, seen = sorted(play_ids), set(play_ids)
    while waiting:
        loaded = await load(conn, app.games, waiting.pop(0), lock=True)
        outcome = engine.refresh(loaded.game, loaded.play, loaded.sheets, app.dice, app.ids)
        if outcome.play != loaded.play or outcome.events or outcome.changed:
            actor = await nobody(conn, app, loaded)
            redraw = (await store(conn, app, actor, loaded, outcome, "minor")).redraw
            waiting += redraw
            seen.update(redraw)
    return tuple(seen)


async def nobody(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> Actor:
    """The actor of a conflict's next step, when that follows from something done outside it."""
    row = loaded.row
    assert row.guild_id
    # Each step needs an id of its own, and Discord's are never negative.
    id_ = -int.from_bytes(blake2b(f"{row.id}/{row.step}".encode(), digest_size=7).digest(), "big")
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id))
    place = row.guild_id, row.channel_id, table
    return Actor(_NOBODY, id_, *place, app.games, server_language=row.language)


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
    after.decisions = outcome.decisions
    if after.is_conflict:
        guests = set() if row.over else set(after.guests)
        if guests != {seat.seat for seat in before.seats if seat.guest}:
            await plays.set_guests(conn, row.id, guests)
    return after, await _save_sheets(conn, after, outcome)


async def _save_sheets(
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
    openers = {(d.topic, repr(d.ask.opener)) for d in loaded.decisions if d.on_board}
    return loaded.board(), loaded.owing, loaded.play.away, openers, loaded.row.language


def authorize(loaded: LoadedPlay, actor: Actor, decision: Decision, assent: Assent) -> bool:
    """Raise unless the actor may answer now. Returns whether a GM is answering for someone."""
    if decision.seat in loaded.held(actor):
        return False
    if decision.seat == GM:
        loaded.require_gm(actor)
    if not loaded.is_gm(actor):
        raise IllegalError("error-not-your-decision", who=Who(decision.seat))
    if not assent:
        question = fact("play-answer-for", who=Who(decision.seat))
        raise UnconfirmedError(loaded, decision, question, "for")
    return True


async def answer(
    app: App, actor: Actor, play_id: str, decision_id: str, given: Answer, assent: Assent = ""
) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            decision = loaded.decision(decision_id)
            overriding = authorize(loaded, actor, decision, assent)
            checked, control = decision.ask.check(given), decision.ask.control(given.control)
            await lapsing.require_open(conn, app, loaded, decision, given.control)
            if control.confirm and assent != "sure" and not given.fields:
                raise UnconfirmedError(loaded, decision, control.confirm, "sure")
            notice = fact("play-answered-for", who=Who(decision.seat))
            form = control.form if isinstance(control, Button) else ()
            typed = (checked.fields[f.key] for f in form if not (f.options or f.range))
            return await step(
                conn,
                app,
                actor,
                loaded,
                Decide(decision_id, checked),
                told=[Event(decision.topic, notice)] if overriding else [],
                seat=decision.seat,
                typed=tuple(filter(None, typed)),
            )

    return await transact(app, work)
