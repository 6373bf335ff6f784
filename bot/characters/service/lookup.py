"""Which character is meant, or which entry on its sheet, and who may touch it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, places
from bot.characters.queries.characters import Entry, Stored
from bot.characters.queries.places import Place
from bot.characters.service.audiences import of_gm_notes
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import game_of
from bot.i18n.catalog import languages, words
from bot.i18n.terms import near
from rules.core.character import C, Character
from rules.core.errors import AmbiguousError, IllegalError, StaleError
from rules.core.facts import Fact, Item, Text, many
from rules.core.text import fold

Need = Literal["see", "change"]
LABEL_JOINT = " · "
"""Separates a name from the rest of its autocomplete label."""
_MOST_ENTRIES_NAMED = 5


class Id(str):
    """A character's id from a button, which can never be mistaken for a typed name."""


class NoCharacterError(IllegalError):
    """The user has no character. The error keeps the game and the scene to join, for making one."""

    def __init__(self, game: type[Character], joining: str = "", *, party: bool = False) -> None:
        super().__init__("error-party-empty" if party else "error-no-character")
        self.game, self.joining = game, joining


def may_dispose(actor: Actor, entry: Entry) -> bool:
    """Return whether the actor may give away or delete a character.

    Neither can be taken back, so both are for the owner and the GMs of the character's table.
    """
    return entry.owner_id == actor.user_id or actor.is_gm(entry.channel_id)


def may(actor: Actor, entry: Entry, need: Need) -> bool:
    """Return whether the actor may see or change a character, wherever it is played.

    `allowed` has the whole rule.
    """
    return (need == "see" and not entry.npc) or may_dispose(actor, entry)


def require_owner(actor: Actor, entry: Entry) -> None:
    if entry.npc or entry.owner_id != actor.user_id:
        raise IllegalError("error-owner-only", name=Text(entry.name))


def reads_gm_notes(actor: Actor, entry: Entry) -> bool:
    """Return whether the actor may read GM notes. A player who was given the NPC may not."""
    return of_gm_notes(entry.channel_id, entry.owner_id).admits(actor)


async def allowed(
    conn: AsyncConnection, actor: Actor, entries: Sequence[Entry], need: Need
) -> list[Entry]:
    """Return the characters that the actor may see, or change.

    A character is changed by its owner, by the GMs of the table where it was made, by those of a
    party that it is in, and by those of a running scene that it is in.
    """
    others = [entry for entry in entries if not may(actor, entry, need)]
    if not others:
        return list(entries)
    scenes = await places.scenes(conn, actor.guild, _only(others))
    play_ids = {scene.play_id for scene in scenes if scene.play_id}
    led = await places.led_by(conn, play_ids, actor.user_id) if scenes else set()
    theirs = {s.character_id for s in scenes if s.play_id in led or actor.is_gm(s.table_id)}
    theirs |= await _in_their_parties(conn, actor, others)
    return [entry for entry in entries if entry.id in theirs or may(actor, entry, need)]


async def to_invite(conn: AsyncConnection, actor: Actor, entries: Sequence[Entry]) -> list[Entry]:
    """Return the PCs that the actor can add to a party or a scene only by their owners' leave.

    Leading a scene gives no such right, or it would outlast the scene that the owner agreed to.
    """
    others = [entry for entry in entries if not (entry.npc or may_dispose(actor, entry))]
    theirs = await _in_their_parties(conn, actor, others)
    invited = [entry for entry in others if entry.id not in theirs]
    for entry in invited:
        if entry.owner_id is None:
            raise IllegalError("error-not-yours", name=Text(entry.name))
    return invited


async def _in_their_parties(
    conn: AsyncConnection, actor: Actor, entries: Sequence[Entry]
) -> set[str]:
    pcs = [entry for entry in entries if not entry.npc]
    found = await places.parties(conn, actor.guild, _only(pcs)) if pcs else []
    return {place.character_id for place in found if actor.is_gm(place.table_id)}


def _only(entries: Sequence[Entry]) -> str | None:
    """Return the id of a lone character. For several, one query reads the whole server."""
    return None if entries[1:] else entries[0].id


async def places_of(app: App, entry: Entry) -> list[Place]:
    """Return the running scenes and the parties that a PC is in."""
    async with app.db.read() as conn:
        scenes = await places.scenes(conn, entry.guild_id, entry.id)
        return [*scenes, *await places.parties(conn, entry.guild_id, entry.id)]


async def changeable(app: App, actor: Actor, entry: Entry) -> bool:
    async with app.db.read() as conn:
        return bool(await allowed(conn, actor, [entry], "change"))


def pick(actor: Actor, entries: Sequence[Entry], text: str) -> Entry:
    """Return the character that `text` means.

    That is an id, a name, a suggestion's label, or whole words of just one name.
    """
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
    """Return the server's characters of one game (all for `Character`), without others' NPCs."""
    entries = await characters.entries(conn, actor.guild)
    fitting = [entry for entry in entries if game is Character or entry.game == game_of(game)]
    return await allowed(conn, actor, fitting, "see")


async def playing(
    conn: AsyncConnection, actor: Actor, game: type[C], user_id: int | None = None
) -> list[Stored[C]]:
    """Return the PCs that a player may mean at this table: just one, whenever that can be known."""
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
    """Return the character named by `text` (a button passes an `Id`), or else the actor's own."""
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
    """Return one of this server's characters. The caller checks who may touch it."""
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


def spelled(name: Item) -> set[str]:
    """Return a name folded in each language. A promise that was only said aloud has one in each."""
    return {fold(words(language).say(name, plain=True)) for language in languages()}


def pick_entry(names: Mapping[str, Item], text: str, what: Fact) -> str:
    """Return the key of the entry that `text` means: by key, wording, label, or a part."""
    if text in names:
        return text
    typed = fold(text)
    # A long label ends in an ellipsis, which folds to three dots.
    part = typed.removesuffix("...").strip()
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: name == typed,
        lambda name: name == typed.rpartition(LABEL_JOINT)[0],
        lambda name: bool(part) and part in name,
    )
    for test in tests:
        found = [key for key, name in names.items() if any(map(test, spelled(name)))]
        if len(found) == 1:
            return found[0]
        if found:
            alike = many((names[key] for key in found[:_MOST_ENTRIES_NAMED]), "dots")
            raise AmbiguousError("error-sheet-entry-ambiguous", text=Text(text[:100]), names=alike)
    raise IllegalError(
        "error-sheet-entry-unknown",
        what=what,
        text=Text(text[:100]),
        names=many(list(names.values())[:_MOST_ENTRIES_NAMED], "dots"),
        count=len(names),
    )
