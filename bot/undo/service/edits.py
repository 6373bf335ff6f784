"""Undoing what was done outside any play: to sheets, a clock, a portrait or a promise."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.characters import Stored
from bot.characters.queries.edits import EditRow
from bot.characters.service import changes, lookup, newcomers
from bot.characters.service.audiences import of_edit
from bot.characters.service.ledger import IMPORTED, sheet_line
from bot.core.actor import Actor
from bot.core.app import App
from bot.undo.service.things import Part, Thing, keeper_of, kept_line
from rules.core.character import Character
from rules.core.facts import Item, fact, many


@dataclass(kw_only=True)
class Edited(Thing):
    async def take_back(
        self, conn: AsyncConnection, app: App, actor: Actor, sheets: dict[str, Character]
    ) -> None:
        for seat, sheet in sheets.items():
            await changes.save(conn, Stored(self.cast[seat].entry, sheet))
        await changes.redraw(conn, app, *sheets)


async def things(
    conn: AsyncConnection, app: App, actor: Actor, id_: str, *, lock: bool
) -> list[Thing]:
    """Returns this edit, if it still stands here and the actor made it or is its GM."""
    rows = [
        row
        for row in await edits.get(conn, id_)
        if not (row.undone or row.play_id or row.edit.name)
    ]
    ids = [row.character_id for row in rows if row.character_id]
    cast = await characters.get(conn, actor.games.any_sheet, ids, lock=lock)
    entries = [stored.entry for stored in cast.values()]
    of = {row: cast[row.character_id].entry if row.character_id else None for row in rows}
    audiences = [of_edit(row, entry) for row, entry in of.items()]
    if not all(a.admits(actor) and a.channel_id == actor.channel_id for a in audiences):
        return []
    # A gift changes a sheet that is not its giver's to change, so one sheet is enough.
    theirs = not entries or await lookup.allowed(conn, actor, entries, "change")
    mine = [row.user_id == actor.user_id for row in rows]
    # So is a journal entry, if the sheet only followed it and nobody else had a hand in that.
    followed = all(mine) and None in of.values()
    if not (followed or (theirs and (any(mine) or actor.is_gm()))):
        return []

    rows.sort(key=lambda row: (row.made, entry.name if (entry := of[row]) else ""))
    lines = {row: line for row in rows if (line := await _line(conn, app, row, cast))}
    parts = [Part(id_, row.made, change) for row in lines for change in row.edit.changes]
    if not parts:
        return []
    last, (first, *rest) = rows[-1], lines.values()
    # A clock's or a session's own line already says why it changed.
    label: Item = many((first, last.edit.why if cast or rest else None), "dots")
    if rest and last.edit.why == IMPORTED:
        label, rest = fact("revert-import", count=len(lines)), [first, *rest]
    going = [row in lines for row in rows if keeper_of(app, row.subject)[0] is newcomers.KEEPER]
    aloud = any(one.told_aloud(actor) for one in audiences)
    edited = Edited(
        key=f"e{id_}.{len(lines)}",
        made=last.made,
        user_id=last.user_id,
        label=label,
        details=rest,
        warning=fact("revert-newcomers", go=sum(going), stay=going.count(False)) if going else None,
        parts=parts,
        cast=cast,
        notice=last.edit.why if aloud else None,
    )
    return [edited]


async def _line(
    conn: AsyncConnection, app: App, row: EditRow, cast: dict[str, Stored[Character]]
) -> Item | None:
    """Returns what a row did, or None if what it did it to has gone."""
    keeper, id_ = keeper_of(app, row.subject)
    line = await kept_line(conn, app, row) if keeper else None
    if not keeper or (line and row.character_id):
        return sheet_line(cast[id_].sheet.name, row.edit.what)
    return line
