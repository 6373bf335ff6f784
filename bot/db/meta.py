"""Queries for the few facts that the bot keeps about itself."""

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import meta


async def get(conn: AsyncConnection, key: str) -> str | None:
    value: str | None = await conn.scalar(select(meta.c.value).where(meta.c.key == key))
    return value


async def put(conn: AsyncConnection, key: str, value: str) -> None:
    await remove(conn, key)
    await conn.execute(insert(meta).values(key=key, value=value))


async def under(conn: AsyncConnection, prefix: str) -> dict[str, str]:
    """Return the values whose keys begin so, by the rest of their keys."""
    rows = await conn.execute(select(meta).where(meta.c.key.startswith(prefix)))
    return {row.key.removeprefix(prefix): row.value for row in rows}


async def remove(conn: AsyncConnection, *keys: str) -> int:
    """Delete these keys, and return how many there were."""
    return (await conn.execute(delete(meta).where(meta.c.key.in_(keys)))).rowcount
