"""Which games a channel plays, as far as its characters and scenes tell."""

from bot.characters.queries import characters, places
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import game_of


async def here(app: App, actor: Actor) -> set[str]:
    if actor.guild_id is None:
        return set()
    games, table_id = app.games, actor.table.channel_id
    async with app.db.read() as conn:
        cast = await characters.games_at(conn, actor.guild_id, table_id)
        scenes = await places.kinds_at(conn, actor.guild_id, table_id, games.conflicts)
    return cast | {game_of(games.kinds[kind].sheet) for kind in scenes}
