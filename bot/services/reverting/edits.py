"""Undoing a change that was made to sheets outside any play."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import changing, finding
from bot.services.plays.undo import Edits
from bot.services.reverting.restoring import Restoring, restoring
from bot.storage import characters, edits
from bot.storage.characters import Stored
from bot.storage.edits import EditRow
from rules.core.errors import StaleError

_SEARCHED = 100


@dataclass(frozen=True, slots=True)
class UndoableEdit:
    rows: list[EditRow]
    restoring: Restoring
    gm: bool

    @property
    def row(self) -> EditRow:
        """For what all its rows share."""
        return self.rows[0]


async def _open(
    conn: AsyncConnection, actor: Actor, id_: str, choice: Edits = "", *, lock: bool = False
) -> UndoableEdit | None:
    """If it still stands, and the actor made it or is its GM."""
    rows = [row for row in await edits.get(conn, id_) if not row.undone]
    changes = [change for row in rows for change in row.edit.changes]
    if not changes or rows[0].channel_id != actor.channel_id:
        return None
    ids = [row.character_id for row in rows]
    cast = await characters.get(conn, actor.games.any_sheet, ids, lock=lock)
    entries = sorted((stored.entry for stored in cast.values()), key=lambda e: e.name_key)
    if await finding.allowed(conn, actor, entries, "see") != entries:
        return None
    # A gift changes a sheet that is not its giver's to change, so one sheet is enough.
    mine = rows[0].user_id == actor.user_id and await finding.allowed(
        conn, actor, entries, "change"
    )
    if not (mine or actor.is_gm()):
        return None
    ordered = {entry.id: cast[entry.id] for entry in entries}
    return UndoableEdit(rows, restoring(ordered, changes, choice), actor.is_gm())


async def latest(conn: AsyncConnection, actor: Actor) -> UndoableEdit | None:
    whose = None if actor.is_gm() else actor.user_id
    for id_ in await edits.standing(
        conn, actor.table.channel_id, actor.channel_id, whose, _SEARCHED
    ):
        if found := await _open(conn, actor, id_):
            return found
    return None


async def revert(app: App, actor: Actor, id_: str, choice: Edits) -> UndoableEdit:
    async def work(conn: AsyncConnection) -> UndoableEdit:
        found = await _open(conn, actor, id_, choice, lock=True)
        if found is None:
            raise StaleError("error-revert-gone")
        found.restoring.require_settled(choice, gm=found.gm)
        for seat, sheet in found.restoring.sheets.items():
            await changing.save(conn, Stored(found.restoring.cast[seat].entry, sheet))
        await edits.mark_undone(conn, [id_])
        return found

    undone = await app.db.write(work)
    for seat in undone.restoring.sheets:
        await changing.redraw(app, seat)
    return undone
