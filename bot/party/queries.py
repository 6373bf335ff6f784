"""Queries for who is in a table's party, and for its clocks."""

from collections.abc import Mapping

from sqlalchemy import delete, insert, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import characters, clocks, party


async def rule(conn: AsyncConnection, table_id: int, members: Mapping[str, bool]) -> None:
    earlier = party.c.channel_id == table_id, party.c.character_id.in_(members)
    await conn.execute(delete(party).where(*earlier))
    rows = [{"channel_id": table_id, "character_id": k, "member": v} for k, v in members.items()]
    await conn.execute(insert(party), rows)


async def servers_of(conn: AsyncConnection, user_id: int) -> set[int]:
    """Return the servers where a screen could show a character or a clock of this user's."""
    owned = select(characters.c.guild_id).filter_by(owner_id=user_id)
    named = select(clocks.c.guild_id).filter_by(user_id=user_id)
    return set(await conn.scalars(union(owned, named)))
