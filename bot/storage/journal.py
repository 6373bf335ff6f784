"""Queries for the journal. A page is found from the entry before it, so no page is slower."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress
from typing import Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Executable, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import codec
from bot.storage.personal import Trace
from bot.storage.tables import journal, journal_words, plays
from rules.core.journal import Note
from rules.core.marks import Key, Words

Shelf = Literal["promises", "settled", "answers", "scenes"]
Fate = Literal["open", "kept", "broken", "released"]


class Written(Struct, frozen=True, omit_defaults=True):
    """All that an entry needs in order to be read once its play and its characters have gone."""

    note: Note
    names: dict[Key, Words]
    scene: Words
    channel_id: int
    at: int
    fate: Fate = "open"
    asking: bool = False
    """Its maker has yet to say what breaking it does to their sheet."""


class JournalRow(NamedTuple):
    id: str
    guild_id: int
    table_id: int
    play_id: str
    shelf: Shelf
    rank: str
    seat: str
    cast: str
    written: Written


_ROWS = select(*journal.c[JournalRow._fields[:-1]], journal.c.document)


async def _rows(conn: AsyncConnection, query: Executable) -> list[JournalRow]:
    rows = await conn.execute(query)
    return [JournalRow._make((*row[:-1], codec.load(row[-1], Written))) for row in rows]


def _columns(row: JournalRow) -> dict[str, object]:
    columns = row._asdict()
    return columns | {"document": codec.dump(columns.pop("written"))}


async def add(conn: AsyncConnection, rows: Collection[JournalRow]) -> None:
    if rows:
        await conn.execute(insert(journal), [_columns(row) for row in rows])


async def save(conn: AsyncConnection, row: JournalRow) -> None:
    await conn.execute(update(journal).filter_by(id=row.id).values(_columns(row)))


async def remove(conn: AsyncConnection, ids: Collection[str]) -> None:
    if ids:
        await conn.execute(delete(journal).where(journal.c.id.in_(ids)))


async def get(conn: AsyncConnection, id_: str) -> JournalRow | None:
    return next(iter(await _rows(conn, _ROWS.where(journal.c.id == id_))), None)


async def of_play(conn: AsyncConnection, play_id: str) -> list[JournalRow]:
    return await _rows(conn, _ROWS.where(journal.c.play_id == play_id).order_by(journal.c.rank))


class Search(NamedTuple):
    table_id: int
    shelf: Shelf
    about: str | None = None
    seats: Collection[str] | None = None
    """If given, only the entries that are these seats' own."""

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        yield journal.c.table_id == self.table_id
        yield journal.c.shelf == self.shelf
        if self.about:
            yield journal.c.cast.contains(self.about)
        if self.seats is not None:
            yield journal.c.seat.in_(self.seats)


async def stocked(conn: AsyncConnection, searches: Sequence[Search]) -> list[Search]:
    """Those that find anything."""
    found = await conn.execute(select(*(exists().where(*s.conditions()) for s in searches)))
    return list(compress(searches, found.one()))


async def page(
    conn: AsyncConnection, search: Search, most: int, past: str = "", *, older: bool = True
) -> list[JournalRow]:
    """The entries beyond the rank `past`, nearest first."""
    query, rank = _ROWS.where(*search.conditions()), journal.c.rank
    if past:
        query = query.where(rank < past if older else rank > past)
    return await _rows(conn, query.order_by(rank.desc() if older else rank).limit(most))


async def conflicts(
    conn: AsyncConnection, kinds: Collection[str], table_id: int | None
) -> list[str]:
    query = select(plays.c.id).where(plays.c.kind.in_(kinds))
    return list(await conn.scalars(query.filter_by(table_id=table_id) if table_id else query))


async def expiring(conn: AsyncConnection, kinds: Collection[str], before: float) -> list[Trace]:
    old = plays.c.kind.in_(kinds), plays.c.changed_at < before, plays.c.over
    return [Trace(*row) for row in await conn.execute(select(*plays.c[Trace._fields]).where(*old))]


async def keep_words(
    conn: AsyncConnection, guild_id: int, play_id: str, words: Mapping[int, Collection[str]]
) -> None:
    await conn.execute(delete(journal_words).filter_by(guild_id=guild_id, play_id=play_id))
    scene = {"guild_id": guild_id, "play_id": play_id}
    rows = [
        scene | {"user_id": u, "document": codec.dump(sorted(w))} for u, w in words.items() if w
    ]
    if rows:
        await conn.execute(insert(journal_words), rows)


async def words_of(conn: AsyncConnection, user_id: int) -> dict[str, set[str]]:
    """By play."""
    rows = await conn.execute(select(journal_words).filter_by(user_id=user_id))
    return {row.play_id: codec.load(row.document, set[str]) for row in rows}
