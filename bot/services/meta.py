"""Remember which commands and emojis Discord was last given."""

from collections.abc import Mapping

from bot.services.app import App
from bot.storage import codec, meta

_COMMANDS = "synced-commands"
_EMOJIS = "uploaded-emojis"


async def synced_commands(app: App) -> str | None:
    async with app.db.read() as conn:
        return await meta.get(conn, _COMMANDS)


async def record_synced_commands(app: App, fingerprint: str) -> None:
    await app.db.write(lambda conn: meta.put(conn, _COMMANDS, fingerprint))


async def uploaded_emojis(app: App) -> dict[str, str]:
    async with app.db.read() as conn:
        stored = await meta.get(conn, _EMOJIS)
    return codec.load(stored, dict[str, str]) if stored else {}


async def record_uploaded_emojis(app: App, stamps: Mapping[str, str]) -> None:
    await app.db.write(lambda conn: meta.put(conn, _EMOJIS, codec.dump(stamps)))
