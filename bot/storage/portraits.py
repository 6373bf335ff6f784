"""Queries for uploaded portraits. Each goes wherever its character goes."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import characters, portraits


async def get(conn: AsyncConnection, character_ids: Collection[str]) -> dict[str, bytes]:
    query = select(portraits).where(portraits.c.character_id.in_(character_ids))
    return {row.character_id: row.image for row in await conn.execute(query)}


async def put(conn: AsyncConnection, character_id: str, image: bytes | None) -> None:
    await conn.execute(delete(portraits).filter_by(character_id=character_id))
    if image:
        await conn.execute(insert(portraits).values(character_id=character_id, image=image))


async def portrayed(conn: AsyncConnection, owner_id: int) -> list[str]:
    """The ids of a user's characters that have one, on every server."""
    query = select(characters.c.id).join(portraits).where(characters.c.owner_id == owner_id)
    return list(await conn.scalars(query.order_by(characters.c.id)))
