"""The notes and promises that people write in the journal themselves."""

from collections.abc import Callable
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import edits
from bot.characters.service import Changed, Entry, ledger
from bot.core.actor import Actor
from bot.core.app import App
from bot.party.service import members
from bot.plays.service.news import Teller
from bot.story.queries import journal
from bot.story.queries.journal import JournalRow, Written
from bot.story.service.entries import parts_of
from bot.story.service.journal import (
    KEEPER,
    Page,
    fetch,
    fields_of,
    may_settle,
    with_cast,
    written_by_hand,
)
from rules.core import limits
from rules.core.character import C, Character
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact, lines
from rules.core.game import Note

MOST_BY_HAND = 5000
Wording = Callable[[C, JournalRow, str], C]
"""Returns a sheet on which what a promise put there has new words."""


async def parties(app: App, actor: Actor) -> list[Entry]:
    """Return the PCs who can be named as making a promise, or as being owed one."""
    async with app.db.read() as conn:
        return (await members.entries(conn, actor.guild, actor.table))[: limits.PARTY]


async def add_note(app: App, actor: Actor, words: str, tell: Teller[Page]) -> JournalRow:
    return await _add(app, actor, Note("note", "", lines()), words, tell)


async def add_promise(
    app: App, actor: Actor, words: str, by: str, to: str, tell: Teller[Page]
) -> JournalRow:
    """Add a promise. Either party is a PC's id, or empty for someone who is named in the words."""
    if by and by == to:
        raise IllegalError("error-promise-to-self")
    if by and to:
        line = fact("journal-promise", who=Who(by), other=Who(to))
    elif by or to:
        line = fact("journal-promise-one", who=Who(by or to), owes=bool(by))
    else:
        line = fact("journal-promise-nameless")
    return await _add(app, actor, Note("promise", "", line, by, to), words, tell)


async def _add(app: App, actor: Actor, note: Note, words: str, tell: Teller[Page]) -> JournalRow:
    # No names are copied in, so a character who is erased leaves none behind.
    written = Written(note, {}, "", actor.channel_id, int(app.clock()))
    row = written_by_hand(app.ids(), actor, f"{actor.interaction_id:020}0000", written)
    row = row._replace(user_id=actor.user_id, words=words)

    async def work(conn: AsyncConnection) -> JournalRow:
        if await journal.count_by_hand(conn, row.table_id) >= MOST_BY_HAND:
            raise IllegalError("error-journal-full", limit=MOST_BY_HAND)
        await journal.add(conn, [row])
        await ledger.record_kept(conn, app, actor, KEEPER, row.id, {}, fact("why-entry-added"))
        await tell(conn, await with_cast(conn, [row]))
        return row

    return await app.db.write(work)


def may_word(actor: Actor, page: Page, row: JournalRow) -> bool:
    """Whether the words are the actor's own, or they may settle a promise that has none."""
    if row.words:
        return row.user_id == actor.user_id
    spoken = any(isinstance(part, Text) for part in parts_of(row.written.note.text))
    return not spoken and may_settle(actor, page, row)


def may_remove(actor: Actor, row: JournalRow) -> bool:
    """Whether the entry was added by hand, and the actor wrote it or is a GM."""
    return row.by_hand and (row.user_id == actor.user_id or actor.is_gm())


def require_wording(actor: Actor, page: Page) -> JournalRow:
    """Return a page's one entry, if the actor may word it."""
    (row,) = page.rows
    if not may_word(actor, page, row):
        raise IllegalError("error-entry-not-yours")
    return row


async def word(
    app: App, actor: Actor, id_: str, words: str, onto: Wording[Any], tell: Teller[Page]
) -> None:
    """Give an entry its words, unless those are the words that it had.

    What a promise put on a PC's sheet is worded with it, and both are one thing to undo.
    """

    async def work(conn: AsyncConnection) -> None:
        page = await fetch(conn, actor, id_)
        row = require_wording(actor, page)
        if row.words == words:
            return
        worded = row._replace(user_id=actor.user_id, words=words)
        await journal.save(conn, worded)
        why, edit, maker = fact("why-entry-worded"), app.ids(), page.cast.get(row.seat)
        await ledger.record_kept(conn, app, actor, KEEPER, id_, fields_of(row), why, joining=edit)
        if maker and not maker.npc and row.written.note.kept_as:
            old = (await characters.fetch(conn, actor, Character, maker.id, lock=True)).sheet
            if (new := onto(old, row, words)) != old:
                await characters.record(conn, app, actor, [Changed(maker, new, old)], why, edit)
                await edits.note_author(conn, maker, words, actor.user_id)
        await tell(conn, Page([worded], page.cast))

    await app.db.write(work)


async def remove(app: App, actor: Actor, id_: str, tell: Teller[JournalRow]) -> JournalRow:
    async def work(conn: AsyncConnection) -> JournalRow:
        (row,) = (await fetch(conn, actor, id_)).rows
        if not may_remove(actor, row):
            raise IllegalError("error-entry-not-yours")
        await journal.remove(conn, [id_])
        why = fact("why-entry-removed")
        await ledger.record_kept(conn, app, actor, KEEPER, id_, fields_of(row), why)
        await tell(conn, row)
        return row

    return await app.db.write(work)
