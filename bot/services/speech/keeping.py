"""What both kinds of speech share: their scene, their limits, and their end."""

from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay, load
from bot.storage import plays, speech
from bot.storage.speech import Speech
from rules.core import limits
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import fact
from rules.core.text import tidy

MOST_SPEECHES = 5000
MOST_CHARACTERS = 750_000
"""In one scene, so that Discord can still carry its log."""


def tidied(text: str) -> str:
    return tidy(text, fact("say-text"), limits.TYPED, lines=True)


async def scene_here(conn: AsyncConnection, actor: Actor) -> LoadedPlay | None:
    """The channel's latest, even if it is over."""
    row = await plays.in_channel(conn, actor.channel_id, actor.games.conflicts)
    return await load(conn, actor.games, row.id) if row else None


def own_guests(scene: LoadedPlay, user_id: int) -> list[str]:
    players = filter(scene.is_player, scene.guests)
    return [seat for seat in players if scene.characters[seat].entry.owner_id == user_id]


async def find(conn: AsyncConnection, actor: Actor, id_: int) -> Speech:
    found = await speech.get(conn, id_)
    if found is None or found.guild_id != actor.guild:
        raise StaleError("error-speech-gone")
    return found


async def keep(conn: AsyncConnection, spoken: Speech) -> Speech:
    if spoken.play_id:
        count, length = await speech.size(conn, spoken.play_id, without=spoken.id)
        if count >= MOST_SPEECHES or length + len(spoken.said.text) > MOST_CHARACTERS:
            raise IllegalError("error-log-full", posts=MOST_SPEECHES, characters=MOST_CHARACTERS)
    await speech.put(conn, spoken)
    return spoken


async def lost(app: App, message_ids: Collection[int]) -> None:
    """What its author or a moderator deletes from the channel leaves the log too."""
    async with app.db.read() as conn:
        ids = await speech.showing(conn, message_ids)
    if ids:
        await app.db.write(lambda conn: speech.remove(conn, ids))
