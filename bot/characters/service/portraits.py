"""A character's uploaded portrait.

An upload clears the sheet's portrait address. So an address that is there is newer, and it wins.
"""

from base64 import b64decode
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters
from bot.characters.service import Changed, Entry, Id, Stored, ledger, record, resolve
from bot.characters.service.changes import EDITED
from bot.characters.service.entries import Fields, fields_of
from bot.core import sandbox
from bot.core.actor import Actor
from bot.core.app import App
from rules.core.character import Character
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, fact

MOST_MIB = 16
MEDIA_TYPE = "image/webp"


async def images(app: App, cast: Iterable[Stored[Character]]) -> dict[str, bytes]:
    """Return the uploads that these characters show, as small WebP files by character id."""
    ids = [stored.entry.id for stored in cast if not stored.sheet.portrait]
    async with app.db.read() as conn:
        return await characters.images(conn, ids)


async def image(app: App, stored: Stored[Character]) -> bytes | None:
    return (await images(app, [stored])).get(stored.entry.id)


async def put(app: App, actor: Actor, id_: Id, shrunk: bytes | None) -> Stored[Character]:
    """Set a character's portrait. With no picture, the character is left with neither kind."""

    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await resolve(conn, actor, Character, id_, "change", lock=True)
        cleared = Changed(stored.entry, replace(stored.sheet, portrait=""), stored.sheet)
        await record(conn, app, actor, [cleared], EDITED, edit_id := app.ids())
        await swap(conn, app, actor, stored.entry, shrunk, EDITED, edit_id)
        return cleared

    return await app.db.write(work)


async def swap(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    entry: Entry,
    shrunk: bytes | None,
    why: Fact,
    edit_id: str,
) -> None:
    """Replace an upload, as a part of this edit."""
    before = await _load(conn, entry.id)
    await characters.put_image(conn, entry.id, shrunk, actor.interaction_id)
    await ledger.record_kept(conn, app, actor, KEEPER, entry.id, before, why, entry, edit_id)


async def _load(conn: AsyncConnection, id_: str) -> Fields:
    return fields_of({"image": (await characters.images(conn, [id_])).get(id_)})


async def _restore(
    conn: AsyncConnection, _app: App, actor: Actor, id_: str, fields: Fields
) -> None:
    await characters.put_image(
        conn, id_, b64decode(fields.get("image") or ""), actor.interaction_id
    )


KEEPER = ledger.Keeper("portrait", _load, _restore, lambda *_: fact("edit-portrait"))


def require_size(size: int) -> None:
    if size > MOST_MIB * 2**20:
        raise IllegalError("error-portrait-bytes", limit=MOST_MIB)


def shrink(data: bytes) -> bytes:
    """Return an upright WebP with no metadata. This blocks, so call it in a thread."""
    require_size(len(data))
    try:
        written = sandbox.run(Path(__file__).with_name("thumbnail.py"), data)
    except sandbox.TooCostly:
        raise IllegalError("error-portrait-costly") from None
    except sandbox.Unreadable:
        raise MalformedError("error-portrait-unreadable") from None
    if written.isdigit():
        raise IllegalError("error-portrait-pixels", limit=int(written))
    return written
