"""The journal as one person may read it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry
from bot.services.journal import writing
from bot.storage import characters as stored_characters
from bot.storage import journal
from bot.storage.journal import Fate, JournalRow, Search, Shelf
from rules.core.character import Character
from rules.core.errors import StaleError

__all__ = ["Fate", "JournalRow", "Shelf"]

_SHELVES: tuple[Shelf, ...] = ("promises", "scenes", "answers", "settled")
PAGE = 5
MOST_RECALLED = 15
"""Of the open promises, in Previously…"""


@dataclass(frozen=True, slots=True)
class Page:
    rows: Sequence[JournalRow]
    """Newest first."""
    cast: dict[str, Entry]
    """Those in it who still exist."""
    older: bool = False
    newer: bool = False

    @property
    def names(self) -> dict[str, str]:
        then = {seat: name for row in self.rows for seat, name in row.written.names.items()}
        # An NPC may since have been given a name that the table has yet to hear.
        return then | {seat: entry.name for seat, entry in self.cast.items() if not entry.npc}


def _table(actor: Actor) -> int:
    """A private thread keeps a journal of its own."""
    return actor.channel_id if actor.in_private_thread else actor.table.channel_id


async def with_cast(
    conn: AsyncConnection, rows: Sequence[JournalRow], *, older: bool = False, newer: bool = False
) -> Page:
    seats = {seat for row in rows for seat in row.written.names}
    return Page(rows, await stored_characters.entries_by_id(conn, seats), older, newer)


async def subject(app: App, actor: Actor, character: str | None) -> str:
    """Open the journal. Returns the id of the character that was named, if any."""
    found = await characters.find(app, actor, Character, character, "see") if character else None
    await writing.catch_up(app, actor.table.channel_id)
    return found.entry.id if found else ""


async def _learners(conn: AsyncConnection, actor: Actor) -> list[str]:
    """A PC's answers are its player's alone, and an NPC's are its GMs'."""
    if actor.is_gm():
        entries = await stored_characters.entries(conn, actor.guild)
    else:
        entries = await stored_characters.entries_of(conn, actor.guild, actor.user_id)
    return [
        entry.id
        for entry in entries
        if (
            characters.reads_gm_notes(actor, entry)
            if entry.npc
            else entry.owner_id == actor.user_id
        )
    ]


async def page(
    app: App, actor: Actor, shelf: str, about: str = "", past: str = "", *, older: bool = True
) -> tuple[Page, list[Shelf]]:
    """With the shelves that hold anything for the actor. If `shelf` is bare, the first opens."""
    async with app.db.read() as conn:
        table, seats = _table(actor), await _learners(conn, actor)
        searches = [Search(table, s, about, seats if s == "answers" else None) for s in _SHELVES]
        stocked = await journal.stocked(conn, searches)
        if not stocked:
            return Page([], {}), []
        search = next((search for search in stocked if search.shelf == shelf), stocked[0])
        rows = await journal.page(conn, search, PAGE + 1, past, older=older)
        if past and (not rows or search.shelf != shelf):
            # What was there has been settled or undone meanwhile.
            rows, past, older = await journal.page(conn, search, PAGE + 1), "", True
        more = len(rows) > PAGE
        if older:
            shown = await with_cast(conn, rows[:PAGE], older=more, newer=bool(past))
        else:
            shown = await with_cast(conn, rows[:PAGE][::-1], older=True, newer=more)
        return shown, [search.shelf for search in stocked]


async def fetch(conn: AsyncConnection, actor: Actor, id_: str) -> Page:
    """A page of one promise or scene."""
    row = await journal.get(conn, id_)
    if row is None or row.table_id != _table(actor) or row.shelf == "answers":
        raise StaleError("error-journal-gone")
    return await with_cast(conn, [row])


async def entry(app: App, actor: Actor, id_: str) -> Page:
    async with app.db.read() as conn:
        return await fetch(conn, actor, id_)


async def previously(app: App, actor: Actor) -> Page:
    """The last scene, if there is one, and then the open promises."""
    table = _table(actor)
    async with app.db.read() as conn:
        scenes = await journal.page(conn, Search(table, "scenes"), 1)
        owed = await journal.page(conn, Search(table, "promises"), MOST_RECALLED + 1)
        rows = [*scenes, *owed[:MOST_RECALLED]]
        return await with_cast(conn, rows, older=len(owed) > MOST_RECALLED)
