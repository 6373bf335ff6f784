"""Which character is meant, and who may touch it."""

from collections.abc import Callable, Sequence
from typing import Literal

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.i18n.terms import near
from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import characters, plays
from bot.storage.characters import Entry, Stored, game_of
from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, StaleError
from rules.core.facts import Text, many
from rules.core.step import C
from rules.core.text import fold

Need = Literal["see", "change"]

LABEL_JOINT = " · "
"""Separates a name from the rest of its autocomplete label."""


class Id(str):
    """A character's id from a button, which can never be mistaken for a typed name."""


class NoCharacterError(IllegalError):
    """It keeps the game, and the scene that the user meant to join, for making one."""

    def __init__(self, game: type[Character], joining: str = "", *, party: bool = False) -> None:
        super().__init__("error-party-empty" if party else "error-no-character")
        self.game, self.joining = game, joining


def may_change(actor: Actor, entry: Entry) -> bool:
    return entry.owner_id == actor.user_id or actor.is_gm(entry.channel_id if entry.npc else None)


def may(actor: Actor, entry: Entry, need: Need) -> bool:
    return (need == "see" and not entry.npc) or may_change(actor, entry)


def may_dispose(actor: Actor, entry: Entry) -> bool:
    """Giving and deleting last, so they are for the owner and the GMs of the character's table."""
    return entry.owner_id == actor.user_id or actor.is_gm(entry.channel_id)


def reads_gm_notes(actor: Actor, entry: Entry) -> bool:
    """A player who was given an NPC does not. Where no GM is named, its owner stands in for one."""
    unnamed = entry.owner_id == actor.user_id and not actor.table.gms(entry.channel_id)
    return unnamed or actor.is_gm(entry.channel_id)


async def allowed(
    conn: AsyncConnection, actor: Actor, entries: Sequence[Entry], need: Need
) -> list[Entry]:
    """Those that the actor may touch. Whoever leads a scene here is a GM to its guests."""
    if all(may(actor, entry, need) for entry in entries):
        return list(entries)
    led = await plays.guests_led_by(conn, actor.guild, actor.table.channel_id, actor.user_id)
    return [entry for entry in entries if entry.id in led or may(actor, entry, need)]


async def changeable(app: App, actor: Actor, entry: Entry) -> bool:
    async with app.db.read() as conn:
        return bool(await allowed(conn, actor, [entry], "change"))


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
    entries = await characters.entries(conn, actor.guild)
    fitting = [entry for entry in entries if game is Character or entry.game == game_of(game)]
    return await allowed(conn, actor, fitting, "see")


async def playing(
    conn: AsyncConnection, actor: Actor, game: type[C], user_id: int | None = None
) -> list[Stored[C]]:
    """The PCs that a player may mean at this table: just one, whenever that can be known."""
    table = actor.table.channel_id
    owned = await characters.owned(
        conn, actor.games.any_sheet, actor.guild, user_id or actor.user_id, table
    )
    fitting = [
        (Stored(s.entry, s.sheet), active) for s, active in owned if isinstance(s.sheet, game)
    ]
    if here := [stored for stored, active in fitting if active]:
        return here
    rest = [stored for stored, _ in fitting]
    runs_table = actor.is_gm() or (actor.manages_server and not actor.table.gms())
    if rest and runs_table and user_id in (None, actor.user_id):
        # A GM also owns the pregens that nobody has claimed, and plays none of those.
        chosen = await characters.chosen(conn, actor.user_id)
        rest = [stored for stored in rest if stored.entry.id in chosen]
    return [stored for stored in rest if stored.entry.channel_id == table] or rest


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
            raise NoCharacterError(game)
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
    if not await allowed(conn, actor, [stored.entry], need):
        raise IllegalError("error-not-yours", name=Text(stored.entry.name))
    return stored


async def fetch(
    conn: AsyncConnection, actor: Actor, game: type[C], id_: str, *, lock: bool = False
) -> Stored[C]:
    """One of this server's characters. The caller checks who may touch it."""
    stored = (await characters.get(conn, actor.games.any_sheet, [id_], lock=lock)).get(id_)
    if stored is None or stored.entry.guild_id != actor.guild or not isinstance(stored.sheet, game):
        raise StaleError("error-character-gone")
    return Stored(stored.entry, stored.sheet)


async def find(app: App, actor: Actor, game: type[C], text: str | None, need: Need) -> Stored[C]:
    async with app.db.read() as conn:
        return await resolve(conn, actor, game, text, need)


async def listed(app: App, actor: Actor, game: type[Character], need: Need = "see") -> list[Entry]:
    async with app.db.read() as conn:
        return await allowed(conn, actor, await visible(conn, actor, game), need)
