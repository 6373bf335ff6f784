"""A character's uploaded portrait.

An upload clears the sheet's portrait address. So an address that is there is newer, and it wins.
"""

from collections.abc import Iterable

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import recording
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Id, Stored, resolve
from bot.storage import characters, portraits
from rules.core.character import Character
from rules.core.facts import fact


async def images(app: App, cast: Iterable[Stored[Character]]) -> dict[str, bytes]:
    """Small WebP files, by character id, for those who show an upload."""
    ids = [stored.entry.id for stored in cast if not stored.sheet.portrait]
    async with app.db.read() as conn:
        return await portraits.get(conn, ids)


async def image(app: App, stored: Stored[Character]) -> bytes | None:
    return (await images(app, [stored])).get(stored.entry.id)


async def put(app: App, actor: Actor, id_: Id, shrunk: bytes | None) -> Stored[Character]:
    """With no picture, the character is left with no portrait of either kind."""

    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await resolve(conn, actor, Character, id_, "change", lock=True)
        await recording.remark(conn, app, actor, stored.entry, fact("edit-portrait"))
        return await store(conn, stored, shrunk)

    return await app.db.write(work)


async def store(
    conn: AsyncConnection, stored: Stored[Character], shrunk: bytes | None
) -> Stored[Character]:
    sheet = replace(stored.sheet, portrait="")
    await characters.save(conn, stored.entry.id, sheet)
    await portraits.put(conn, stored.entry.id, shrunk)
    return Stored(stored.entry, sheet)
