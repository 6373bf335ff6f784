"""What a table's GMs have prepared: scenes, and pages of notes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.schema import plays, preparations, prepared_words


class Row(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    user_id: int
    kind: str
    name: str
    document: str
    changed_at: float
    shared: bool = True


async def add(conn: AsyncConnection, row: Row) -> None:
    await conn.execute(insert(preparations).values(row._asdict()))


async def get(conn: AsyncConnection, id_: str) -> Row | None:
    query = select(*preparations.c[Row._fields]).filter_by(id=id_)
    row = (await conn.execute(query)).first()
    return Row(*row) if row else None


async def names(
    conn: AsyncConnection,
    guild_id: int,
    channel_id: int,
    kind: str,
    user_id: int,
    *,
    shared_too: bool,
) -> dict[str, str]:
    """Return by id the names of a user's preparations at a table, the latest first."""
    own = preparations.c.user_id == user_id
    query = (
        select(preparations.c.id, preparations.c.name)
        .filter_by(guild_id=guild_id, channel_id=channel_id, kind=kind)
        .where(own | preparations.c.shared if shared_too else own)
        .order_by(preparations.c.changed_at.desc(), preparations.c.name)
    )
    return {row.id: row.name for row in await conn.execute(query)}


async def save(conn: AsyncConnection, id_: str, **changes: object) -> None:
    await conn.execute(update(preparations).filter_by(id=id_).values(changes))


async def remove(conn: AsyncConnection, id_: str) -> None:
    await conn.execute(delete(preparations).filter_by(id=id_))


async def note_words(conn: AsyncConnection, id_: str, user_id: int, new: Collection[str]) -> None:
    """Record that a user has written these words in someone else's preparation."""
    key = {"preparation_id": id_, "user_id": user_id}
    if unnoted := set(new) - (await words_of(conn, user_id)).get(id_, set()):
        await conn.execute(insert(prepared_words), [key | {"words": words} for words in unnoted])


async def words_in(conn: AsyncConnection, id_: str) -> list[tuple[int, str]]:
    """Return what others have written in a preparation, each with its writer."""
    said = prepared_words.c["user_id", "words"]
    rows = await conn.execute(select(*said).filter_by(preparation_id=id_).order_by(*said))
    return [(row.user_id, row.words) for row in rows]


async def words_of(conn: AsyncConnection, user_id: int) -> dict[str, set[str]]:
    """Return what a user has written in others' preparations, by preparation."""
    found: dict[str, set[str]] = {}
    for row in await conn.execute(select(prepared_words).filter_by(user_id=user_id)):
        found.setdefault(row.preparation_id, set()).add(row.words)
    return found


async def earlier(
    conn: AsyncConnection, guild_id: int, table_id: int, kind: str, most: int
) -> list[str]:
    """Return the ids of a table's latest plays of a kind."""
    query = select(plays.c.id).filter_by(guild_id=guild_id, table_id=table_id, kind=kind)
    return list(await conn.scalars(query.order_by(plays.c.started_at.desc()).limit(most)))
