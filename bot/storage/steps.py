"""Queries for a play's steps, which serve undo and the log."""

from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import bindparam, insert, select, update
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


class StepRow(NamedTuple):
    number: int
    user_id: int | None
    record: Record
    snapshot: str | None


_ADD = insert(steps)
_EXPIRE = update(steps).where(
    steps.c.play_id == bindparam("play"),
    steps.c.number.between(bindparam("old") - SNAPSHOTS, bindparam("old")),
    steps.c.snapshot.is_not(None),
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
    # An undo expires nothing, or going back would eat the steps that it is heading for.
    if step.number > SNAPSHOTS and not undone:
        old = {"play": play_id, "old": step.number - SNAPSHOTS, "snapshot": None}
        await conn.execute(_EXPIRE, old)


async def latest(conn: AsyncConnection, play_id: str) -> StepRow | None:
    """The last step that has not been undone."""
    query = select(steps).where(steps.c.play_id == play_id, ~steps.c.undone)
    row = (await conn.execute(query.order_by(steps.c.number.desc()).limit(1))).first()
    if row is None:
        return None
    return StepRow(row.number, row.user_id, codec.load(row.record, Record), row.snapshot)


async def events(conn: AsyncConnection, play_id: str) -> list[Event]:
    query = select(steps.c.record).where(steps.c.play_id == play_id, ~steps.c.undone)
    records = await conn.scalars(query.order_by(steps.c.number))
    return [event for record in records for event in codec.load(record, Record).events]


async def mark_undone(conn: AsyncConnection, play_id: str, number: int) -> None:
    query = update(steps).filter_by(play_id=play_id, number=number)
    await conn.execute(query.values(undone=True, snapshot=None))
