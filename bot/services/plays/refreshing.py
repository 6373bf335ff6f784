"""A sheet changed from outside reaches the conflicts that seat it."""

from collections.abc import Collection
from hashlib import blake2b

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.services.plays.storing import NOBODY, store
from bot.services.table import Table
from bot.storage import settings
from rules.core import engine


async def refresh(conn: AsyncConnection, app: App, play_ids: Collection[str]) -> tuple[str, ...]:
    """Judge these conflicts again, since a sheet in them has changed. Returns those to redraw."""
    waiting, seen = sorted(play_ids), set(play_ids)
    while waiting:
        loaded = await load(conn, app.games, waiting.pop(0), lock=True)
        outcome = engine.refresh(loaded.game, loaded.play, loaded.sheets, app.dice, app.ids)
        if outcome.play != loaded.play or outcome.events or outcome.changed:
            actor = await nobody(conn, app, loaded)
            redraw = (await store(conn, app, actor, loaded, outcome, "minor")).redraw
            waiting += redraw
            seen.update(redraw)
    return tuple(seen)


async def nobody(conn: AsyncConnection, app: App, loaded: LoadedPlay) -> Actor:
    """The actor of a conflict's next step, when that follows from something done outside it."""
    row = loaded.row
    assert row.guild_id
    # Each step needs an id of its own, and Discord's are never negative.
    id_ = -int.from_bytes(blake2b(f"{row.id}/{row.step}".encode(), digest_size=7).digest(), "big")
    table = Table(row.table_id, await settings.of_guild(conn, row.guild_id))
    place = row.guild_id, row.channel_id, table
    return Actor(NOBODY, id_, *place, app.games, server_language=row.language)
