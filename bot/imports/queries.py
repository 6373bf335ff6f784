"""Imports that have been read and previewed, and not yet saved.

A large one goes on in further rows, `<id>/1` and so on, so that no write is long.
"""

from collections.abc import Collection

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import characters, drafts

KEPT = 5
"""How many imports are kept for each member of a server. Older ones make way."""


async def add(
    conn: AsyncConnection, id_: str, guild_id: int, user_id: int, document: str, at: float
) -> None:
    owner = {"guild_id": guild_id, "user_id": user_id}
    if "/" not in id_:
        firsts = select(drafts.c.id).filter_by(**owner).where(~drafts.c.id.contains("/"))
        old = firsts.order_by(drafts.c.at.desc()).offset(KEPT - 1)
        await conn.execute(delete(drafts).where(drafts.c.id.in_(old)))
    await conn.execute(insert(drafts).values(id=id_, document=document, at=at, **owner))


async def orphans(conn: AsyncConnection, guild_id: int, user_id: int) -> list[str]:
    """Return the ids of the further rows of imports that are gone."""
    query = select(drafts.c.id).filter_by(guild_id=guild_id, user_id=user_id)
    ids = set(await conn.scalars(query))
    return [id_ for id_ in ids if id_.partition("/")[0] not in ids]


async def sizes(conn: AsyncConnection, character_ids: Collection[str]) -> dict[str, int]:
    """Return the length of each sheet that an import would update."""
    query = select(characters.c.id, func.length(characters.c.sheet))
    rows = await conn.execute(query.where(characters.c.id.in_(character_ids)))
    return dict(rows.all())


async def get(conn: AsyncConnection, id_: str, guild_id: int, user_id: int) -> str | None:
    query = select(drafts.c.document).filter_by(id=id_, guild_id=guild_id, user_id=user_id)
    return (await conn.execute(query)).scalar()


async def take(conn: AsyncConnection, id_: str, guild_id: int, user_id: int) -> str | None:
    """Delete a row and return its document. Only one of two transactions can take it."""
    query = delete(drafts).filter_by(id=id_, guild_id=guild_id, user_id=user_id)
    return (await conn.execute(query.returning(drafts.c.document))).scalar()
