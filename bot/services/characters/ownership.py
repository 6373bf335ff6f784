"""Handing a character to another member, or to whoever claims it."""

from collections.abc import Sequence

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import (
    Entry,
    Id,
    Stored,
    adopt,
    fetch,
    may,
    may_dispose,
    pick,
    redraw,
    require_room,
    resolve,
)
from bot.services.plays.handing_on import hand_on
from bot.storage import characters, edits
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text

NOBODY = 0
"""In a button, the owner of a character that has none."""


async def givable(app: App, actor: Actor) -> list[Entry]:
    """Manage Server may name any, since its owner may have left."""
    async with app.db.read() as conn:
        entries = await characters.entries(conn, actor.guild)
    return [entry for entry in entries if actor.manages_server or may_dispose(actor, entry)]


async def find(app: App, actor: Actor, text: str | None) -> Stored[Character]:
    """The character meant. `require_giver` says whether it is the actor's to give."""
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
    """An NPC keeps its notes and its agenda only if it goes `to_gm`, who could read them anyway."""
    require_giver(actor, entry, owner_left=owner_left)
    await _hand_over(app, actor, entry.id, entry.owner_id or NOBODY, to, play=False, to_gm=to_gm)


async def claim(app: App, actor: Actor, id_: Id, offered_by: int) -> Stored[Character]:
    """An offer stands for as long as the character stays with the owner that it had then."""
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
            await hand_on(conn, app, entry.id)
        if play:
            await characters.activate(conn, to, actor.table.channel_id, entry)
        else:
            await adopt(conn, actor, entry)
        return Stored(entry, sheet)

    stored = await app.db.write(work)
    await redraw(app, stored.entry.id)
    return stored
