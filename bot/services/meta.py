"""Remember which commands Discord was last given."""

from bot.services.app import App
from bot.storage import meta

_COMMANDS = "synced-commands"


async def synced_commands(app: App) -> str | None:
    async with app.db.read() as conn:
        return await meta.get(conn, _COMMANDS)


async def record_synced_commands(app: App, fingerprint: str) -> None:
    await app.db.write(lambda conn: meta.put(conn, _COMMANDS, fingerprint))
