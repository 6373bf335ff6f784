"""Plays that live on one card, in any game: who sees them, helping, and the history."""

from itertools import count

from msgspec import Struct
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import edits
from bot.characters.service import Entry, Id
from bot.core.actor import Actor
from bot.core.app import App
from bot.plays.queries import plays as stored_plays
from bot.plays.service import actions, solo_posts
from bot.plays.service.actions import Stepped, Visibility
from bot.plays.service.loaded import LoadedPlay, load, opened, seat_characters
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item
from rules.core.game import Solo
from rules.core.play import Help
from rules.core.step import Step

HISTORY = 15


async def help_on_call(app: App, actor: Actor, play_id: str, helper: Id, roller: str) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            await characters.resolve(conn, actor, loaded.kind.sheet, helper, "change")
            await seat_characters(conn, loaded, [helper])
            return await actions.step(conn, app, actor, loaded, Help(str(helper), roller))

    return await actions.transact(app, work)


def solo(loaded: LoadedPlay) -> Solo[Struct, Character]:
    assert isinstance(loaded.game, Solo)
    return loaded.game


def drafting(loaded: LoadedPlay) -> bool:
    return solo(loaded).drafting(loaded.play.state)


def summary(loaded: LoadedPlay) -> Item | None:
    return solo(loaded).summary(loaded.play.state, Step(loaded.sheets))


def require_may_see(loaded: LoadedPlay, actor: Actor) -> None:
    if not loaded.audience.admits(actor):
        raise IllegalError("error-roll-hidden", gm=loaded.row.visibility == "gm")


def require_visibility(actor: Actor, visibility: Visibility) -> None:
    if visibility == "gm" and not actor.table.gms():
        raise IllegalError("error-no-gm-named" if actor.guild_id else "error-needs-server")


async def reveal(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    """Make a private or GM-only play public, or post a draft."""

    async def work(conn: AsyncConnection) -> LoadedPlay:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            require_may_see(loaded, actor)
            if loaded.row.visibility == "public":
                raise StaleError("error-already-public")
            await stored_plays.save(conn, play_id, visibility="public")
            await edits.reveal(conn, loaded.row.table_id, play_id)
            loaded.row = loaded.row._replace(visibility="public")
            await solo_posts.renew(conn, app, loaded, actor.channel_id)
            return loaded

    return await app.db.write(work)


async def show_again(app: App, actor: Actor, play_id: str) -> LoadedPlay:
    """Give a public play a new card."""

    async def work(conn: AsyncConnection) -> LoadedPlay:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            await solo_posts.renew(conn, app, loaded, actor.channel_id)
            return loaded

    return await app.db.write(work)


async def could_help(app: App, actor: Actor, loaded: LoadedPlay) -> list[Entry]:
    """Return the actor's PC here; or, if that is the one rolling, their others."""
    async with app.db.read() as conn:
        game = loaded.kind.sheet
        here = [stored.entry for stored in await characters.playing(conn, actor, game)]
        if actor.user_id != loaded.row.user_id and here:
            return here
        own = [e for e in await characters.visible(conn, actor, game) if not e.npc]
        own = [entry for entry in own if entry.owner_id == actor.user_id]
    if not own:
        raise characters.NoCharacterError(loaded.kind.sheet)
    return [entry for entry in own if entry.id not in loaded.characters] or own[:1]


async def helpers_of(app: App, actor: Actor, loaded: LoadedPlay) -> list[Entry]:
    """Return the actor's PCs who have a part in a call, and the one that they play here."""
    cast = (stored.entry for stored in loaded.characters.values())
    own = [entry for entry in cast if entry.owner_id == actor.user_id]
    async with app.db.read() as conn:
        playing = await characters.playing(conn, actor, loaded.kind.sheet)
    if not (own or playing):
        raise characters.NoCharacterError(loaded.kind.sheet)
    return list(dict.fromkeys([*own, *(stored.entry for stored in playing)]))


async def help_with(app: App, actor: Actor, play_id: str, character: str) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as loaded:
            require_may_see(loaded, actor)
            helper = await characters.resolve(conn, actor, loaded.kind.sheet, character, "change")
            await seat_characters(conn, loaded, [helper.entry.id])
            return await actions.step(conn, app, actor, loaded, Help(helper.entry.id))

    return await actions.transact(app, work)


async def history(app: App, actor: Actor, character: str | None) -> list[LoadedPlay]:
    """Return this table's latest rolls that the actor may see, newest first."""
    found: list[LoadedPlay] = []
    async with app.db.read() as conn:
        seat = None
        if character:
            seat = (await characters.resolve(conn, actor, Character, character, "see")).entry.id
        table = actor.table.channel_id
        # However many are hidden, they must not crowd out the rest, which would give them away.
        for skipped in count(0, HISTORY):
            rows = await stored_plays.recent(
                conn,
                actor.guild,
                table,
                app.games.solos,
                seat,
                HISTORY,
                skipped,
                (table, actor.channel_id),
            )
            plays = [await load(conn, app.games, row.id) for row in rows]
            found += [play for play in plays if play.audience.shown_to(actor) and summary(play)]
            if len(found) >= HISTORY or len(rows) < HISTORY:
                break
    return found[:HISTORY]
