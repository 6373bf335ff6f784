"""The journal as one person may read it, and settling its promises."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import edits
from bot.characters.service import Changed, Entry, Id, Stored, ledger
from bot.characters.service.audiences import of_secrets
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec
from bot.i18n.markdown import clip
from bot.plays.service.news import Teller
from bot.story.queries import journal, sessions
from bot.story.queries.journal import Fate, JournalRow, Search, Shelf, Written
from bot.story.queries.sessions import Session
from bot.story.service import entries
from rules.core.character import C, Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Text, fact

__all__ = ["Fate", "JournalRow", "Session", "Shelf"]

T = TypeVar("T")

_SHELVES: tuple[Shelf, ...] = ("promises", "notes", "scenes", "answers", "settled")
PAGE = 5
MOST_RECALLED = 15
"""The most open promises that Previously… lists."""
NOTES_RECALLED = 5
_WORDS_IN_UNDO = 60


@dataclass(frozen=True, slots=True)
class Page:
    rows: Sequence[JournalRow]
    """The entries, newest first."""
    cast: dict[str, Entry]
    """The characters in these entries who still exist."""
    older: bool = False
    newer: bool = False
    sessions: Sequence[Session] = ()

    @property
    def names(self) -> dict[str, str]:
        then = {seat: name for row in self.rows for seat, name in row.written.names.items()}
        # An NPC may since have been given a name that the table has yet to hear.
        return then | {seat: entry.name for seat, entry in self.cast.items() if not entry.npc}


@dataclass(frozen=True, slots=True)
class Settled:
    page: Page
    asked: Stored[Character] | None
    """The PC whose broken promise it is. An NPC's sheet is left to its GM."""


def journal_id(actor: Actor) -> int:
    """Return the id of the journal's channel. A private thread keeps a journal of its own."""
    return actor.channel_id if actor.in_private_thread else actor.table.channel_id


async def with_cast(
    conn: AsyncConnection, rows: Sequence[JournalRow], *, older: bool = False, newer: bool = False
) -> Page:
    seats = {seat for row in rows for seat in row.cast.split()}
    return Page(rows, await stored_characters.entries_by_id(conn, seats), older, newer)


async def subject(app: App, actor: Actor, character: str | None) -> str:
    """Open the journal. Returns the id of the character that was named, if any."""
    found = await characters.find(app, actor, Character, character, "see") if character else None
    await entries.catch_up(app, actor.table.channel_id)
    return found.entry.id if found else ""


async def _learners(conn: AsyncConnection, actor: Actor) -> list[str]:
    """Return whose answers the actor may read: a PC's are its player's, and an NPC's its GMs'."""
    if actor.is_gm():
        entries = await stored_characters.entries(conn, actor.guild)
    else:
        entries = await stored_characters.entries_of(conn, actor.guild, actor.user_id)
    return [entry.id for entry in entries if of_secrets(entry).admits(actor)]


async def page(
    app: App, actor: Actor, shelf: str, about: str = "", past: str = "", *, older: bool = True
) -> tuple[Page, list[Shelf]]:
    """Return a page, and the shelves that hold anything for the actor.

    If `shelf` holds nothing, the page is from the first shelf that does.
    """
    async with app.db.read() as conn:
        table, seats = journal_id(actor), await _learners(conn, actor)
        searches = [Search(table, s, about, seats if s == "answers" else None) for s in _SHELVES]
        found = {search.shelf: search for search in await journal.stocked(conn, searches)}
        stocked = list(found)
        if not about and await sessions.page(conn, table, 1):
            stocked.append("sessions")
        if not stocked:
            return Page([], {}), []
        if shelf not in stocked:
            shelf, past = stocked[0], ""
        if search := next((s for s in found.values() if s.shelf == shelf), None):
            rows, more, less = await _turn(partial(journal.page, conn, search), past, older=older)
            return await with_cast(conn, rows, older=more, newer=less), stocked
        held, more, less = await _turn(partial(sessions.page, conn, table), past, older=older)
        return Page([], {}, more, less, held), stocked


async def _turn(
    read: Callable[..., Awaitable[list[T]]], past: str, *, older: bool
) -> tuple[list[T], bool, bool]:
    """Return the page beyond `past`, newest first, and whether there are older and newer ones."""
    found = await read(PAGE + 1, past, older=older) if past else []
    if not found:
        # What was beyond may have been settled or undone meanwhile.
        found, past, older = await read(PAGE + 1), "", True
    more = len(found) > PAGE
    return (found[:PAGE], more, bool(past)) if older else (found[:PAGE][::-1], True, more)


async def fetch(conn: AsyncConnection, actor: Actor, id_: str) -> Page:
    """Return a page that holds just one note, promise or scene."""
    row = await journal.get(conn, id_)
    if row is None or row.table_id != journal_id(actor) or row.shelf == "answers":
        raise StaleError("error-journal-gone")
    return await with_cast(conn, [row])


async def entry(app: App, actor: Actor, id_: str) -> Page:
    async with app.db.read() as conn:
        return await fetch(conn, actor, id_)


async def previously(app: App, actor: Actor) -> Page:
    """Return the last summary, the last scene and notes since its start, and the open promises."""
    table = journal_id(actor)
    await entries.catch_up(app, actor.table.channel_id)
    async with app.db.read() as conn:
        last = await sessions.last_summarised(conn, table)
        recent = await journal.page(conn, Search(table, "scenes"), 1)
        recent += await journal.page(conn, Search(table, "notes"), NOTES_RECALLED)
        rows = [row for row in recent if not last or row.written.at >= int(last.started_at)]
        owed = await journal.page(conn, Search(table, "promises"), MOST_RECALLED + 1)
        page = await with_cast(conn, [*rows, *owed[:MOST_RECALLED]])
    return Page(page.rows, page.cast, len(owed) > MOST_RECALLED, sessions=[last] if last else [])


async def promises_of(app: App, actor: Actor, seats: Sequence[str], most: int) -> Page:
    """Return the latest open promises that these characters made or are owed."""
    found: dict[str, JournalRow] = {}
    async with app.db.read() as conn:
        for seat in seats:
            rows = await journal.page(conn, Search(journal_id(actor), "promises", seat), most)
            found |= {row.id: row for row in rows}
        return await with_cast(conn, list(found.values()))


def may_settle(actor: Actor, page: Page, row: JournalRow) -> bool:
    """Whether the entry is a promise, and the actor a GM, its writer or either party's player."""
    parties = (page.cast.get(seat) for seat in (row.seat, row.written.note.other))
    users = {row.user_id, *(entry.owner_id for entry in parties if entry)}
    return row.shelf in ("promises", "settled") and (actor.is_gm() or actor.user_id in users)


async def settle(
    app: App, actor: Actor, id_: str, was: str, fate: Fate, tell: Teller[Settled]
) -> None:
    """Settle a promise. `was` is the fate that the actor saw, so that two cannot both settle it."""

    async def work(conn: AsyncConnection) -> None:
        page = await fetch(conn, actor, id_)
        (row,) = page.rows
        if not may_settle(actor, page, row):
            raise IllegalError("error-promise-not-yours")
        if row.written.fate != was:
            raise StaleError("error-promise-settled")
        before, row = fields_of(row), _with_fate(row, fate, asking=fate == "broken")
        await journal.save(conn, row)
        await ledger.record_kept(conn, app, actor, KEEPER, id_, before, fact("why-settled"))
        maker, asked = page.cast.get(row.seat), None
        if row.written.asking and maker and maker.owner_id and not maker.npc:
            asked = await characters.fetch(conn, actor, Character, maker.id)
        await tell(conn, Settled(Page([row], page.cast), asked))

    await app.db.write(work)


async def answer_for(
    app: App, actor: Actor, id_: str, game: type[C], edit: Callable[[C, JournalRow], C]
) -> tuple[Page, Changed[C]]:
    """Change the sheet of a broken promise's maker, once for each breaking."""

    async def work(conn: AsyncConnection) -> tuple[Page, Changed[C]]:
        page = await fetch(conn, actor, id_)
        (row,) = page.rows
        stored = await characters.resolve(conn, actor, game, Id(row.seat), "change", lock=True)
        if not row.written.asking:
            raise StaleError("error-stale")
        await journal.save(conn, row._replace(written=replace(row.written, asking=False)))
        changed = Changed(stored.entry, edit(stored.sheet, row), stored.sheet)
        # The breaking and what it did to the sheet are one thing to undo.
        broken = await edits.since(conn, KEEPER.subject(id_), 0)
        joining = next((b.id for b in broken[-1:] if b.channel_id == actor.channel_id), None)
        await characters.record(conn, app, actor, [changed], fact("why-promise"), joining)
        return page, changed

    return await app.db.write(work)


def _with_fate(row: JournalRow, fate: Fate, *, asking: bool = False) -> JournalRow:
    written = replace(row.written, fate=fate, asking=asking)
    return row._replace(shelf="promises" if fate == "open" else "settled", written=written)


def written_by_hand(id_: str, actor: Actor, rank: str, written: Written) -> JournalRow:
    """Return an open promise or a note, as yet without its words."""
    note = written.note
    shelf: Shelf = "promises" if note.kind == "promise" else "notes"
    cast = " ".join(filter(None, (note.seat, note.other)))
    return JournalRow(
        id_, actor.guild, journal_id(actor), "", shelf, rank, note.seat, cast, written
    )


def fields_of(row: JournalRow) -> Fields:
    """Return what an undo can restore: the fate, the words, and all of an entry made by hand."""
    written = row.written
    fields = {"fate": written.fate, "words": row.words, "user_id": row.user_id}
    if row.by_hand:
        made = codec.dump(Written(written.note, {}, "", written.channel_id, written.at))
        return fields | {"rank": row.rank, "made": made}
    by, to = (written.names.get(seat, "") for seat in (row.seat, written.note.other))
    return fields | {"by": by, "to": to}


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    row = await journal.get(conn, id_)
    return fields_of(row) if row else {}


async def _restore(conn: AsyncConnection, _: App, actor: Actor, id_: str, fields: Fields) -> None:
    if "fate" not in fields:
        return await journal.remove(conn, [id_])
    row = await journal.get(conn, id_)
    if row is None:
        row = written_by_hand(id_, actor, fields["rank"], codec.load(fields["made"], Written))
        await journal.add(conn, [row])
    if row.written.fate != fields["fate"]:
        row = _with_fate(row, fields["fate"])
    worded = row._replace(words=fields.get("words"), user_id=fields.get("user_id"))
    return await journal.save(conn, worded)


def _tell(before: Fields, after: Fields) -> Fact:
    fields = after if after["fate"] else before
    words = Text(clip(fields["words"] or "", _WORDS_IN_UNDO))
    if "made" in fields:
        what = fact("revert-entry", words=words)
    else:
        what = fact("revert-promise", by=Text(fields["by"]), to=Text(fields["to"]))
    if not (before["fate"] and after["fate"]):
        change = fact("revert-entry-added", added=bool(after["fate"]))
    elif before["fate"] == after["fate"]:
        change = fact("revert-entry-worded")
    else:
        was, now = (Fact(f"journal-fate-{each['fate']}") for each in (before, after))
        change = fact("revert-moved", before=was, after=now)
    return fact("revert-journal", what=what, change=change)


KEEPER = ledger.Keeper("entry", _load, _restore, _tell)
