"""The characters that an import made. Undoing it deletes those that nobody has used since."""

from collections.abc import Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits
from bot.characters.queries.characters import Stored
from bot.characters.service import ledger, roster
from bot.characters.service.entries import Fields
from bot.core.actor import Actor
from bot.core.app import App
from rules.core.character import Character
from rules.core.facts import fact

_UNUSED: Fields = {"unused": True}


async def record(
    conn: AsyncConnection, app: App, actor: Actor, made: Iterable[Stored[Character]], edit_id: str
) -> None:
    entries = [stored.entry for stored in made]
    await ledger.record_imported(conn, app, actor, KEEPER, entries, _UNUSED, edit_id)


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    return _UNUSED if await edits.is_last_use(conn, KEEPER.subject(id_)) else {}


async def _delete(conn: AsyncConnection, app: App, _actor: Actor, id_: str, _: Fields) -> None:
    (entry,) = (await characters.entries_by_id(conn, [id_])).values()
    await roster.remove(conn, app, entry)


KEEPER = ledger.Keeper("newcomer", _load, _delete, lambda *_: fact("edit-made"))
