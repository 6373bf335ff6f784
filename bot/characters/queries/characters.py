"""Queries for characters, their portraits, and which one a player uses in a channel."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import and_, bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.games import game_of
from bot.db import codec
from bot.db.schema import active, characters, party, plays, portraits, seats
from rules.core.character import C, Character
from rules.core.text import fold

C_co = TypeVar("C_co", bound=Character, covariant=True)
_SEATING = select(seats.c.play_id).where(seats.c.seat.in_(bindparam("ids")), seats.c.guest)
_SAVE = update(characters).where(characters.c.id == bindparam("character"))


class Entry(NamedTuple):
    """A character without its sheet."""

    id: str
    guild_id: int
    channel_id: int
    owner_id: int | None
    game: str
    npc: bool
    name: str
    name_key: str


@dataclass(frozen=True, slots=True)
class Stored(Generic[C_co]):
    entry: Entry
    sheet: C_co


_ENTRY = tuple(characters.c[name] for name in Entry._fields)

WHOLE = *_ENTRY, characters.c.sheet

_WHOLE = select(*WHOLE)

_OF_GUILD = select(*_ENTRY).where(characters.c.guild_id == bindparam("guild_id"))

_OF_OWNER = _OF_GUILD.where(characters.c.owner_id == bindparam("owner_id"))

_BY_IDS = _WHOLE.where(characters.c.id.in_(bindparam("ids"))).order_by(characters.c.id)

_LOCK = _BY_IDS.with_only_columns(characters.c.id).with_for_update()

_THEIR_CONFLICTS = (
    select(plays.c.id).where(plays.c.id.in_(_SEATING)).order_by(plays.c.id).with_for_update()
)

_OWNED = (
    _WHOLE.add_columns(active.c.user_id.is_not(None))
    .outerjoin(
        active,
        and_(
            active.c.character_id == characters.c.id,
            active.c.user_id == characters.c.owner_id,
            active.c.channel_id == bindparam("channel_id"),
        ),
    )
    .where(characters.c.owner_id == bindparam("user_id"))
    .where(characters.c.guild_id == bindparam("guild_id"))
    .where(~characters.c.npc)
)


def stored_of(row: Sequence[Any], shape: type[C]) -> Stored[C]:
    """Read a row that begins with the columns of `WHOLE`."""
    width = len(_ENTRY)
    return Stored(Entry(*row[:width]), codec.load(row[width], shape))


def _columns(sheet: Character) -> dict[str, object]:
    return {
        "game": game_of(sheet),
        "npc": sheet.npc,
        "name": sheet.name,
        "name_key": fold(sheet.name),
        "sheet": codec.dump(sheet),
    }


async def entries(conn: AsyncConnection, guild_id: int) -> list[Entry]:
    found = [Entry(*row) for row in await conn.execute(_OF_GUILD, {"guild_id": guild_id})]
    return sorted(found, key=lambda entry: (entry.name_key, entry.id))


async def entries_named(conn: AsyncConnection, guild_id: int, keys: Collection[str]) -> list[Entry]:
    query = _OF_GUILD.where(characters.c.name_key.in_(keys)).order_by(characters.c.id)
    return [Entry(*row) for row in await conn.execute(query, {"guild_id": guild_id})]


async def entries_of(conn: AsyncConnection, guild_id: int, owner_id: int | None) -> list[Entry]:
    """Return one owner's characters, which are few however many the server has."""
    rows = await conn.execute(_OF_OWNER, {"guild_id": guild_id, "owner_id": owner_id})
    return [Entry(*row) for row in rows]


async def entries_by_id(conn: AsyncConnection, ids: Collection[str]) -> dict[str, Entry]:
    rows = await conn.execute(select(*_ENTRY).where(characters.c.id.in_(ids)))
    return {row.id: Entry(*row) for row in rows}


async def get(
    conn: AsyncConnection, shape: type[C], ids: Collection[str], *, lock: bool = False
) -> dict[str, Stored[C]]:
    """Return characters by id."""
    if not ids:
        return {}
    if lock:
        await lock_all(conn, ids)
    rows = await conn.execute(_BY_IDS, {"ids": list(ids)})
    return {row[0]: stored_of(row, shape) for row in rows}


async def lock_all(conn: AsyncConnection, ids: Collection[str]) -> None:
    """Lock characters in id order after the conflicts that seat them, as in a step.

    They may have been read already: if one has changed since, the write is run again.
    """
    # SQLite has one writer, and no locks to take.
    if ids and conn.dialect.name != "sqlite":
        await conn.execute(_THEIR_CONFLICTS, {"ids": list(ids)})
        await conn.execute(_LOCK, {"ids": list(ids)})


async def owned(
    conn: AsyncConnection, shape: type[C], guild_id: int, user_id: int, channel_id: int
) -> list[tuple[Stored[C], bool]]:
    """Return a player's PCs by name, each with whether it is their active one in the channel."""
    keys = {"guild_id": guild_id, "user_id": user_id, "channel_id": channel_id}
    found = [(stored_of(row, shape), bool(row[-1])) for row in await conn.execute(_OWNED, keys)]
    return sorted(found, key=lambda pair: pair[0].entry.name_key)


async def add(
    conn: AsyncConnection, id_: str, guild_id: int, channel_id: int, owner_id: int | None, sheet: C
) -> Stored[C]:
    return (await add_all(conn, guild_id, channel_id, owner_id, {id_: sheet}))[0]


async def add_all(
    conn: AsyncConnection,
    guild_id: int,
    channel_id: int,
    owner_id: int | None,
    sheets: Mapping[str, C],
) -> list[Stored[C]]:
    """Store new characters, whose sheets are keyed by their new ids."""
    place = guild_id, channel_id, owner_id
    added = [
        Stored(Entry(id_, *place, game_of(s), s.npc, s.name, fold(s.name)), s)
        for id_, s in sheets.items()
    ]
    if added:
        rows = [new.entry._asdict() | {"sheet": codec.dump(new.sheet)} for new in added]
        await conn.execute(insert(characters), rows)
    return added


async def save(conn: AsyncConnection, id_: str, sheet: Character) -> None:
    await conn.execute(_SAVE, {"character": id_, **_columns(sheet)})


async def remove(conn: AsyncConnection, id_: str) -> None:
    await conn.execute(delete(characters).where(characters.c.id == id_))


async def activate(conn: AsyncConnection, user_id: int, channel_id: int, entry: Entry) -> None:
    key = {"user_id": user_id, "channel_id": channel_id, "game": entry.game}
    await conn.execute(delete(active).filter_by(**key))
    await conn.execute(insert(active).values(character_id=entry.id, **key))


async def chosen(conn: AsyncConnection, user_id: int) -> set[str]:
    """Return the characters that a user plays in any channel."""
    return set(await conn.scalars(select(active.c.character_id).filter_by(user_id=user_id)))


async def games_at(conn: AsyncConnection, guild_id: int, channel_id: int) -> set[str]:
    """Return the games of the characters that were made or are played in a channel."""
    played = select(active).filter_by(character_id=characters.c.id, channel_id=channel_id).exists()
    query = select(characters.c.game).filter_by(guild_id=guild_id).distinct()
    return set(await conn.scalars(query.where((characters.c.channel_id == channel_id) | played)))


async def tables_of(conn: AsyncConnection, id_: str) -> set[int]:
    """Return the tables where a character was made, is played, or has been added to the party."""
    made = select(characters.c.channel_id).filter_by(id=id_)
    played = select(active.c.channel_id).filter_by(character_id=id_)
    added = select(party.c.channel_id).filter_by(character_id=id_, member=True)
    return set(await conn.scalars(made.union(played, added)))


async def hand_over(conn: AsyncConnection, id_: str, owner_id: int) -> None:
    await conn.execute(delete(active).filter_by(character_id=id_))
    await conn.execute(update(characters).where(characters.c.id == id_).values(owner_id=owner_id))


async def images(conn: AsyncConnection, character_ids: Collection[str]) -> dict[str, bytes]:
    query = select(portraits).where(portraits.c.character_id.in_(character_ids))
    return {row.character_id: row.image for row in await conn.execute(query)}


async def uploads(conn: AsyncConnection, character_ids: Collection[str]) -> dict[str, int]:
    """Return the id of the interaction that gave each character its portrait."""
    query = select(*portraits.c["character_id", "interaction_id"])
    rows = await conn.execute(query.where(portraits.c.character_id.in_(character_ids)))
    return {row.character_id: row.interaction_id for row in rows}


async def put_image(
    conn: AsyncConnection, character_id: str, image: bytes | None, interaction_id: int = 0
) -> None:
    await conn.execute(delete(portraits).filter_by(character_id=character_id))
    if image:
        row = {"character_id": character_id, "image": image, "interaction_id": interaction_id}
        await conn.execute(insert(portraits).values(row))


async def portrayed(conn: AsyncConnection, owner_id: int) -> list[str]:
    """Return the ids of a user's characters that have an uploaded portrait, on every server."""
    query = select(characters.c.id).join(portraits).where(characters.c.owner_id == owner_id)
    return list(await conn.scalars(query.order_by(characters.c.id)))
