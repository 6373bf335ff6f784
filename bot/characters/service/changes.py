"""Making a character, and the one way to change a sheet outside a play."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, places
from bot.characters.queries.characters import Entry, Stored
from bot.characters.service import ledger
from bot.characters.service.lookup import Id, resolve
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Crews
from bot.core.signals import Signal
from rules.core import limits
from rules.core.character import C, Character
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.text import fold

EDITED = fact("why-edited")

CHANGED = Signal[[AsyncConnection, App, Collection[str]]]()
"""Sent with the ids of locked characters whose sheets or owners have changed."""


async def _renamed_crew(
    conn: AsyncConnection, app: App, entry: Entry, before: C, after: C
) -> list[tuple[Stored[C], C]]:
    """Return the PCs in a renamed PC's crew, locked, each with the sheet that it should now have.

    A name may mean someone else at another table, so only those who share a table follow, and
    only if no namesake could be meant there.
    """
    crews = cast("Crews[C] | None", app.games.of(after).crews)
    if crews is None or after.npc or before.name == after.name or not crews.leads(before):
        return []
    name, members = fold(before.name), set()
    for table_id in await characters.tables_of(conn, entry.id):
        here = (each.entry for each in await places.candidates(conn, entry.guild_id, table_id))
        ids = [other.id for other in here if other.game == entry.game and other.id != entry.id]
        sheets = {i: s.sheet for i, s in (await characters.get(conn, type(after), ids)).items()}
        crew = {id_ for id_, sheet in sheets.items() if fold(crews.name(sheet)) == name}
        if not any(crews.leads(sheets[id_]) for id_ in crew):
            members |= crew
    locked = await characters.get(conn, type(after), members, lock=True)
    return [(stored, crews.joined(stored.sheet, after.name)) for stored in locked.values()]


async def add(
    conn: AsyncConnection, app: App, actor: Actor, sheets: Sequence[C]
) -> list[Stored[C]]:
    """Give the actor new characters, within their limit and with names that they do not have."""
    await require_room(conn, actor.guild, actor.user_id, sheets)
    place = actor.guild, actor.table.channel_id, actor.user_id
    return await characters.add_all(conn, *place, {app.ids(): sheet for sheet in sheets})


async def require_room(
    conn: AsyncConnection, guild_id: int, owner_id: int, sheets: Sequence[Character]
) -> None:
    names = [entry.name_key for entry in await characters.entries_of(conn, guild_id, owner_id)]
    if len(names) + len(sheets) > limits.CHARACTERS:
        raise IllegalError("error-too-many-characters", limit=limits.CHARACTERS)
    for sheet in sheets:
        if fold(sheet.name) in names:
            raise IllegalError("error-name-taken", name=Text(sheet.name))
        names.append(fold(sheet.name))


async def create(app: App, actor: Actor, sheet: C) -> Stored[C]:
    async def work(conn: AsyncConnection) -> Stored[C]:
        (stored,) = await add(conn, app, actor, [sheet])
        await adopt(conn, actor, stored.entry)
        await redraw(conn, app, stored.entry.id)
        return stored

    return await app.db.write(work)


async def adopt(conn: AsyncConnection, actor: Actor, entry: Entry) -> None:
    """Make a PC the one that its new owner plays at this table, unless they play another."""
    if entry.npc or entry.owner_id is None:
        return
    table = actor.table.channel_id
    owned = await characters.owned(conn, actor.games.any_sheet, actor.guild, entry.owner_id, table)
    if not any(active and stored.entry.game == entry.game for stored, active in owned):
        await characters.activate(conn, entry.owner_id, table, entry)


@dataclass(frozen=True, slots=True)
class Changed(Stored[C]):
    before: C


async def change(
    app: App,
    actor: Actor,
    game: type[C],
    text: str | None,
    edit: Callable[[C], C],
    why: Fact = EDITED,
) -> Changed[C]:
    """Apply `edit` to the sheet as it is now, so that changes made at once all stay."""

    async def work(conn: AsyncConnection) -> list[Changed[C]]:
        stored = await resolve(conn, actor, game, text, "change", lock=True)
        return await record(conn, app, actor, [_edited(stored, edit)], why)

    (changed,) = await app.db.write(work)
    return changed


async def change_all(
    app: App, actor: Actor, game: type[C], ids: Sequence[str], edit: Callable[[C], C], why: Fact
) -> list[Changed[C]]:
    """Apply `edit` to all of these sheets or none, as one change that /undo reverts as one."""

    async def work(conn: AsyncConnection) -> list[Changed[C]]:
        # In id order, so that two writers cannot deadlock.
        cast = {
            i: await resolve(conn, actor, game, Id(i), "change", lock=True) for i in sorted(ids)
        }
        edited = [_edited(cast[id_], edit) for id_ in dict.fromkeys(ids)]
        return await record(conn, app, actor, edited, why)

    return await app.db.write(work)


def _edited(stored: Stored[C], edit: Callable[[C], C]) -> Changed[C]:
    return Changed(stored.entry, edit(stored.sheet), stored.sheet)


async def record(
    conn: AsyncConnection,
    app: App,
    actor: Actor,
    changed: Sequence[Changed[C]],
    why: Fact,
    joining: str | None = None,
) -> list[Changed[C]]:
    """Save sheets that the caller has locked, as one change."""
    every: dict[str, Changed[Any]] = {one.entry.id: one for one in changed}
    for one in changed:
        for member, sheet in await _renamed_crew(conn, app, one.entry, one.before, one.sheet):
            every.setdefault(member.entry.id, Changed(member.entry, sheet, member.sheet))
    saved = [Changed(await save(conn, one), one.sheet, one.before) for one in every.values()]
    before = {one.entry.id: one.before for one in saved}
    await ledger.record(conn, app, actor, saved, before, why, joining=joining)
    await redraw(conn, app, *before)
    return saved[: len(changed)]


async def save(conn: AsyncConnection, stored: Stored[Character]) -> Entry:
    """Save a sheet, and return its entry as it now is. The given entry may have the old name."""
    name = stored.sheet.name
    if fold(name) != stored.entry.name_key:
        await _require_free_name(conn, stored, name)
    await characters.save(conn, stored.entry.id, stored.sheet)
    return stored.entry._replace(name=name, name_key=fold(name))


async def redraw(conn: AsyncConnection, app: App, *character_ids: str) -> None:
    await CHANGED.send(app.listeners, conn, app, character_ids)


async def _require_free_name(conn: AsyncConnection, stored: Stored[Character], name: str) -> None:
    own = await characters.entries_of(conn, stored.entry.guild_id, stored.entry.owner_id)
    if fold(name) in {entry.name_key for entry in own}:
        raise IllegalError("error-name-taken", name=Text(name))
