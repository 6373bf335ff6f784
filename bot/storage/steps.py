"""Queries for a play's steps, which serve undo and the log."""

from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import bindparam, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.tables import steps
from rules.core.step import Event

SNAPSHOTS = 50


class Change(Struct, frozen=True, array_like=True):
    """One field of one sheet, as JSON. None stands for a field that is absent."""

    seat: str
    path: tuple[str, ...]
    before: Any
    after: Any


class Record(Struct, frozen=True, omit_defaults=True):
    events: tuple[Event, ...] = ()
    changes: tuple[Change, ...] = ()
    seat: str | None = None
    """Whose decision it answered."""
    rolled: bool = False
    posts: tuple[int, ...] = ()
    """The positions of the posts that tell it."""
    typed: tuple[str, ...] = ()
    """What its user typed, so that their words can be found and deleted."""
    taught: bool = False
    """It showed its maker someone else's secret, so they cannot take it back."""
    minor: bool = False
    """Nobody would call it a step of the story, so it is undone with the step before it."""


class StepRow(NamedTuple):
    number: int
    user_id: int | None
    record: Record
    snapshot: str | None


_ADD = insert(steps)
_IN_PLAY = steps.c.play_id == bindparam("play")
_KEPT = select(steps.c.number).where(_IN_PLAY, steps.c.snapshot.is_not(None))
_NEWEST = _KEPT.order_by(steps.c.number.desc()).limit(1).correlate(None)
_EXPIRE = update(steps).where(
    _IN_PLAY, steps.c.number == _NEWEST.offset(bindparam("kept")).scalar_subquery()
)
_SINCE = select(steps).where(_IN_PLAY, ~steps.c.undone, steps.c.number >= _NEWEST.scalar_subquery())
_THEIRS = select(func.max(steps.c.number)).where(_IN_PLAY, steps.c.user_id == bindparam("user"))
_MISSED = (
    select(steps.c.record)
    .where(_IN_PLAY, ~steps.c.undone, steps.c.record.contains('"only":'))
    .where(steps.c.number > func.coalesce(_THEIRS.correlate(None).scalar_subquery(), 0))
    .order_by(steps.c.number)
)


async def add(
    conn: AsyncConnection,
    play_id: str,
    step: StepRow,
    interaction_id: int,
    at: float,
    *,
    undone: bool = False,
) -> None:
    row = step._asdict() | {"record": codec.dump(step.record), "undone": undone, "at": at}
    await conn.execute(_ADD, row | {"play_id": play_id, "interaction_id": interaction_id})
    if step.number > SNAPSHOTS and step.snapshot:
        await conn.execute(_EXPIRE, {"play": play_id, "kept": SNAPSHOTS, "snapshot": None})


async def since_snapshot(conn: AsyncConnection, play_id: str) -> list[StepRow]:
    """The last step that can be undone, and then those that have followed it."""
    rows = await conn.execute(_SINCE.order_by(steps.c.number), {"play": play_id})
    return [StepRow(r.number, r.user_id, codec.load(r.record, Record), r.snapshot) for r in rows]


async def standing(conn: AsyncConnection, play_id: str) -> dict[int, StepRow]:
    """Those that are not undone, in order, by the id of the interaction that made each."""
    query = select(steps).where(steps.c.play_id == play_id, ~steps.c.undone)
    return {
        r.interaction_id: StepRow(r.number, r.user_id, codec.load(r.record, Record), r.snapshot)
        for r in await conn.execute(query.order_by(steps.c.number))
    }


async def last_undoable(conn: AsyncConnection, play_id: str, user_id: int | None) -> int | None:
    """The interaction that made the last step that can be undone: a user's, or anyone's."""
    query = select(func.max(steps.c.interaction_id)).filter_by(play_id=play_id)
    query = query.where(steps.c.snapshot.is_not(None))
    found: int | None = await conn.scalar(query.filter_by(user_id=user_id) if user_id else query)
    return found


async def missed(conn: AsyncConnection, play_id: str, user_id: int) -> list[Event]:
    """The secret events, whoever they are for, since a user's last step."""
    records = await conn.scalars(_MISSED, {"play": play_id, "user": user_id})
    return [
        event for record in records for event in codec.load(record, Record).events if event.only
    ]


async def records(conn: AsyncConnection, play_id: str) -> list[tuple[int, str]]:
    """The steps that stand, each as its interaction's id and its stored `Record`."""
    query = select(steps.c.interaction_id, steps.c.record).where(_IN_PLAY, ~steps.c.undone)
    rows = await conn.execute(query.order_by(steps.c.number), {"play": play_id})
    return [(row.interaction_id, row.record) for row in rows]


async def events(conn: AsyncConnection, play_id: str) -> list[Event]:
    stored = await records(conn, play_id)
    return [event for _, record in stored for event in codec.load(record, Record).events]


async def mark_undone(conn: AsyncConnection, play_id: str, number: int) -> None:
    query = update(steps).filter_by(play_id=play_id, number=number)
    await conn.execute(query.values(undone=True, snapshot=None))
