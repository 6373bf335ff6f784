"""Queries that find, and remove, the rows that concern one user."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Column, RowMapping, Select, bindparam, delete, select, tuple_, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.plays import PlayRow, Seat
from bot.storage.settings import changing
from bot.storage.steps import Record
from bot.storage.tables import characters, plays, posts, seats, settings, steps

PAGE = 10
"""Of a user's own rows, each of which may be large."""


class WholeStep(NamedTuple):
    number: int
    interaction_id: int
    user_id: int | None
    undone: bool
    at: float
    record: Record


class RawStep(NamedTuple):
    number: int
    interaction_id: int
    user_id: int | None
    undone: bool
    at: float
    record: str

    def read(self) -> WholeStep:
        return WholeStep._make((*self[:-1], codec.load(self.record, Record)))


class WholePlay(NamedTuple):
    row: PlayRow
    seats: list[Seat]
    steps: list[RawStep]


class Trace(NamedTuple):
    """A play that holds something of a user's."""

    id: str
    kind: str
    user_id: int | None


_TRACES = select(*plays.c[Trace._fields]).order_by(plays.c.started_at, plays.c.interaction_id)
_PLAYS = select(*plays.c[PlayRow._fields]).where(plays.c.id.in_(bindparam("ids")))
_SEATS = select(seats.c.play_id, *seats.c[Seat._fields])
_STEPS = select(steps.c.play_id, *steps.c[RawStep._fields]).order_by(*steps.primary_key)


def _owned(user_id: int) -> Select[str]:
    return select(characters.c.id).where(characters.c.owner_id == user_id)


async def traces(conn: AsyncConnection, user_id: int, mentioning: Collection[str]) -> list[Trace]:
    ids = union(
        select(plays.c.id).where(plays.c.user_id == user_id),
        select(plays.c.id).where(plays.c.id.in_(mentioning)),
        select(steps.c.play_id).where(steps.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.user_id == user_id),
        select(seats.c.play_id).where(seats.c.seat.in_(_owned(user_id))),
    )
    return [Trace(*row) for row in await conn.execute(_TRACES.where(plays.c.id.in_(ids)))]


async def mentioning(conn: AsyncConnection, user_id: int) -> list[str]:
    """The plays whose notices name a user. It reads every post, so keep it out of writes."""
    query = select(posts.c.play_id).where(posts.c.content.contains(f'"{user_id}"'))
    return list(await conn.scalars(query.distinct()))


async def seating(conn: AsyncConnection, character_ids: Collection[str]) -> list[Trace]:
    ids = select(seats.c.play_id).where(seats.c.seat.in_(character_ids))
    return [Trace(*row) for row in await conn.execute(_TRACES.where(plays.c.id.in_(ids)))]


async def whole_plays(conn: AsyncConnection, ids: Sequence[str]) -> list[WholePlay]:
    rows = await conn.execute(_PLAYS, {"ids": ids})
    found = {row.id: WholePlay(PlayRow(*row), [], []) for row in rows}
    for play_id, *seat in await conn.execute(_SEATS.where(seats.c.play_id.in_(ids))):
        found[play_id].seats.append(Seat(*seat))
    for play_id, *step in await conn.execute(_STEPS.where(steps.c.play_id.in_(ids))):
        found[play_id].steps.append(RawStep(*step))
    return [found[id_] for id_ in ids if id_ in found]


async def held(
    conn: AsyncConnection, owner: Column[int], user_id: int, after: RowMapping | None
) -> Sequence[RowMapping]:
    """The next page of the rows that have the user's id in this column."""
    key = owner.table.primary_key.columns
    query = select(owner.table).where(owner == user_id).order_by(*key).limit(PAGE)
    if after:
        query = query.where(tuple_(*key) > tuple(after[column.name] for column in key))
    return (await conn.execute(query)).mappings().all()


async def remove_held(conn: AsyncConnection, owner: Column[int], user_id: int) -> int:
    """One page of them. Returns how many went."""
    table, key = owner.table, owner.table.primary_key.columns
    page = select(*key).where(owner == user_id).limit(PAGE)
    removed = (
        await conn.execute(delete(table).where(tuple_(*key).in_(page)).returning(*key))
    ).all()
    if table is settings:
        for row in removed:
            changing(conn, row.guild_id)
    return len(removed)


async def remove_plays(conn: AsyncConnection, ids: Collection[str]) -> None:
    await conn.execute(delete(plays).where(plays.c.id.in_(ids)))


async def unseat(conn: AsyncConnection, play_id: str, user_id: int) -> None:
    """Take a user's id out of a play, and the names of their characters and of deleted ones."""
    await conn.execute(delete(seats).filter_by(play_id=play_id, user_id=user_id))
    await conn.execute(update(plays).filter_by(id=play_id, user_id=user_id).values(user_id=None))
    theirs = update(steps).filter_by(play_id=play_id, user_id=user_id)
    await conn.execute(theirs.values(user_id=None))
    living = select(characters.c.id).where(characters.c.id == seats.c.seat).exists()
    gone = ~living | seats.c.seat.in_(_owned(user_id))
    await conn.execute(update(seats).where(seats.c.play_id == play_id, gone).values(name=""))


async def steps_of(conn: AsyncConnection, play_id: str) -> list[RawStep]:
    rows = await conn.execute(_STEPS.where(steps.c.play_id == play_id))
    return [RawStep(*row[1:]) for row in rows]


async def rewrite_steps(conn: AsyncConnection, play_id: str, records: Mapping[int, str]) -> None:
    query = update(steps).where(steps.c.play_id == play_id, steps.c.number == bindparam("step"))
    if rows := [{"step": number, "record": record} for number, record in records.items()]:
        await conn.execute(query, rows)


async def snapshots(conn: AsyncConnection, play_id: str) -> list[str]:
    query = select(steps.c.snapshot).filter_by(play_id=play_id)
    return list(await conn.scalars(query.where(steps.c.snapshot.is_not(None))))


async def drop_snapshots(conn: AsyncConnection, play_id: str) -> None:
    query = update(steps).filter_by(play_id=play_id).where(steps.c.snapshot.is_not(None))
    await conn.execute(query.values(snapshot=None))


async def contents(conn: AsyncConnection, play_id: str) -> dict[str, str]:
    rows = await conn.execute(select(posts.c.id, posts.c.content).filter_by(play_id=play_id))
    return {row.id: row.content for row in rows}


async def rewrite_posts(conn: AsyncConnection, contents: Mapping[str, str]) -> None:
    """Their messages are left alone: editing an old one would reopen its thread."""
    if rows := [{"post": id_, "content": content} for id_, content in contents.items()]:
        await conn.execute(update(posts).where(posts.c.id == bindparam("post")), rows)
