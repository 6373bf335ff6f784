"""Which character is meant, who may touch it, and the one way to change a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.terms import near
from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import characters, posts
from bot.storage.characters import Entry, Stored, game_of
from rules.core import limits
from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, StaleError
from rules.core.facts import Text, many
from rules.core.step import C
from rules.core.typed import fold

__all__ = ["Entry", "Stored"]

T = TypeVar("T")

Need = Literal["see", "change"]

LABEL_JOINT = " · "
"""Separates a name from the rest of its autocomplete label."""


class Id(str):
    """A character's id from a button, which can never be mistaken for a typed name."""


def may_change(actor: Actor, entry: Entry) -> bool:
    return entry.owner_id == actor.user_id or actor.is_gm(entry.channel_id if entry.npc else None)


def may(actor: Actor, entry: Entry, need: Need) -> bool:
    return (need == "see" and not entry.npc) or may_change(actor, entry)


def pick(actor: Actor, entries: Sequence[Entry], text: str) -> Entry:
    """Take an id, a name, a suggestion's label, or whole words of just one name."""
    key = fold(text)
    bare, wanted = key.rpartition(LABEL_JOINT)[0], set(key.split())
    tests: tuple[Callable[[Entry], bool], ...] = (
        lambda entry: entry.id == text,
        lambda entry: entry.name_key == key,
        lambda entry: entry.name_key == bare,
        lambda entry: bool(wanted) and wanted <= set(entry.name_key.split()),
    )
    for test in tests:
        found = list(filter(test, entries))
        if len({entry.name_key for entry in found}) == 1:
            # Namesakes: one's own comes first, then the one made at this table.
            found = [e for e in found if e.owner_id == actor.user_id] or found
            found = [e for e in found if e.channel_id == actor.table.channel_id] or found
        if len(found) == 1:
            return found[0]
        if found:
            names = many(Text(entry.name) for entry in found[:10])
            raise AmbiguousError("error-character-ambiguous", text=Text(text[:100]), names=names)
    names = near(text, (entry.name for entry in entries))
    raise IllegalError(
        "error-character-unknown", text=Text(text[:100]), names=names, near=bool(names.items)
    )


async def visible(conn: AsyncConnection, actor: Actor, game: type[Character]) -> list[Entry]:
    """The server's characters of one game, or of all for `Character`, without others' NPCs."""
    return [
        entry
        for entry in await characters.entries(conn, actor.guild)
        if may(actor, entry, "see") and (game is Character or entry.game == game_of(game))
    ]


async def playing(
    conn: AsyncConnection, actor: Actor, game: type[C], user_id: int | None = None
) -> list[Stored[C]]:
    """The PCs that a player may mean at this table: just one, whenever that can be known."""
    table = actor.table.channel_id
    owned = await characters.owned(conn, actor.guild, user_id or actor.user_id, table)
    fitting = [(stored, active) for stored, active in owned if isinstance(stored.sheet, game)]
    return (
        [stored for stored, active in fitting if active]
        or [stored for stored, _ in fitting if stored.entry.channel_id == table]
        or [stored for stored, _ in fitting]
    )


async def resolve(
    conn: AsyncConnection,
    actor: Actor,
    game: type[C],
    text: str | None,
    need: Need,
    *,
    lock: bool = False,
) -> Stored[C]:
    """The character named by `text` (a button passes an `Id`), or else the actor's own."""
    if text is None:
        own = await playing(conn, actor, game)
        if not own:
            raise IllegalError("error-no-character")
        if len(own) > 1:
            names = many(Text(stored.sheet.name) for stored in own[:10])
            raise AmbiguousError("error-which-character", names=names)
        if not lock:
            return own[0]
        id_ = own[0].entry.id
    elif isinstance(text, Id):
        id_ = str(text)
    else:
        id_ = pick(actor, await visible(conn, actor, game), text).id
    stored = await fetch(conn, actor, game, id_, lock=lock)
    if not may(actor, stored.entry, need):
        raise IllegalError("error-not-yours", name=Text(stored.entry.name))
    return stored


async def fetch(
    conn: AsyncConnection, actor: Actor, game: type[C], id_: str, *, lock: bool = False
) -> Stored[C]:
    """One of this server's characters. The caller checks who may touch it."""
    stored = (await characters.get(conn, [id_], lock=lock)).get(id_)
    if stored is None or stored.entry.guild_id != actor.guild or not isinstance(stored.sheet, game):
        raise StaleError("error-character-gone")
    return stored


async def find(app: App, actor: Actor, game: type[C], text: str | None, need: Need) -> Stored[C]:
    async with app.db.read() as conn:
        return await resolve(conn, actor, game, text, need)


async def listed(app: App, actor: Actor, game: type[Character], need: Need = "see") -> list[Entry]:
    async with app.db.read() as conn:
        return [entry for entry in await visible(conn, actor, game) if may(actor, entry, need)]


async def add(
    conn: AsyncConnection, app: App, actor: Actor, sheets: Sequence[C]
) -> list[Stored[C]]:
    """Give the actor new characters, within their limit and with names that they do not have."""
    await require_room(conn, actor.guild, actor.user_id, sheets)
    place = actor.guild, actor.table.channel_id, actor.user_id
    return [await characters.add(conn, app.ids(), *place, sheet) for sheet in sheets]


async def require_room(
    conn: AsyncConnection, guild_id: int, owner_id: int, sheets: Sequence[Character]
) -> None:
    entries = await characters.entries(conn, guild_id)
    names = [entry.name_key for entry in entries if entry.owner_id == owner_id]
    if len(names) + len(sheets) > limits.CHARACTERS:
        raise IllegalError("error-too-many-characters", limit=limits.CHARACTERS)
    for sheet in sheets:
        if fold(sheet.name) in names:
            raise IllegalError("error-name-taken", name=Text(sheet.name))
        names.append(fold(sheet.name))


async def create(app: App, actor: Actor, sheet: C) -> Stored[C]:
    """A new PC becomes its owner's active character at this table."""

    async def work(conn: AsyncConnection) -> Stored[C]:
        (stored,) = await add(conn, app, actor, [sheet])
        if not sheet.npc:
            await characters.activate(conn, actor.user_id, actor.table.channel_id, stored.entry)
        return stored

    return await app.db.write(work)


@dataclass(frozen=True, slots=True)
class Changed(Stored[C]):
    before: C


async def change(
    app: App, actor: Actor, game: type[C], text: str | None, edit: Callable[[C], C]
) -> Changed[C]:
    """Apply `edit` to the sheet as it is now, so that changes made at once all stay."""

    async def work(conn: AsyncConnection) -> Changed[C]:
        stored = await resolve(conn, actor, game, text, "change", lock=True)
        sheet = edit(stored.sheet)
        if fold(sheet.name) != stored.entry.name_key:
            await _require_free_name(conn, stored, sheet.name)
        await characters.save(conn, stored.entry.id, sheet)
        entry = stored.entry._replace(name=sheet.name, name_key=fold(sheet.name))
        return Changed(entry, sheet, stored.sheet)

    changed = await app.db.write(work)
    await redraw(app, changed.entry.id)
    return changed


async def redraw(app: App, character_id: str) -> None:
    """Bring up to date the boards and prompts that show this character."""
    # Apart from the sheet's own write, which must not lock a play's rows after a character's.
    for play_id in await app.db.write(lambda conn: posts.touch_showing(conn, character_id)):
        app.wake(play_id)


async def _require_free_name(conn: AsyncConnection, stored: Stored[Any], name: str) -> None:
    for entry in await characters.entries(conn, stored.entry.guild_id):
        if entry.owner_id == stored.entry.owner_id and entry.name_key == fold(name):
            raise IllegalError("error-name-taken", name=Text(name))
