"""Queries for a play's steps, which serve undo and the log, and tell when a character rolled."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import (
    Row,
    bindparam,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.edits import Change, Moment
from bot.db import codec
from bot.db.schema import plays, seats, steps
from bot.plays.queries.plays import PlayRow
from rules.core.step import Event

SNAPSHOTS = 50
_IN_PLAY = steps.c.play_id == bindparam("play")
_HAS_SNAPSHOT = steps.c.snapshot.is_not(None)


class Record(Struct, frozen=True, omit_defaults=True):
    events: tuple[Event, ...] = ()
    changes: tuple[Change, ...] = ()
    seat: str | None = None
    """The seat whose decision the step answered."""
    rolled: bool = False
    posts: tuple[int, ...] = ()
    """The positions of the posts that tell the step."""
    typed: tuple[str, ...] = ()
    """What the step's user typed, so that their words can be found and deleted."""
    taught: bool = False
    """The step showed its maker someone else's secret, so they cannot take it back."""
    minor: bool = False
    """Nobody would call this a step of the story, so it is undone with the step before it."""
    chose: tuple[str, ...] = ()
    """The keys of the private choices that the step changed, if it did nothing else."""
    rolls: tuple[str, ...] = ()
    """In a call, the seats whose rolls the step belongs to."""
    offered: str = ""
    """The id of the decision whose panel the step opened, if it opens only once."""


class StepRow(NamedTuple):
    number: int
    user_id: int | None
    record: Record
    snapshot: str | None
    made: Moment = Moment(0, 0)
    """When the step was made, which is known once it has been stored."""


_KEPT = select(steps.c.number).where(_IN_PLAY, _HAS_SNAPSHOT, ~steps.c.record.contains('"chose":'))


_NEWEST = _KEPT.order_by(steps.c.number.desc()).limit(1).correlate(None)


_EXPIRE = update(steps).where(
    _IN_PLAY, _HAS_SNAPSHOT, steps.c.number <= _NEWEST.offset(bindparam("kept")).scalar_subquery()
)


_SINCE = select(steps).where(_IN_PLAY, ~steps.c.undone, steps.c.number >= _NEWEST.scalar_subquery())


_EARLIER = _IN_PLAY, steps.c.number < bindparam("step")


_THEIRS = select(func.max(steps.c.number)).where(*_EARLIER, steps.c.user_id == bindparam("user"))


_MISSED = (
    select(steps.c.record)
    .where(*_EARLIER, ~steps.c.undone, steps.c.record.contains('"only":'))
    .where(steps.c.number > func.coalesce(_THEIRS.correlate(None).scalar_subquery(), 0))
    .order_by(steps.c.number)
)


_ADD = insert(steps).returning(_MISSED.correlate(None).exists())


async def add(
    conn: AsyncConnection,
    play_id: str,
    step: StepRow,
    interaction_id: int,
    at: float,
    *,
    undone: bool = False,
) -> bool:
    """Store a step, and return whether `missed` has anything for it. That spares a statement."""
    row = step._asdict() | {"record": codec.dump(step.record), "undone": undone, "at": at}
    del row["made"]
    row |= {"play_id": play_id, "interaction_id": interaction_id}
    keys = {"play": play_id, "user": step.user_id, "step": step.number}
    behind = await conn.scalar(_ADD, row | keys)
    if step.number > SNAPSHOTS and step.snapshot:
        await conn.execute(_EXPIRE, {"play": play_id, "kept": SNAPSHOTS, "snapshot": None})
    return bool(behind)


def _read(row: Row[Any]) -> StepRow:
    record, made = codec.load(row.record, Record), Moment(row.at, row.interaction_id)
    return StepRow(row.number, row.user_id, record, row.snapshot, made)


async def since_snapshot(conn: AsyncConnection, play_id: str) -> list[StepRow]:
    """Return the last public step that can be undone, and then those that have followed it."""
    return list(map(_read, await conn.execute(_SINCE.order_by(steps.c.number), {"play": play_id})))


async def standing(conn: AsyncConnection, play_id: str) -> list[StepRow]:
    """Return a play's steps that are not undone, in order."""
    query = select(steps).where(steps.c.play_id == play_id, ~steps.c.undone)
    return list(map(_read, await conn.execute(query.order_by(steps.c.number))))


async def plays_in(
    conn: AsyncConnection, channel_id: int, kinds: Collection[str], user_id: int | None
) -> list[str]:
    """Return a channel's plays, the last to change first: those that a user acted in, or all."""
    query = select(plays.c.id).where(plays.c.channel_id == channel_id, plays.c.kind.in_(kinds))
    if user_id:
        acted = select(steps.c.play_id).where(steps.c.user_id == user_id)
        query = query.where((plays.c.user_id == user_id) | plays.c.id.in_(acted))
    newest = plays.c.changed_at.desc(), plays.c.interaction_id.desc()
    return list(await conn.scalars(query.order_by(*newest)))


async def missed(conn: AsyncConnection, play_id: str, user_id: int, step: int) -> list[Event]:
    """Return the secret events, whoever they are for, between a user's step and their last."""
    records = await conn.scalars(_MISSED, {"play": play_id, "user": user_id, "step": step})
    return [
        event for record in records for event in codec.load(record, Record).events if event.only
    ]


async def offered(conn: AsyncConnection, play_id: str, decision_id: str) -> bool:
    """Return whether a step that stands has opened this decision's panel."""
    opened = steps.c.record.contains(f'"offered":"{decision_id}"', autoescape=True)
    query = select(steps.c.number).where(_IN_PLAY, ~steps.c.undone, opened).exists()
    return bool(await conn.scalar(select(query), {"play": play_id}))


async def records(conn: AsyncConnection, play_id: str) -> list[tuple[int, str]]:
    """Return the steps that stand, each as its interaction's id and its stored `Record`."""
    query = select(steps.c.interaction_id, steps.c.record).where(_IN_PLAY, ~steps.c.undone)
    rows = await conn.execute(query.order_by(steps.c.number), {"play": play_id})
    return [(row.interaction_id, row.record) for row in rows]


async def events(conn: AsyncConnection, play_id: str) -> list[Event]:
    stored = await records(conn, play_id)
    return [event for _, record in stored for event in codec.load(record, Record).events]


async def mark_undone(conn: AsyncConnection, play_id: str, number: int) -> None:
    query = update(steps).filter_by(play_id=play_id, number=number)
    await conn.execute(query.values(undone=True, snapshot=None))


async def answers_that_rolled(conn: AsyncConnection, seat: str, since: PlayRow) -> dict[str, int]:
    """Return by play the last interaction since `since` began in which the seat threw dice."""
    query = (
        select(steps.c.play_id, steps.c.interaction_id, steps.c.record)
        .join(seats, seats.c.play_id == steps.c.play_id)
        .where(seats.c.seat == seat, steps.c.interaction_id > since.interaction_id, ~steps.c.undone)
        .order_by(steps.c.interaction_id)
    )
    found = ((row, codec.load(row.record, Record)) for row in await conn.execute(query))
    return {row.play_id: row.interaction_id for row, r in found if r.rolled and r.seat == seat}


async def begun_after(conn: AsyncConnection, seat: str, interaction_id: int) -> list[str]:
    query = select(plays.c.id).join(seats, seats.c.play_id == plays.c.id)
    later = query.where(seats.c.seat == seat, plays.c.interaction_id > interaction_id)
    return list(await conn.scalars(later))


async def rewrite_steps(conn: AsyncConnection, play_id: str, records: Mapping[int, str]) -> None:
    query = update(steps).where(steps.c.play_id == play_id, steps.c.number == bindparam("step"))
    if rows := [{"step": number, "record": record} for number, record in records.items()]:
        await conn.execute(query, rows)
