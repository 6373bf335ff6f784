"""What a character's change of owner does to the conflicts that seat it."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.plays.loaded import load
from bot.services.plays.refreshing import nobody
from bot.services.plays.storing import store
from bot.storage import codec, plays
from rules.core import engine
from rules.core.actions import HandOn


async def hand_on(conn: AsyncConnection, app: App, character_id: str) -> None:
    """Clear the character's private choices, and tell the tables where it is a guest."""
    for play_id in await plays.seating(conn, character_id, app.games.conflicts):
        loaded = await load(conn, app.games, play_id, lock=True)
        action = HandOn(character_id)
        outcome = engine.act(loaded.game, loaded.play, action, loaded.sheets, app.dice, app.ids)
        if outcome.events:
            actor = await nobody(conn, app, loaded)
            await store(conn, app, actor, loaded, outcome, "apart")
        else:
            # An undo can still bring back a guest who has left, or a scene that has ended.
            await plays.save(conn, play_id, document=codec.dump(outcome.play))
