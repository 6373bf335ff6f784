"""Queries for where characters are played now: the parties and running scenes that they are in."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries.characters import Entry
from bot.db.schema import active, characters, party, plays, seats
from rules.core.decisions import GM


class Candidate(NamedTuple):
    entry: Entry
    here: bool
    """Whether the PC's owner plays it at this table."""
    anywhere: bool
    ruled: bool | None
    """True if a GM has added the PC, False if a GM has dropped it, and otherwise None."""


async def candidates(conn: AsyncConnection, guild_id: int, table_id: int) -> list[Candidate]:
    """Return the PCs that were made or are played at a table, and those that a GM added."""
    played = select(active).where(active.c.character_id == characters.c.id)
    here = played.where(active.c.channel_id == table_id).exists()
    mine = party.c.character_id == characters.c.id, party.c.channel_id == table_id
    ruled = select(party.c.member).where(*mine).scalar_subquery()
    query = select(*characters.c[Entry._fields], here, played.exists(), ruled)
    query = query.where(characters.c.guild_id == guild_id, ~characters.c.npc)
    rows = await conn.execute(query.where((characters.c.channel_id == table_id) | here | ruled))
    found = [Candidate(Entry(*row[:-3]), *row[-3:]) for row in rows]
    return sorted(found, key=lambda each: (each.entry.name_key, each.entry.id))


async def kinds_at(
    conn: AsyncConnection, guild_id: int, table_id: int, kinds: Collection[str]
) -> set[str]:
    """Return those of the kinds that a table has played."""
    query = select(plays.c.kind).filter_by(guild_id=guild_id, table_id=table_id).distinct()
    return set(await conn.scalars(query.where(plays.c.kind.in_(kinds))))


class Place(NamedTuple):
    character_id: str
    table_id: int
    channel_id: int
    play_id: str | None = None
    """The scene's id, or None for the table's party."""


def _among(guild_id: int, character_id: str | None) -> list[ColumnElement[bool]]:
    one = [characters.c.id == character_id] if character_id else []
    return [characters.c.guild_id == guild_id, *one]


async def parties(conn: AsyncConnection, guild_id: int, id_: str | None = None) -> list[Place]:
    """Return the parties that one character, or each of a server's, is in.

    A character is in a party if it was added, or is played there and has not been dropped.
    """
    among = _among(guild_id, id_)
    added = select(party.c.character_id, party.c.channel_id).join(characters)
    ruled = select(party).filter_by(
        character_id=active.c.character_id, channel_id=active.c.channel_id
    )
    played = select(active.c.character_id, active.c.channel_id).join(characters)
    rows = await conn.execute(
        union(added.where(party.c.member, *among), played.where(~ruled.exists(), *among))
    )
    return sorted(Place(character_id, table_id, table_id) for character_id, table_id in rows)


async def scenes(conn: AsyncConnection, guild_id: int, id_: str | None = None) -> list[Place]:
    """Return the running scenes where one character, or each of a server's, is a guest."""
    query = select(seats.c.seat, plays.c.table_id, plays.c.channel_id, plays.c.id).join(plays)
    query = query.join(characters, characters.c.id == seats.c.seat)
    rows = await conn.execute(query.where(seats.c.guest, ~plays.c.over, *_among(guild_id, id_)))
    return sorted(map(Place._make, rows))


async def led_by(conn: AsyncConnection, play_ids: set[str], user_id: int) -> set[str]:
    """Return those of these scenes that a user leads, alone or as a co-GM."""
    shared = select(seats.c.play_id).filter_by(seat=GM, user_id=user_id)
    leads = (plays.c.user_id == user_id) | plays.c.id.in_(shared)
    return set(await conn.scalars(select(plays.c.id).where(plays.c.id.in_(play_ids), leads)))


async def is_player_at(conn: AsyncConnection, user_id: int, table_id: int) -> bool:
    query = select(active.c.game).filter_by(user_id=user_id, channel_id=table_id)
    return (await conn.execute(query)).first() is not None
