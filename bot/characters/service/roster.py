"""A server's characters: listing them, choosing one, handing one on, and deleting one."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters.queries import characters, edits, places
from bot.characters.service import (
    Entry,
    Id,
    Stored,
    adopt,
    fetch,
    may,
    may_dispose,
    pick,
    playing,
    redraw,
    require_room,
    resolve,
    visible,
)
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.audience import Audience
from bot.core.signals import Signal
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Text, fact, many

PAGE = 12
"""The characters on a page: as many as fit on one card, whatever their names."""
HANDED_ON = Signal[[AsyncConnection, App, str]]()
"""Sent with a character whose new owner must find none of the last one's secrets."""
DELETING = Signal[[AsyncConnection, App, str]]()
"""Sent with a character to delete, along with whatever still waits for it."""
RECAST = Signal[[AsyncConnection, int]]()
"""Sent with a server where someone now plays another PC, or none."""

NOBODY = 0
"""In a button, the owner of a character that has none."""


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    count: int
    characters: list[Stored[Character]]
    in_play: set[str]
    """The ids of the characters that the reader plays at this table."""


async def page(app: App, actor: Actor, number: int, *, npc: bool) -> Page:
    """Return one page of the server's PCs or NPCs, with the reader's own first."""
    async with app.db.read() as conn:
        entries = [entry for entry in await visible(conn, actor, Character) if entry.npc == npc]
        entries.sort(key=lambda entry: entry.owner_id != actor.user_id)
        count = max(1, -(-len(entries) // PAGE))
        number = min(number, count)
        ids = [entry.id for entry in entries[(number - 1) * PAGE : number * PAGE]]
        found = await characters.get(conn, app.games.any_sheet, ids)
        games = {type(stored.sheet) for stored in found.values()}
        played = [await playing(conn, actor, game) for game in games]
    in_play = {own[0].entry.id for own in played if len(own) == 1}
    return Page(number, count, [found[id_] for id_ in ids], in_play)


async def of_player(app: App, actor: Actor, user_id: int) -> list[Stored[Character]]:
    async with app.db.read() as conn:
        return await playing(conn, actor, Character, user_id)


async def played_instead(app: App, actor: Actor, stored: Stored[Character]) -> Entry | None:
    """Return the other PC that the actor plays at this table, in the same game."""
    async with app.db.read() as conn:
        own = await playing(conn, actor, type(stored.sheet))
    return own[0].entry if len(own) == 1 and own[0].entry.id != stored.entry.id else None


async def use(app: App, actor: Actor, text: str) -> Stored[Character]:
    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await resolve(conn, actor, Character, text, "see", lock=True)
        if stored.entry.npc or stored.entry.owner_id != actor.user_id:
            raise IllegalError("error-char-use", name=Text(stored.entry.name))
        await characters.activate(conn, actor.user_id, actor.table.channel_id, stored.entry)
        await RECAST.send(app.listeners, conn, actor.guild)
        return stored

    return await app.db.write(work)


async def deletable(app: App, actor: Actor, text: str | None) -> Stored[Character]:
    async with app.db.read() as conn:
        return await _deletable(conn, actor, text, lock=False)


async def delete(app: App, actor: Actor, text: str) -> Stored[Character]:
    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await _deletable(conn, actor, text, lock=True)
        await remove(conn, app, stored.entry)
        return stored

    return await app.db.write(work)


async def remove(conn: AsyncConnection, app: App, entry: Entry) -> None:
    """Delete a character that the caller has locked, and that is in no running scene."""
    await DELETING.send(app.listeners, conn, app, entry.id)
    await redraw(conn, app, entry.id)
    if not entry.npc:
        await RECAST.send(app.listeners, conn, entry.guild_id)


async def _deletable(
    conn: AsyncConnection, actor: Actor, text: str | None, *, lock: bool
) -> Stored[Character]:
    stored = await resolve(conn, actor, Character, text, "change", lock=lock)
    if not may_dispose(actor, stored.entry):
        home = fact("mention-channel", id=str(stored.entry.channel_id))
        raise IllegalError("error-char-delete", name=Text(stored.entry.name), channel=home)
    if scenes := await places.scenes(conn, actor.guild, stored.entry.id):
        where = many(_scene_named(actor, stored.entry, scene) for scene in scenes)
        raise IllegalError("error-char-in-conflict", name=Text(stored.entry.name), where=where)
    return stored


def _scene_named(actor: Actor, entry: Entry, scene: places.Place) -> Fact:
    """Name a scene's thread, which may be private, only to its GMs and the character's owner."""
    audience = Audience(scene.table_id, scene.channel_id).only(entry.owner_id, gms=True)
    if audience.admits(actor):
        return fact("mention-channel", id=str(scene.channel_id))
    return fact("scene-elsewhere")


async def givable(app: App, actor: Actor) -> list[Entry]:
    """Return the characters that the actor may offer to give.

    Someone with Manage Server may name any, since its owner may have left.
    """
    async with app.db.read() as conn:
        entries = await characters.entries(conn, actor.guild)
    return [entry for entry in entries if actor.manages_server or may_dispose(actor, entry)]


async def find(app: App, actor: Actor, text: str | None) -> Stored[Character]:
    """Return the character meant. `require_giver` says whether it is the actor's to give."""
    async with app.db.read() as conn:
        if text is None:
            return await resolve(conn, actor, Character, None, "see")
        entries = await characters.entries(conn, actor.guild)
        known = [entry for entry in entries if actor.manages_server or may(actor, entry, "see")]
        return await fetch(conn, actor, Character, pick(actor, known, text).id)


def require_giver(actor: Actor, entry: Entry, *, owner_left: bool) -> None:
    if not (may_dispose(actor, entry) or (actor.manages_server and owner_left)):
        raise IllegalError("error-char-give", name=Text(entry.name))


async def give(
    app: App, actor: Actor, entry: Entry, to: int, *, owner_left: bool, to_gm: bool = False
) -> None:
    """Give a character to another member.

    An NPC keeps its notes and its agenda only if it goes `to_gm`, who could read them anyway.
    """
    require_giver(actor, entry, owner_left=owner_left)
    await _hand_over(app, actor, entry.id, entry.owner_id or NOBODY, to, play=False, to_gm=to_gm)


async def claim(app: App, actor: Actor, id_: Id, offered_by: int) -> Stored[Character]:
    """Take an offered character.

    An offer stands for as long as the character stays with the owner that it had then.
    """
    return await _hand_over(app, actor, id_, offered_by, actor.user_id, play=True)


async def on_offer(app: App, actor: Actor, ids: Sequence[str]) -> list[Stored[Character]]:
    async with app.db.read() as conn:
        found = await characters.get(conn, app.games.any_sheet, ids)
    return [found[id_] for id_ in ids if id_ in found and found[id_].entry.guild_id == actor.guild]


async def _hand_over(
    app: App, actor: Actor, id_: str, owner_id: int, to: int, *, play: bool, to_gm: bool = False
) -> Stored[Character]:
    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await fetch(conn, actor, Character, id_, lock=True)
        name = Text(stored.entry.name)
        if stored.entry.owner_id == to:
            raise IllegalError("error-char-theirs", name=name, yours=to == actor.user_id)
        if (stored.entry.owner_id or NOBODY) != owner_id:
            raise StaleError("error-char-claimed", name=name)
        await require_room(conn, actor.guild, to, [stored.sheet])
        await characters.hand_over(conn, stored.entry.id, to)
        entry, sheet = stored.entry._replace(owner_id=to), stored.sheet
        if entry.npc and not to_gm:
            sheet = replace(sheet, notes="", gm_notes="")
            await characters.save(conn, entry.id, sheet)
            # Undoing an earlier edit could bring the notes back.
            await edits.forget(conn, entry.id)
        if not (entry.npc and to_gm):
            await HANDED_ON.send(app.listeners, conn, app, entry.id)
        if play:
            await characters.activate(conn, to, actor.table.channel_id, entry)
        else:
            await adopt(conn, actor, entry)
        await redraw(conn, app, entry.id)
        return Stored(entry, sheet)

    return await app.db.write(work)
