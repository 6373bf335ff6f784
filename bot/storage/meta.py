"""Queries for the few facts that the bot keeps about itself."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.tables import meta


async def get(conn: AsyncConnection, key: str) -> str | None:
    value: str | None = await conn.scalar(select(meta.c.value).where(meta.c.key == key))
    return value


async def put(conn: AsyncConnection, key: str, value: str) -> None:
    await conn.execute(delete(meta).where(meta.c.key == key))
    await conn.execute(insert(meta).values(key=key, value=value))
