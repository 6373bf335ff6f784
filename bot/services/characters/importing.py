"""An import between its preview and its saving. It outlasts a restart, and is saved once."""

from itertools import count
from typing import Generic, Literal

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry, Stored, add, fetch, redraw
from bot.storage import characters, codec, pending_imports
from rules.core import limits
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text
from rules.core.step import C
from rules.core.text import fold

Clash = Literal["refuse", "replace", "rename"]
"""What to do about a name that one of the importer's characters already has."""


class PendingImport(Struct, Generic[C], frozen=True, omit_defaults=True):
    sheets: tuple[C, ...] = ()
    left_out: tuple[str, ...] = ()
    typed: str = ""
    """Pasted lines, kept so that they can be corrected."""
    encoding: str = ""


async def keep(app: App, actor: Actor, pending: PendingImport[Character]) -> str:
    id_, document = app.ids(), codec.dump(pending)
    owner = actor.guild, actor.user_id
    await app.db.write(lambda conn: pending_imports.add(conn, id_, *owner, document, app.clock()))
    return id_


async def read(app: App, actor: Actor, id_: str) -> tuple[PendingImport[Character], list[str]]:
    """The import, and which of its names the actor's characters already have."""
    async with app.db.read() as conn:
        pending = _decoded(app, await pending_imports.get(conn, id_, actor.guild, actor.user_id))
        own = await _own(conn, actor)
    return pending, [sheet.name for sheet in pending.sheets if fold(sheet.name) in own]


async def discard(app: App, actor: Actor, id_: str) -> None:
    _decoded(
        app,
        await app.db.write(
            lambda conn: pending_imports.take(conn, id_, actor.guild, actor.user_id)
        ),
    )


async def save(
    app: App, actor: Actor, id_: str, clash: Clash, *, play: bool
) -> list[Stored[Character]]:
    """All of its sheets or none. With `play`, a lone PC becomes the actor's active character."""

    async def work(
        conn: AsyncConnection,
    ) -> tuple[list[Stored[Character]], list[Stored[Character]]]:
        pending = _decoded(app, await pending_imports.take(conn, id_, actor.guild, actor.user_id))
        own = await _own(conn, actor)
        taken = {*own, *(fold(sheet.name) for sheet in pending.sheets)}
        new: list[Character] = []
        replaced = []
        for sheet in pending.sheets:
            namesake = own.get(fold(sheet.name))
            if namesake and clash == "replace":
                replaced.append(await _replace(conn, actor, namesake, sheet))
            else:
                new.append(_renamed(sheet, taken) if namesake and clash == "rename" else sheet)
        saved = [*replaced, *await add(conn, app, actor, new)]
        if play and len(saved) == 1 and not saved[0].entry.npc:
            await characters.activate(conn, actor.user_id, actor.table.channel_id, saved[0].entry)
        return saved, replaced

    saved, replaced = await app.db.write(work)
    for stored in replaced:
        await redraw(app, stored.entry.id)
    return saved


def _decoded(app: App, document: str | None) -> PendingImport[Character]:
    if document is None:
        raise StaleError("error-import-gone", kept=pending_imports.KEPT)
    return codec.load(document, PendingImport[app.games.any_sheet])  # type: ignore[name-defined]


async def _own(conn: AsyncConnection, actor: Actor) -> dict[str, Entry]:
    entries = await characters.entries_of(conn, actor.guild, actor.user_id)
    return {entry.name_key: entry for entry in entries}


async def _replace(
    conn: AsyncConnection, actor: Actor, old: Entry, sheet: Character
) -> Stored[Character]:
    # A running conflict relies on its guests staying what they are.
    held = await fetch(conn, actor, Character, old.id, lock=True)
    if type(held.sheet) is not type(sheet) or held.sheet.npc != sheet.npc:
        raise IllegalError("error-import-unlike", name=Text(sheet.name))
    await characters.save(conn, old.id, sheet)
    return Stored(old._replace(name=sheet.name), sheet)


def _renamed(sheet: Character, taken: set[str]) -> Character:
    endings = (f" ({number})" for number in count(2))
    names = (sheet.name[: limits.NAME - len(end)].rstrip() + end for end in endings)
    name = next(name for name in names if fold(name) not in taken)
    taken.add(fold(name))
    return replace(sheet, name=name)
