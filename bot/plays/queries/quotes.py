"""Queries for whose words a play quotes, where its own steps do not say or have gone."""

from collections.abc import Set

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import codec
from bot.db.schema import journal_words


async def add(
    conn: AsyncConnection, guild_id: int, play_id: str, user_id: int, words: Set[str]
) -> None:
    key = {"user_id": user_id, "play_id": play_id}
    gone = delete(journal_words).filter_by(**key).returning(journal_words.c.document)
    if earlier := await conn.scalar(gone):
        words = {*words, *codec.load(earlier, set[str])}
    row = {**key, "guild_id": guild_id, "document": codec.dump(sorted(words))}
    await conn.execute(insert(journal_words), row)


async def of(conn: AsyncConnection, user_id: int) -> dict[str, set[str]]:
    """Return a user's words, by play."""
    rows = await conn.execute(select(journal_words).filter_by(user_id=user_id))
    return {row.play_id: codec.load(row.document, set[str]) for row in rows}
