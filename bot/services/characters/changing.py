"""Making a character, and the one way to change a sheet outside a play."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import recording
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters.finding import Id, resolve
from bot.services.plays.refreshing import refresh
from bot.storage import characters, posts
from bot.storage.characters import Entry, Stored
from rules.core import limits
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.step import C
from rules.core.text import fold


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
        return stored

    stored = await app.db.write(work)
    await redraw(app, stored.entry.id)
    return stored


async def adopt(conn: AsyncConnection, actor: Actor, entry: Entry) -> None:
    """A PC that is new to its owner is the one they play at this table, unless another is."""
    if entry.npc or entry.owner_id is None:
        return
    table = actor.table.channel_id
    owned = await characters.owned(conn, actor.games.any_sheet, actor.guild, entry.owner_id, table)
    if not any(active and stored.entry.game == entry.game for stored, active in owned):
        await characters.activate(conn, entry.owner_id, table, entry)


@dataclass(frozen=True, slots=True)
class Changed(Stored[C]):
    before: C


EDITED = fact("why-edited")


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
    await redraw(app, changed.entry.id)
    return changed


async def change_all(
    app: App, actor: Actor, game: type[C], ids: Sequence[str], edit: Callable[[C], C], why: Fact
) -> list[Changed[C]]:
    """All of them or none, as one change that /undo reverts as one."""

    async def work(conn: AsyncConnection) -> list[Changed[C]]:
        # In id order, so that two writers cannot deadlock.
        cast = {
            i: await resolve(conn, actor, game, Id(i), "change", lock=True) for i in sorted(ids)
        }
        edited = [_edited(cast[id_], edit) for id_ in dict.fromkeys(ids)]
        return await record(conn, app, actor, edited, why)

    changed = await app.db.write(work)
    for one in changed:
        await redraw(app, one.entry.id)
    return changed


def _edited(stored: Stored[C], edit: Callable[[C], C]) -> Changed[C]:
    return Changed(stored.entry, edit(stored.sheet), stored.sheet)


async def record(
    conn: AsyncConnection, app: App, actor: Actor, changed: Sequence[Changed[C]], why: Fact
) -> list[Changed[C]]:
    """Save sheets that the caller has locked, as one change. The caller then redraws each."""
    saved = [Changed(await save(conn, one), one.sheet, one.before) for one in changed]
    before = {one.entry.id: one.before for one in changed}
    await recording.record(conn, app, actor, saved, before, why)
    # If a crash comes before the redraw, the sweep still finds what shows the old sheets.
    for id_ in before:
        await posts.touch_showing(conn, id_)
    return saved


async def save(conn: AsyncConnection, stored: Stored[Character]) -> Entry:
    """Its entry may still have its old name. Returns the entry as it now is."""
    name = stored.sheet.name
    if fold(name) != stored.entry.name_key:
        await _require_free_name(conn, stored, name)
    await characters.save(conn, stored.entry.id, stored.sheet)
    return stored.entry._replace(name=name, name_key=fold(name))


async def redraw(app: App, character_id: str) -> None:
    """Judge again the conflicts that seat this character, and redraw whatever shows it."""

    async def work(conn: AsyncConnection) -> Sequence[str]:
        return await refresh(conn, app, await posts.touch_showing(conn, character_id))

    # Apart from the sheet's own write, which must not lock a play's rows after a character's.
    for play_id in await app.db.write(work):
        app.wake(play_id)


async def _require_free_name(conn: AsyncConnection, stored: Stored[Character], name: str) -> None:
    own = await characters.entries_of(conn, stored.entry.guild_id, stored.entry.owner_id)
    if fold(name) in {entry.name_key for entry in own}:
        raise IllegalError("error-name-taken", name=Text(name))
