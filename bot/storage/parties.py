"""Queries for who is in a table's party, and for the screens that show them."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Update, bindparam, delete, insert, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.characters import Entry
from bot.storage.tables import active, characters, clocks, party, plays, posts, screens


class Candidate(NamedTuple):
    entry: Entry
    here: bool
    """Its owner plays it at this table."""
    anywhere: bool
    ruled: bool | None
    """A GM has added it, or dropped it."""


async def candidates(conn: AsyncConnection, guild_id: int, table_id: int) -> list[Candidate]:
    """The PCs that were made or are played at a table, and those that a GM has ruled on."""
    played = select(active).where(active.c.character_id == characters.c.id)
    here = played.where(active.c.channel_id == table_id).exists()
    mine = party.c.character_id == characters.c.id, party.c.channel_id == table_id
    ruled = select(party.c.member).where(*mine).scalar_subquery()
    query = select(*characters.c[Entry._fields], here, played.exists(), ruled)
    query = query.where(characters.c.guild_id == guild_id, ~characters.c.npc)
    rows = await conn.execute(query.where((characters.c.channel_id == table_id) | here | ruled))
    found = [Candidate(Entry(*row[:-3]), *row[-3:]) for row in rows]
    return sorted(found, key=lambda each: (each.entry.name_key, each.entry.id))


async def rule(conn: AsyncConnection, table_id: int, members: Mapping[str, bool]) -> None:
    earlier = party.c.channel_id == table_id, party.c.character_id.in_(members)
    await conn.execute(delete(party).where(*earlier))
    rows = [{"channel_id": table_id, "character_id": k, "member": v} for k, v in members.items()]
    await conn.execute(insert(party), rows)


async def screen_of(conn: AsyncConnection, table_id: int) -> str | None:
    row = (await conn.execute(select(screens.c.play_id).filter_by(channel_id=table_id))).first()
    return row.play_id if row else None


async def set_screen(conn: AsyncConnection, guild_id: int, table_id: int, play_id: str) -> None:
    await conn.execute(delete(screens).filter_by(channel_id=table_id))
    await conn.execute(insert(screens).values((table_id, guild_id, play_id)))


async def remove_screen(conn: AsyncConnection, play_id: str) -> None:
    await conn.execute(delete(plays).filter_by(id=play_id))


def _touching(condition: ColumnElement[bool]) -> Update:
    query = update(posts).where(posts.c.play_id.in_(select(screens.c.play_id).where(condition)))
    return query.values(unsent=posts.c.unsent + 1).returning(posts.c.play_id)


_CHARACTER = bindparam("character", type_=characters.c.id.type)
_ITS_TABLES = union(
    select(characters.c.channel_id).where(characters.c.id == _CHARACTER, ~characters.c.npc),
    select(active.c.channel_id).where(active.c.character_id == _CHARACTER),
    select(party.c.channel_id).where(party.c.character_id == _CHARACTER),
)
_SHOWING = _touching(screens.c.channel_id.in_(_ITS_TABLES))


async def touch_showing(conn: AsyncConnection, character_id: str) -> set[str]:
    """Mark the screens that may show a character as unsent, and return their plays."""
    return set(await conn.scalars(_SHOWING, {"character": character_id}))


async def touch_table(conn: AsyncConnection, table_id: int) -> set[str]:
    return set(await conn.scalars(_touching(screens.c.channel_id == table_id)))


async def touch_server(conn: AsyncConnection, guild_id: int) -> set[str]:
    return set(await conn.scalars(_touching(screens.c.guild_id == guild_id)))


async def servers_of(conn: AsyncConnection, user_id: int) -> set[int]:
    """Where a screen could show a character or a clock of this user's."""
    owned = select(characters.c.guild_id).filter_by(owner_id=user_id)
    named = select(clocks.c.guild_id).filter_by(user_id=user_id)
    return set(await conn.scalars(union(owned, named)))
