"""The ways to bring NPCs into a preparation."""

from collections.abc import Sequence

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import conflicts
from bot.services.plays.loaded import load, opened
from bot.services.preparing import saved
from bot.services.preparing.saved import Preparation
from bot.storage import preparations
from rules.core.character import Character
from rules.core.text import fold

MOST_EARLIER = 10


async def _invite_new(conn: AsyncConnection, actor: Actor, to: Preparation, ids: list[str]) -> None:
    entries = await characters.visible(conn, actor, actor.games.kinds[to.kind].sheet)
    to.known.update({entry.id: entry for entry in entries})
    to.invite(ids)


async def add_typed(app: App, actor: Actor, id_: str, text: str) -> Preparation:
    async def how(conn: AsyncConnection, found: Preparation) -> None:
        ids = await conflicts.typed_npcs(conn, app, actor, actor.games.kinds[found.kind], text)
        await _invite_new(conn, actor, found, ids)

    return await saved.change(app, actor, id_, how)


async def add_sheets(app: App, actor: Actor, id_: str, sheets: Sequence[Character]) -> Preparation:
    """A saved NPC of the same name is brought as it is. The rest are saved."""

    async def how(conn: AsyncConnection, found: Preparation) -> None:
        have = {entry.name_key: entry.id for entry in found.known.values() if entry.npc}
        new = [sheet for sheet in sheets if fold(sheet.name) not in have]
        added = await characters.add(conn, app, actor, new) if new else []
        have |= {stored.entry.name_key: stored.entry.id for stored in added}
        await _invite_new(conn, actor, found, [have[fold(sheet.name)] for sheet in sheets])

    return await saved.change(app, actor, id_, how)


async def add_earlier(app: App, actor: Actor, id_: str, play_id: str) -> Preparation:
    async def how(conn: AsyncConnection, found: Preparation) -> None:
        async with opened(conn, actor, play_id) as loaded:
            loaded.require_gm(actor)
            found.invite(list(loaded.guests))

    return await saved.change(app, actor, id_, how)


async def earlier(app: App, actor: Actor, found: Preparation) -> dict[str, str]:
    """The names of the latest conflicts here that the actor ran with NPCs, by id."""
    async with app.db.read() as conn:
        ids = await preparations.earlier(
            conn, actor.guild, found.table_id, found.kind, MOST_EARLIER
        )
        plays = [await load(conn, app.games, id_) for id_ in ids]
    return {
        play.id: play.conflict_state.name
        for play in plays
        if play.is_gm(actor) and not all(map(play.is_player, play.guests))
    }
