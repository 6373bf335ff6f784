"""Which games a channel plays, as far as its characters and scenes tell."""

from bot.services.actor import Actor
from bot.services.app import App
from bot.storage import characters, plays


async def here(app: App, actor: Actor) -> set[str]:
    if actor.guild_id is None:
        return set()
    games, table_id = app.games, actor.table.channel_id
    async with app.db.read() as conn:
        cast = await characters.games_at(conn, actor.guild_id, table_id)
        scenes = await plays.kinds_at(conn, actor.guild_id, table_id, games.conflicts)
    return cast | {characters.game_of(games.kinds[kind].sheet) for kind in scenes}
