"""The characters that an import made. Undoing it deletes those that nobody has used since."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.characters import Stored
from bot.characters.service import changes, ledger, roster
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from rules.core.character import Character
from rules.core.facts import fact

_UNUSED: Fields = {"unused": True}


async def add(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    pictured: Sequence[tuple[Character, bytes]],
    edit_id: str,
) -> list[Stored[Character]]:
    """Make characters as a part of an import's edit, each with its portrait if it has one."""
    added = await changes.add(conn, app, actor, [sheet for sheet, _ in pictured])
    entries = [stored.entry for stored in added]
    await ledger.record_imported(conn, app, actor, KEEPER, entries, _UNUSED, edit_id)
    for entry, (_, image) in zip(entries, pictured, strict=True):
        if image:
            await characters.put_image(conn, entry.id, image, actor.interaction_id)
    return added


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    return _UNUSED if await edits.is_last_use(conn, KEEPER.subject(id_)) else {}


async def _delete(conn: AsyncConnection, app: App, _actor: Actor, id_: str, _: Fields) -> None:
    (entry,) = (await characters.entries_by_id(conn, [id_])).values()
    await roster.remove(conn, app, entry)


KEEPER = ledger.Keeper("newcomer", _load, _delete, lambda *_: fact("edit-made"))
