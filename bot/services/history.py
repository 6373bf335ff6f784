"""The latest changes to sheets, for those who may read them."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import characters as stored_characters
from bot.storage import edits
from bot.storage.edits import EditRow
from rules.core.character import Character

__all__ = ["EditRow"]

SHOWN = 10
_SEARCHED = 100


class Logged(NamedTuple):
    entry: characters.Entry
    row: EditRow


async def _named(conn: AsyncConnection, app: App, rows: Sequence[EditRow]) -> list[Logged]:
    cast = await stored_characters.get(conn, app.games.any_sheet, {r.character_id for r in rows})
    return [Logged(cast[r.character_id].entry, r) for r in rows if r.character_id in cast]


async def changes(app: App, actor: Actor, character: str | None) -> list[Logged]:
    """A character's wherever they were made, or else this table's. An NPC's are for its GMs."""
    async with app.db.read() as conn:
        if character:
            stored = await characters.resolve(conn, actor, Character, character, "see")
            rows = await edits.of_character(conn, stored.entry.id, SHOWN)
        else:
            rows = await edits.at_table(conn, actor.table.channel_id, _SEARCHED)
        found = await _named(conn, app, rows)
    return [f for f in found if not f.entry.npc or characters.reads_gm_notes(actor, f.entry)][
        :SHOWN
    ]


async def to_announce(app: App, actor: Actor) -> list[Logged]:
    """What this interaction has done to other people's PCs."""
    async with app.db.read() as conn:
        return await _named(
            conn, app, await edits.made_by(conn, actor.interaction_id, actor.meddled)
        )
