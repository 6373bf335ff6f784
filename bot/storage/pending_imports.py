"""Imports that have been read and previewed, and not yet saved."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import drafts

KEPT = 5
"""For each member of a server. Older ones make way."""


async def add(
    conn: AsyncConnection, id_: str, guild_id: int, user_id: int, document: str, at: float
) -> None:
    owner = {"guild_id": guild_id, "user_id": user_id}
    old = select(drafts.c.id).filter_by(**owner).order_by(drafts.c.at.desc()).offset(KEPT - 1)
    await conn.execute(delete(drafts).where(drafts.c.id.in_(old)))
    await conn.execute(insert(drafts).values(id=id_, document=document, at=at, **owner))


async def get(conn: AsyncConnection, id_: str, guild_id: int, user_id: int) -> str | None:
    query = select(drafts.c.document).filter_by(id=id_, guild_id=guild_id, user_id=user_id)
    return (await conn.execute(query)).scalar()


async def take(conn: AsyncConnection, id_: str, guild_id: int, user_id: int) -> str | None:
    """Only one of two transactions can take it."""
    query = delete(drafts).filter_by(id=id_, guild_id=guild_id, user_id=user_id)
    return (await conn.execute(query.returning(drafts.c.document))).scalar()
