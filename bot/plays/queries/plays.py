"""Queries for plays and their seats."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypedDict, Unpack

from sqlalchemy import (
    ColumnElement,
    and_,
    bindparam,
    delete,
    insert,
    select,
    true,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.characters import WHOLE, Stored, stored_of
from bot.db.schema import characters, plays, posts, seats
from rules.core.character import C

CHARACTER = 0
"""The user id of a seat that is a character. Its owner is looked up afresh each time."""
IN_THREAD = "thread"
"""The visibility of a conflict in a private thread."""
UNSURE = "unsure"
"""The visibility of an old conflict until Discord says whether its thread is private."""
# This is no join, because in SQLite's RETURNING the columns are written without their tables.
_THEIRS = select(seats.c.play_id).where(seats.c.seat == bindparam("roller"))
_OFFERED = (
    select(posts.c.id).where(posts.c.play_id.in_(_THEIRS), posts.c.live).filter_by(kind="card")
)
_ADD, _ADD_SEATS = insert(plays).returning(_OFFERED.exists()), insert(seats)
_UPDATE = update(plays).where(plays.c.id == bindparam("play"))


class PlayRow(NamedTuple):
    id: str
    kind: str
    guild_id: int | None
    table_id: int
    channel_id: int
    user_id: int | None
    interaction_id: int
    language: str
    visibility: str
    over: bool
    step: int
    document: str
    started_at: float
    changed_at: float
    remind_at: float | None = None
    reminded: int = 0
    erased_at: float | None = None

    @property
    def secluded(self) -> bool:
        """Return whether the play is a conflict that must stay in a private thread."""
        return self.visibility in (IN_THREAD, UNSURE)


class Seat(NamedTuple):
    seat: str
    user_id: int = CHARACTER
    name: str = ""
    guest: bool = False


_PLAYS = select(*(plays.c[name] for name in PlayRow._fields))

_BY_ID = _PLAYS.where(plays.c.id == bindparam("id"))

_LOCKED = _BY_ID.with_for_update()

_SEATS = select(*(seats.c[name] for name in Seat._fields)).where(seats.c.play_id == bindparam("id"))

_SEATED = _SEATS.add_columns(*WHOLE).outerjoin(
    characters, and_(characters.c.id == seats.c.seat, seats.c.user_id == CHARACTER)
)


async def get(conn: AsyncConnection, play_id: str, *, lock: bool = False) -> PlayRow | None:
    row = (await conn.execute(_LOCKED if lock else _BY_ID, {"id": play_id})).first()
    return PlayRow(*row) if row else None


async def _latest(
    conn: AsyncConnection, limit: int, *conditions: ColumnElement[bool], skipped: int = 0
) -> list[PlayRow]:
    query = _PLAYS.where(*conditions).order_by(
        plays.c.started_at.desc(), plays.c.interaction_id.desc()
    )
    return [PlayRow(*row) for row in await conn.execute(query.offset(skipped).limit(limit))]


async def in_channel(
    conn: AsyncConnection, channel_id: int, kinds: Collection[str]
) -> PlayRow | None:
    found = await _latest(conn, 1, plays.c.channel_id == channel_id, plays.c.kind.in_(kinds))
    return found[0] if found else None


async def running_at(
    conn: AsyncConnection, guild_id: int, table_id: int, kind: str
) -> list[PlayRow]:
    here = plays.c.guild_id == guild_id, plays.c.table_id == table_id
    return await _latest(conn, 25, *here, plays.c.kind == kind, ~plays.c.over)


async def running_in(conn: AsyncConnection, guild_id: int, kinds: Collection[str]) -> list[PlayRow]:
    """Lock and return a server's running plays of these kinds, in id order."""
    query = _PLAYS.where(plays.c.guild_id == guild_id, plays.c.kind.in_(kinds), ~plays.c.over)
    return [
        PlayRow(*row) for row in await conn.execute(query.order_by(plays.c.id).with_for_update())
    ]


async def recent(
    conn: AsyncConnection,
    guild_id: int,
    table_id: int,
    kinds: Collection[str],
    seat: str | None,
    limit: int,
    skipped: int = 0,
    channel_ids: Collection[int] = (),
) -> list[PlayRow]:
    conditions = [plays.c.guild_id == guild_id, plays.c.table_id == table_id]
    if channel_ids:
        conditions.append(plays.c.channel_id.in_(channel_ids))
    if seat:
        conditions.append(plays.c.id.in_(select(seats.c.play_id).where(seats.c.seat == seat)))
    return await _latest(conn, limit, *conditions, plays.c.kind.in_(kinds), skipped=skipped)


async def quoting(
    conn: AsyncConnection, guild_id: int, table_id: int, id_: str, kind: str | None = None
) -> list[str]:
    """Return the plays at a table whose state holds an id, in id order."""
    query = select(plays.c.id).filter_by(guild_id=guild_id, table_id=table_id)
    query = query.filter_by(kind=kind) if kind else query
    query = query.where(plays.c.document.contains(f'"{id_}"', autoescape=True))
    return list(await conn.scalars(query.order_by(plays.c.id)))


async def unsure(
    conn: AsyncConnection, kinds: Collection[str], table_id: int | None
) -> list[PlayRow]:
    query = _PLAYS.where(plays.c.kind.in_(kinds), plays.c.visibility == UNSURE)
    rows = await conn.execute(query.where(plays.c.table_id == table_id) if table_id else query)
    return [PlayRow(*row) for row in rows]


async def due_a_reminder(conn: AsyncConnection, now: float) -> list[tuple[str, int]]:
    """Return the id and the server of each play that is due a reminder."""
    query = select(plays.c.id, plays.c.guild_id).where(plays.c.remind_at <= now)
    return [(row.id, row.guild_id) for row in await conn.execute(query)]


async def upgraded(conn: AsyncConnection) -> list[tuple[str, int]]:
    """Return the id and the server of each scene that an upgrade has marked."""
    query = select(plays.c.id, plays.c.guild_id).where(plays.c.upgraded == true())
    return [(row.id, row.guild_id) for row in await conn.execute(query)]


async def take_upgraded(conn: AsyncConnection, play_id: str) -> bool:
    """Clear an upgrade's mark. Return False if another process already has."""
    query = update(plays).where(plays.c.id == play_id, plays.c.upgraded).values(upgraded=None)
    return bool((await conn.execute(query)).rowcount)


async def add(conn: AsyncConnection, row: PlayRow, roller: str | None) -> bool:
    """Store a new play, and return whether a card that seats its roller has an offer open.

    Few do, and asking here spares every other roll a statement.
    """
    return bool(await conn.scalar(_ADD, row._asdict() | {"roller": roller}))


class Changes(TypedDict, total=False):
    """The columns of a play that change after it has begun."""

    channel_id: int
    user_id: int | None
    language: str
    visibility: str
    over: bool
    step: int
    document: str
    changed_at: float
    remind_at: float | None
    reminded: int


async def save(conn: AsyncConnection, play_id: str, **columns: Unpack[Changes]) -> None:
    await conn.execute(_UPDATE, {"play": play_id, **columns})


async def seats_of(conn: AsyncConnection, play_id: str) -> list[Seat]:
    return [Seat(*row) for row in await conn.execute(_SEATS, {"id": play_id})]


async def seated(
    conn: AsyncConnection, play_id: str, shape: type[C]
) -> tuple[list[Seat], dict[str, Stored[C]]]:
    """Return a play's seats, and in id order those of its characters that still exist."""
    rows, width = (await conn.execute(_SEATED, {"id": play_id})).all(), len(Seat._fields)
    cast = {row[width]: stored_of(row[width:], shape) for row in rows if row[width]}
    return [Seat(*row[:width]) for row in rows], dict(sorted(cast.items()))


async def add_seats(conn: AsyncConnection, play_id: str, new: Iterable[Seat]) -> None:
    if rows := [{"play_id": play_id, **seat._asdict()} for seat in new]:
        await conn.execute(_ADD_SEATS, rows)


async def remove_seat(conn: AsyncConnection, play_id: str, seat: Seat) -> None:
    await conn.execute(
        delete(seats).filter_by(play_id=play_id, seat=seat.seat, user_id=seat.user_id)
    )


async def set_guests(conn: AsyncConnection, play_id: str, guests: Collection[str]) -> None:
    """Mark which seats are guests now.

    An NPC who leaves, as all do at the end, keeps the name that the table last heard.
    """
    query = update(seats).where(seats.c.play_id == play_id)
    name = select(characters.c.name).where(characters.c.id == seats.c.seat, characters.c.npc)
    await conn.execute(
        query.where(seats.c.guest, name.exists()).values(name=name.scalar_subquery())
    )
    await conn.execute(query.values(guest=seats.c.seat.in_(guests)))


async def conflicts_with(conn: AsyncConnection, character_id: str) -> list[int]:
    """Return the channels of the running conflicts where a character is a guest."""
    query = select(plays.c.channel_id).join(seats).where(seats.c.seat == character_id)
    return list(await conn.scalars(query.where(seats.c.guest)))


async def seating(conn: AsyncConnection, character_id: str, kinds: Collection[str]) -> list[str]:
    """Return the plays of these kinds that have ever had a seat for a character, in id order."""
    query = select(plays.c.id).join(seats).where(seats.c.seat == character_id)
    return list(await conn.scalars(query.where(plays.c.kind.in_(kinds)).order_by(plays.c.id)))


async def open_or_latest(
    conn: AsyncConnection, character_id: str, kinds: Collection[str], most: int
) -> list[str]:
    """Return in id order a character's plays of these kinds: all that are open, and the newest."""
    query = select(plays.c.id).join(seats).where(seats.c.seat == character_id)
    query = query.where(plays.c.kind.in_(kinds)).order_by(plays.c.started_at.desc())
    unfinished = await conn.scalars(query.where(~plays.c.over))
    return sorted({*unfinished, *await conn.scalars(query.limit(most))})


async def seated_of(conn: AsyncConnection, user_id: int, kinds: Collection[str]) -> list[str]:
    """Return the ids of a user's characters that have a seat in a play of these kinds."""
    owned = select(characters.c.id).filter_by(owner_id=user_id)
    query = select(seats.c.seat).join(plays).where(plays.c.kind.in_(kinds), seats.c.seat.in_(owned))
    return list(await conn.scalars(query.distinct()))


class Trace(NamedTuple):
    """A play that holds something of a user's."""

    id: str
    kind: str
    user_id: int | None


async def remove_plays(conn: AsyncConnection, ids: Collection[str]) -> None:
    await conn.execute(delete(plays).where(plays.c.id.in_(ids)))
