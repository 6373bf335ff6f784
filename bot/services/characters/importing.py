"""Saves a previewed import, once, beside or over the characters that are already here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple

from msgspec import json
from msgspec.structs import asdict, replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.imports.npcs import renamed
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Changed, Entry, Stored, add, drafts, portraits, record, redraw
from bot.services.characters.changing import adopt, require_room
from bot.services.characters.drafts import PendingImport
from bot.services.party import screens
from bot.storage import characters, pending_imports
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact
from rules.core.text import fold

Clash = Literal["refuse", "update", "replace", "rename"]
"""What to do about a name that is already here."""

Updaters = Mapping[type[Character], Callable[[Character, Character], Character]]


_UPDATE_COST = 4
"""An update also compares and records, so a write holds this many times fewer."""

_Job = tuple[Character, Entry | None]
"""A sheet, and the character that it corrects."""


class Namesakes(NamedTuple):
    """By folded name."""

    ours: dict[str, Entry]
    """The importer's own, and those of the tables where they are a GM."""
    theirs: dict[str, Entry]
    """Other players', which a cast would otherwise double."""


async def read(app: App, actor: Actor, id_: str) -> tuple[PendingImport[Character], Namesakes]:
    pending = await drafts.read(app, actor, id_)
    async with app.db.read() as conn:
        return pending, await _namesakes(conn, actor, pending.sheets)


async def save(
    app: App, actor: Actor, id_: str, clash: Clash, updaters: Updaters, *, play: bool
) -> list[Stored[Character]]:
    """With `play`, a lone PC of the actor's is then theirs to play.

    The first write refuses all of it or none. Only a very large import needs any more.
    """
    pending, namesakes = await read(app, actor, id_)
    ids = [entry.id for entry in namesakes.ours.values()]
    async with app.db.read() as conn:
        held = await pending_imports.sizes(conn, ids)
    sizes = {sheet.name: len(json.encode(sheet)) async for sheet in app.pacer.each(pending.sheets)}

    corrected: set[str] = set()

    def weighed(job: _Job) -> tuple[_Job, int]:
        size = sizes.get(job[0].name) or max(sizes.values())
        return job, _UPDATE_COST * (size + held.get(job[1].id, 0)) if job[1] else size

    async def begin(conn: AsyncConnection) -> tuple[list[Stored[Character]], list[list[_Job]]]:
        drafts.present(await pending_imports.take(conn, id_, actor.guild, actor.user_id))
        first, *rest = drafts.batched(map(weighed, await _plan(conn, actor, pending.sheets, clash)))
        saved = await write(first, conn)
        lone = saved[0].entry if len(saved) == 1 and not rest else None
        if lone and pending.portrait:
            saved = [await portraits.store(conn, saved[0], pending.portrait)]
        if play and lone and not lone.npc and lone.owner_id == actor.user_id:
            await adopt(conn, actor, lone)
        return saved, rest

    async def write(jobs: list[_Job], conn: AsyncConnection) -> list[Stored[Character]]:
        wanted = {entry.id: sheet for sheet, entry in jobs if entry}
        changed = []
        for old in (await characters.get(conn, app.games.any_sheet, wanted, lock=True)).values():
            # One that a player has claimed since the preview is never overwritten whole.
            whole = clash == "replace" and old.entry.owner_id == actor.user_id
            changed.append(_changed(old, wanted[old.entry.id], None if whole else updaters))
        corrected.update(wanted)
        changed = await record(conn, app, actor, changed, fact("why-imported"))
        return [*changed, *await add(conn, app, actor, [s for s, entry in jobs if not entry])]

    saved, rest = await app.db.write(begin)
    async for jobs in app.pacer.each(rest):
        saved += await app.db.write(partial(write, jobs))
    async for character_id in app.pacer.each(corrected):
        await redraw(app, character_id)
    await screens.redraw(app, actor.guild)
    await drafts.sweep(app, actor)
    return saved


async def _plan(
    conn: AsyncConnection, actor: Actor, sheets: Sequence[Character], clash: Clash
) -> list[_Job]:
    ours, theirs = await _namesakes(conn, actor, sheets)
    own = await characters.entries_of(conn, actor.guild, actor.user_id)
    taken = {*(entry.name_key for entry in own), *(fold(sheet.name) for sheet in sheets)}
    jobs: list[_Job] = []
    for sheet in sheets:
        key = fold(sheet.name)
        if key not in ours and key not in theirs:
            jobs.append((sheet, None))
        elif clash == "rename":
            jobs.append((renamed(sheet, taken, " ({})", 2), None))
        elif clash == "refuse":
            raise IllegalError("error-name-taken", name=Text(sheet.name))
        elif entry := ours.get(key):
            # A running conflict relies on its guests staying what they are.
            if (entry.game, entry.npc) != (characters.game_of(sheet), sheet.npc):
                raise IllegalError("error-import-unlike", name=Text(sheet.name))
            jobs.append((sheet, entry))
    await require_room(conn, actor.guild, actor.user_id, [s for s, entry in jobs if not entry])
    return jobs


async def _namesakes(conn: AsyncConnection, actor: Actor, sheets: Sequence[Character]) -> Namesakes:
    wanted = {fold(sheet.name): sheet for sheet in sheets}
    entries = await characters.entries_named(conn, actor.guild, list(wanted))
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
    if updaters is None:
        sheet = replace(sheet, gm_notes=sheet.gm_notes or old.sheet.gm_notes)
    else:
        # What the file says nothing about stays as it is.
        blank = asdict(type(sheet)(name=""))
        said = {key: value for key, value in asdict(sheet).items() if value != blank[key]}
        sheet = updaters[type(sheet)](old.sheet, replace(old.sheet, **said))
    return Changed(old.entry, sheet, old.sheet)
