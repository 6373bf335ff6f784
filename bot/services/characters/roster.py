"""A server's characters: listing them, choosing one for a channel, and deleting one."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry, Stored, may_dispose, playing, redraw, resolve, visible
from bot.services.party import screens
from bot.storage import characters, plays
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact, many

PAGE = 12
"""As many as fit on one card, whatever their names."""


@dataclass(frozen=True, slots=True)
class Page:
    number: int
    count: int
    characters: list[Stored[Character]]
    in_play: set[str]
    """The ids of those that the reader plays at this table."""


async def page(app: App, actor: Actor, number: int, *, npc: bool) -> Page:
    """The reader's own come first."""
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
    """The other PC that the actor plays at this table, in the same game."""
    async with app.db.read() as conn:
        own = await playing(conn, actor, type(stored.sheet))
    return own[0].entry if len(own) == 1 and own[0].entry.id != stored.entry.id else None


async def use(app: App, actor: Actor, text: str) -> Stored[Character]:
    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await resolve(conn, actor, Character, text, "see", lock=True)
        if stored.entry.npc or stored.entry.owner_id != actor.user_id:
            raise IllegalError("error-char-use", name=Text(stored.entry.name))
        await characters.activate(conn, actor.user_id, actor.table.channel_id, stored.entry)
        return stored

    stored = await app.db.write(work)
    await screens.redraw(app, actor.guild)
    return stored


async def deletable(app: App, actor: Actor, text: str | None) -> Stored[Character]:
    async with app.db.read() as conn:
        return await _deletable(conn, actor, text, lock=False)


async def delete(app: App, actor: Actor, text: str) -> Stored[Character]:
    async def work(conn: AsyncConnection) -> Stored[Character]:
        stored = await _deletable(conn, actor, text, lock=True)
        await characters.remove(conn, stored.entry.id)
        return stored

    stored = await app.db.write(work)
    await redraw(app, stored.entry.id)
    if not stored.entry.npc:
        await screens.redraw(app, actor.guild)
    return stored


async def _deletable(
    conn: AsyncConnection, actor: Actor, text: str | None, *, lock: bool
) -> Stored[Character]:
    stored = await resolve(conn, actor, Character, text, "change", lock=lock)
    if not may_dispose(actor, stored.entry):
        home = fact("mention-channel", id=str(stored.entry.channel_id))
        raise IllegalError("error-char-delete", name=Text(stored.entry.name), channel=home)
    if channels := await plays.conflicts_with(conn, stored.entry.id):
        where = many(fact("mention-channel", id=str(channel)) for channel in channels)
        raise IllegalError("error-char-in-conflict", name=Text(stored.entry.name), where=where)
    return stored
