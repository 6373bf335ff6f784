"""Queries that delete what has been kept long enough, a bounded batch at a time."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, delete, insert, select, tuple_, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.settings import changing
from bot.storage.tables import (
    characters,
    clocks,
    departures,
    drafts,
    edits,
    journal,
    journal_words,
    plays,
    preparations,
    settings,
    speech,
)

BATCH = 200
CONFLICT_BATCH = 5
"""Each takes hundreds of steps and posts with it."""

_OF_A_SERVER = (
    speech,
    plays,
    preparations,
    characters,
    settings,
    drafts,
    clocks,
    journal,
    journal_words,
)


async def _some(
    conn: AsyncConnection, table: Table, most: int, *conditions: ColumnElement[bool]
) -> int:
    key = table.primary_key.columns
    batch = select(*key).where(*conditions).limit(most)
    return (await conn.execute(delete(table).where(tuple_(*key).in_(batch)))).rowcount


async def old_rolls(conn: AsyncConnection, kinds: Collection[str], before: float) -> int:
    return await _some(conn, plays, BATCH, plays.c.kind.in_(kinds), plays.c.changed_at < before)


async def ended_conflicts(conn: AsyncConnection, kinds: Collection[str], before: float) -> int:
    old = plays.c.kind.in_(kinds), plays.c.changed_at < before
    return await _some(conn, plays, CONFLICT_BATCH, *old, plays.c.over)


async def old_imports(conn: AsyncConnection, before: float) -> int:
    return await _some(conn, drafts, BATCH, drafts.c.at < before)


async def old_edits(conn: AsyncConnection, before: float) -> int:
    return await _some(conn, edits, BATCH, edits.c.at < before)


async def old_preparations(conn: AsyncConnection, before: float) -> int:
    return await _some(conn, preparations, BATCH, preparations.c.changed_at < before)


async def old_speech(conn: AsyncConnection, before: float) -> int:
    """What was said in a scene goes with the scene."""
    return await _some(conn, speech, BATCH, speech.c.play_id.is_(None), speech.c.at < before)


async def servers(conn: AsyncConnection) -> set[int]:
    """Every server that has anything stored."""
    found = await conn.scalars(union(*(select(t.c.guild_id).distinct() for t in _OF_A_SERVER)))
    return set(filter(None, found))


async def departed(conn: AsyncConnection) -> dict[int, float]:
    return {row.guild_id: row.at for row in await conn.execute(select(departures))}


async def set_departure(conn: AsyncConnection, guild_id: int, at: float | None) -> None:
    await conn.execute(delete(departures).filter_by(guild_id=guild_id))
    if at is not None:
        await conn.execute(insert(departures).values(guild_id=guild_id, at=at))


async def of_departed(
    conn: AsyncConnection, guild_id: int, conflicts: Collection[str], before: float
) -> int:
    """Each batch checks again that the server has not come back."""
    since = await conn.scalar(select(departures.c.at).filter_by(guild_id=guild_id))
    if since is None or since >= before:
        return 0
    heavy = plays.c.guild_id == guild_id, plays.c.kind.in_(conflicts)
    if count := await _some(conn, plays, CONFLICT_BATCH, *heavy):
        return count
    changing(conn, guild_id)
    for table in _OF_A_SERVER:
        if count := await _some(conn, table, BATCH, table.c.guild_id == guild_id):
            return count
    await set_departure(conn, guild_id, None)
    return 0
