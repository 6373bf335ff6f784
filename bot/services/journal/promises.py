"""Settling a promise, and what breaking it does to its maker's sheet."""

from collections.abc import Callable

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Changed, Id
from bot.services.journal import reading
from bot.services.journal.reading import Page
from bot.storage import journal
from bot.storage.journal import Fate, JournalRow
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import fact
from rules.core.step import C


def may_settle(actor: Actor, page: Page, row: JournalRow) -> bool:
    """A GM, or whoever plays either party to it."""
    parties = (page.cast.get(seat) for seat in (row.seat, row.written.note.other))
    return actor.is_gm() or any(entry and entry.owner_id == actor.user_id for entry in parties)


async def settle(app: App, actor: Actor, id_: str, was: str, fate: Fate) -> Page:
    """`was` is the fate that the actor saw, so that two people cannot both settle it."""

    async def work(conn: AsyncConnection) -> Page:
        page = await reading.fetch(conn, actor, id_)
        (row,) = page.rows
        if not may_settle(actor, page, row):
            raise IllegalError("error-promise-not-yours")
        if row.written.fate != was:
            raise StaleError("error-promise-settled")
        written = replace(row.written, fate=fate, asking=fate == "broken")
        row = row._replace(shelf="promises" if fate == "open" else "settled", written=written)
        await journal.save(conn, row)
        return Page([row], page.cast)

    return await app.db.write(work)


async def answer_for(
    app: App, actor: Actor, id_: str, game: type[C], edit: Callable[[C, str], C]
) -> tuple[Page, Changed[C]]:
    """Once for each breaking. `edit` is given the key of what the promise put on the sheet."""

    async def work(conn: AsyncConnection) -> tuple[Page, Changed[C]]:
        page = await reading.fetch(conn, actor, id_)
        (row,) = page.rows
        stored = await characters.resolve(conn, actor, game, Id(row.seat), "change", lock=True)
        if not row.written.asking:
            raise StaleError("error-stale")
        await journal.save(conn, row._replace(written=replace(row.written, asking=False)))
        changed = Changed(stored.entry, edit(stored.sheet, row.written.note.kept_as), stored.sheet)
        await characters.record(conn, app, actor, [changed], fact("why-promise"))
        return page, changed

    page, changed = await app.db.write(work)
    await characters.redraw(app, changed.entry.id)
    return page, changed
