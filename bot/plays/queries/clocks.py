"""Queries for a table's clocks, which calls fill."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import clocks


class Clock(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    """The channel of the clock's table."""
    user_id: int
    """The user who named the clock."""
    name: str
    size: int
    hits: int
    """The hits may pass the size, so that undoing a roll that overfilled the clock is exact."""
    hidden: bool
    made_at: float

    @property
    def filled(self) -> int:
        return min(self.hits, self.size)


_CLOCKS = select(*clocks.c[Clock._fields]).order_by(clocks.c.made_at, clocks.c.name)


async def clocks_at(conn: AsyncConnection, guild_id: int, table_id: int) -> list[Clock]:
    rows = await conn.execute(_CLOCKS.filter_by(guild_id=guild_id, channel_id=table_id))
    return [Clock(*row) for row in rows]


async def named_by(conn: AsyncConnection, user_id: int) -> list[Clock]:
    return [Clock(*row) for row in await conn.execute(_CLOCKS.filter_by(user_id=user_id))]


async def get_clock(conn: AsyncConnection, id_: str) -> Clock | None:
    row = (await conn.execute(_CLOCKS.filter_by(id=id_))).first()
    return Clock(*row) if row else None


async def add_clock(conn: AsyncConnection, clock: Clock) -> None:
    await conn.execute(insert(clocks), clock._asdict())


async def save_clock(conn: AsyncConnection, clock: Clock) -> None:
    await conn.execute(update(clocks).filter_by(id=clock.id).values(clock._asdict()))


async def remove_clock(conn: AsyncConnection, id_: str) -> None:
    await conn.execute(delete(clocks).filter_by(id=id_))
