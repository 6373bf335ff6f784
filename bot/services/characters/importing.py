"""An import between its preview and its saving. It outlasts a restart, and is saved once."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.imports.cells import Doubt
from bot.imports.npcs import renamed
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Changed, Entry, Stored, add, portraits, record, redraw
from bot.services.characters.changing import adopt
from bot.services.party import screens
from bot.storage import characters, codec, pending_imports
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Text, fact
from rules.core.step import C
from rules.core.text import fold

Clash = Literal["refuse", "update", "replace", "rename"]
"""What to do about a name that is already here."""

Updaters = Mapping[type[Character], Callable[[Character, Character], Character]]


class PendingImport(Struct, Generic[C], frozen=True, omit_defaults=True):
    sheets: tuple[C, ...] = ()
    left_out: tuple[str, ...] = ()
    typed: str = ""
    """Pasted lines, kept so that they can be corrected."""
    encoding: str = ""
    faults: tuple[Fact, ...] = ()
    doubt: Doubt | None = None
    otherwise: tuple[C, ...] = ()
    """The sheets, if the doubt is settled the other way."""
    portrait: bytes = b""


class Namesakes(NamedTuple):
    """By folded name."""

    ours: dict[str, Entry]
    """The importer's own, and those of the tables where they are a GM."""
    theirs: dict[str, Entry]
    """Other players', which a cast would otherwise double."""


async def keep(app: App, actor: Actor, pending: PendingImport[Character]) -> str:
    id_, document = app.ids(), codec.dump(pending)
    owner = actor.guild, actor.user_id
    await app.db.write(lambda conn: pending_imports.add(conn, id_, *owner, document, app.clock()))
    return id_


async def read(app: App, actor: Actor, id_: str) -> tuple[PendingImport[Character], Namesakes]:
    async with app.db.read() as conn:
        pending = _decoded(app, await pending_imports.get(conn, id_, actor.guild, actor.user_id))
        return pending, await _namesakes(conn, actor, pending.sheets)


async def discard(app: App, actor: Actor, id_: str) -> PendingImport[Character]:
    owner = actor.guild, actor.user_id
    return _decoded(app, await app.db.write(lambda conn: pending_imports.take(conn, id_, *owner)))


async def save(
    app: App, actor: Actor, id_: str, clash: Clash, updaters: Updaters, *, play: bool
) -> list[Stored[Character]]:
    """All of its sheets or none. With `play`, a lone PC of the actor's is then theirs to play."""

    async def work(
        conn: AsyncConnection,
    ) -> tuple[list[Stored[Character]], list[Changed[Character]]]:
        pending = _decoded(app, await pending_imports.take(conn, id_, actor.guild, actor.user_id))
        ours, theirs = await _namesakes(conn, actor, pending.sheets)
        own = await characters.entries_of(conn, actor.guild, actor.user_id)
        taken = {*(entry.name_key for entry in own), *(fold(s.name) for s in pending.sheets)}
        ids = [entry.id for entry in ours.values() if clash in ("update", "replace")]
        held = await characters.get(conn, app.games.any_sheet, ids, lock=True)
        new: list[Character] = []
        changed: list[Changed[Character]] = []
        for sheet in pending.sheets:
            namesake = ours.get(fold(sheet.name)) or theirs.get(fold(sheet.name))
            if namesake is None:
                new.append(sheet)
            elif namesake.id in held:
                # One that a player has claimed since the preview is never overwritten whole.
                whole = clash == "replace" and namesake.owner_id == actor.user_id
                old = held[namesake.id]
                changed.append(_changed(old, sheet, None if whole else updaters))
            elif clash == "rename":
                new.append(renamed(sheet, taken, " ({})", 2))
            elif clash == "refuse":
                raise IllegalError("error-name-taken", name=Text(sheet.name))
        changed = await record(conn, app, actor, changed, fact("why-imported"))
        saved: list[Stored[Character]] = [*changed, *await add(conn, app, actor, new)]
        lone = saved[0].entry if len(saved) == 1 else None
        if lone and pending.portrait:
            saved = [await portraits.store(conn, saved[0], pending.portrait)]
        if play and lone and not lone.npc and lone.owner_id == actor.user_id:
            await adopt(conn, actor, lone)
        return saved, changed

    saved, changed = await app.db.write(work)
    for stored in changed:
        await redraw(app, stored.entry.id)
    await screens.redraw(app, actor.guild)
    return saved


def _decoded(app: App, document: str | None) -> PendingImport[Character]:
    if document is None:
        raise StaleError("error-import-gone", kept=pending_imports.KEPT)
    return codec.load(document, PendingImport[app.games.any_sheet])  # type: ignore[name-defined]


async def _namesakes(conn: AsyncConnection, actor: Actor, sheets: Sequence[Character]) -> Namesakes:
    wanted = {fold(sheet.name): sheet for sheet in sheets}
    entries = [e for e in await characters.entries(conn, actor.guild) if e.name_key in wanted]
    table = actor.table.channel_id
    # The last of a name wins: the importer's own, or else the one made at this table.
    entries.sort(key=lambda entry: (entry.owner_id == actor.user_id, entry.channel_id == table))
    found = Namesakes({}, {})
    for entry in entries:
        sheet = wanted[entry.name_key]
        alike = (entry.game, entry.npc) == (characters.game_of(sheet), sheet.npc)
        if entry.owner_id == actor.user_id or (alike and actor.is_gm(entry.channel_id)):
            found.ours[entry.name_key] = entry
        elif alike and not entry.npc and entry.channel_id == table and len(sheets) > 1:
            found.theirs[entry.name_key] = entry
    return found


def _changed(
    old: Stored[Character], sheet: Character, updaters: Updaters | None
) -> Changed[Character]:
    # A running conflict relies on its guests staying what they are.
    if type(old.sheet) is not type(sheet) or old.sheet.npc != sheet.npc:
        raise IllegalError("error-import-unlike", name=Text(sheet.name))
    if updaters is None:
        sheet = replace(sheet, gm_notes=sheet.gm_notes or old.sheet.gm_notes)
    else:
        # What the file says nothing about stays as it is.
        blank = asdict(type(sheet)(name=""))
        said = {key: value for key, value in asdict(sheet).items() if value != blank[key]}
        sheet = updaters[type(sheet)](old.sheet, replace(old.sheet, **said))
    return Changed(old.entry, sheet, old.sheet)
