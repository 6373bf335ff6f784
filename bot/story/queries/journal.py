"""Queries for the journal. A page is found from the entry before it, so no page is slower."""

from collections.abc import Collection, Iterator, Sequence
from itertools import compress
from typing import Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, Executable, delete, exists, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import codec
from bot.db.schema import journal, plays
from bot.plays.queries.plays import Trace
from rules.core.facts import Item, Key, Text, Words, fact, lines
from rules.core.game import Note

Shelf = Literal["promises", "settled", "answers", "scenes", "notes", "sessions"]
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
    """Whether the promise's maker has yet to say what breaking it does to their sheet."""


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
    user_id: int | None = None
    words: str | None = None
    """What `user_id` wrote in the journal itself. Erasing that user leaves it empty."""

    @property
    def by_hand(self) -> bool:
        """Whether someone added the entry, and no scene did."""
        return not self.play_id

    @property
    def text(self) -> Item:
        """The entry, with any words that were written in the journal."""
        if self.words is None:
            return self.written.note.text
        words = Text(self.words) if self.words else fact("journal-erased")
        return lines(self.written.note.text, fact("journal-words", words=words))


_ROWS = select(*journal.c[tuple("document" if f == "written" else f for f in JournalRow._fields)])


async def _rows(conn: AsyncConnection, query: Executable) -> list[JournalRow]:
    return [
        JournalRow._make(row)._replace(written=codec.load(row.document, Written))
        for row in await conn.execute(query)
    ]


def _columns(row: JournalRow) -> dict[str, object]:
    columns = row._asdict()
    return columns | {"document": codec.dump(columns.pop("written"))}


async def add(conn: AsyncConnection, rows: Collection[JournalRow]) -> None:
    if rows:
        await conn.execute(insert(journal), [_columns(row) for row in rows])


async def save(conn: AsyncConnection, row: JournalRow) -> None:
    await conn.execute(update(journal).filter_by(id=row.id).values(_columns(row)))


async def move(conn: AsyncConnection, old: int, new: int, play_id: str | None = None) -> None:
    """Move one scene's entries, or all, from one channel's or thread's journal to another's."""
    query = update(journal).filter_by(table_id=old).values(table_id=new)
    await conn.execute(query.filter_by(play_id=play_id) if play_id else query)


async def remove(conn: AsyncConnection, ids: Collection[str]) -> None:
    if ids:
        await conn.execute(delete(journal).where(journal.c.id.in_(ids)))


async def get(conn: AsyncConnection, id_: str) -> JournalRow | None:
    return next(iter(await _rows(conn, _ROWS.where(journal.c.id == id_))), None)


async def of_play(conn: AsyncConnection, play_id: str) -> list[JournalRow]:
    return await _rows(conn, _ROWS.where(journal.c.play_id == play_id).order_by(journal.c.rank))


async def count_by_hand(conn: AsyncConnection, table_id: int) -> int:
    query = select(func.count()).select_from(journal).filter_by(table_id=table_id, play_id="")
    return await conn.scalar(query) or 0


class Search(NamedTuple):
    table_id: int
    shelf: Shelf
    about: str | None = None
    seats: Collection[str] | None = None
    """If these seats are given, the search finds only their own entries."""

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        yield journal.c.table_id == self.table_id
        yield journal.c.shelf == self.shelf
        if self.about:
            yield journal.c.cast.contains(self.about)
        if self.seats is not None:
            yield journal.c.seat.in_(self.seats)


async def stocked(conn: AsyncConnection, searches: Sequence[Search]) -> list[Search]:
    """Return the searches that find anything."""
    found = await conn.execute(select(*(exists().where(*s.conditions()) for s in searches)))
    return list(compress(searches, found.one()))


async def page(
    conn: AsyncConnection, search: Search, most: int, past: str = "", *, older: bool = True
) -> list[JournalRow]:
    """Return the entries beyond the rank `past`, nearest first."""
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
