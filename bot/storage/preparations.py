"""Balls and intrigues that a GM has prepared, each private to that GM at one table."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import plays, preparations


class Row(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    user_id: int
    kind: str
    name: str
    document: str
    changed_at: float


async def add(conn: AsyncConnection, row: Row) -> None:
    await conn.execute(insert(preparations).values(row._asdict()))


async def get(conn: AsyncConnection, id_: str, user_id: int) -> Row | None:
    row = (await conn.execute(select(preparations).filter_by(id=id_, user_id=user_id))).first()
    return Row(*row) if row else None


async def names(conn: AsyncConnection, user_id: int, channel_id: int, kind: str) -> dict[str, str]:
    """By id, the latest first."""
    query = (
        select(preparations.c.id, preparations.c.name)
        .filter_by(user_id=user_id, channel_id=channel_id, kind=kind)
        .order_by(preparations.c.changed_at.desc())
    )
    return {row.id: row.name for row in await conn.execute(query)}


async def save(conn: AsyncConnection, id_: str, name: str, document: str, at: float) -> None:
    changes = {"name": name, "document": document, "changed_at": at}
    await conn.execute(update(preparations).filter_by(id=id_).values(changes))


async def remove(conn: AsyncConnection, id_: str, user_id: int) -> None:
    await conn.execute(delete(preparations).filter_by(id=id_, user_id=user_id))


async def earlier(
    conn: AsyncConnection, guild_id: int, table_id: int, kind: str, most: int
) -> list[str]:
    """The ids of a table's latest plays of a kind."""
    query = select(plays.c.id).filter_by(guild_id=guild_id, table_id=table_id, kind=kind)
    return list(await conn.scalars(query.order_by(plays.c.started_at.desc()).limit(most)))
