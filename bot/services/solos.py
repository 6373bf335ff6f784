"""Plays that live on one card, in any game: who sees them, helping, and the history."""

from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters, plays
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import Entry
from bot.services.conflicts import seat_characters
from bot.services.games import SOLOS
from bot.services.plays import Stepped, Visibility
from bot.services.sitting import Sitting, load, opened
from bot.storage import plays as stored_plays
from bot.storage import posts
from rules.core.actions import Help
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item
from rules.core.game import Solo
from rules.core.step import Step

HISTORY = 15
_SEARCHED = 100


def solo(sitting: Sitting) -> Solo[Any, Any]:
    assert isinstance(sitting.game, Solo)
    return sitting.game


def drafting(sitting: Sitting) -> bool:
    return solo(sitting).drafting(sitting.play.state)


def summary(sitting: Sitting) -> Item | None:
    return solo(sitting).summary(sitting.play.state, Step(sitting.sheets))


def may_see(sitting: Sitting, actor: Actor) -> bool:
    visibility = sitting.row.visibility
    if visibility == "public" or (visibility == "draft" and not drafting(sitting)):
        return True
    if visibility == "gm" and not drafting(sitting):
        return sitting.is_gm(actor)
    return sitting.row.user_id == actor.user_id


def require_may_see(sitting: Sitting, actor: Actor) -> None:
    if not may_see(sitting, actor):
        raise IllegalError("error-roll-hidden", gm=sitting.row.visibility == "gm")


def require_visibility(actor: Actor, visibility: Visibility) -> None:
    if visibility == "gm" and not actor.table.gms():
        raise IllegalError("error-no-gm-named" if actor.guild_id else "error-needs-server")


async def reveal(app: App, actor: Actor, play_id: str) -> Sitting:
    """Make a private or GM-only play public, or post a draft."""

    async def work(conn: AsyncConnection) -> Sitting:
        async with opened(conn, actor, play_id, lock=True) as sitting:
            require_may_see(sitting, actor)
            if sitting.row.visibility == "public":
                raise StaleError("error-already-public")
            await stored_plays.save(conn, play_id, visibility="public")
            await posts.forget_all(conn, play_id)
            sitting.row = sitting.row._replace(visibility="public")
            return sitting

    return await app.db.write(work)


async def could_help(app: App, actor: Actor, sitting: Sitting) -> list[Entry]:
    """The actor's PC here; or, if that is the one rolling, their others."""
    async with app.db.read() as conn:
        game = sitting.kind.sheet
        here = [stored.entry for stored in await characters.playing(conn, actor, game)]
        if actor.user_id != sitting.row.user_id and here:
            return here
        own = [e for e in await characters.visible(conn, actor, game) if not e.npc]
        own = [entry for entry in own if entry.owner_id == actor.user_id]
    if not own:
        raise IllegalError("error-no-character")
    return [entry for entry in own if entry.id not in sitting.characters] or own[:1]


async def help_with(app: App, actor: Actor, play_id: str, character: str) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        async with opened(conn, actor, play_id, lock=True) as sitting:
            require_may_see(sitting, actor)
            helper = await characters.resolve(conn, actor, sitting.kind.sheet, character, "change")
            await seat_characters(conn, sitting, [helper.entry.id])
            return await plays.step(conn, app, actor, sitting, Help(helper.entry.id))

    return await plays.transact(app, work)


async def history(app: App, actor: Actor, character: str | None) -> list[Sitting]:
    """This table's latest rolls that the actor may see, newest first."""
    found: list[Sitting] = []
    async with app.db.read() as conn:
        seat = None
        if character:
            seat = (await characters.resolve(conn, actor, Character, character, "see")).entry.id
        table = actor.table.channel_id
        for row in await stored_plays.recent(conn, actor.guild, table, SOLOS, seat, _SEARCHED):
            # A thread may be private, so its rolls stay in it.
            if row.channel_id in (table, actor.channel_id):
                sitting = await load(conn, row.id)
                if may_see(sitting, actor) and summary(sitting):
                    found.append(sitting)
            if len(found) == HISTORY:
                break
    return found
