"""Remember which commands and emojis Discord was last given."""

from collections.abc import Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.storage import codec, meta

_COMMANDS = "synced-commands"
_COMMAND_IDS = "command-ids"
_EMOJIS = "uploaded-emojis"


async def synced_commands(app: App) -> str | None:
    async with app.db.read() as conn:
        return await meta.get(conn, _COMMANDS)


async def command_ids(app: App) -> dict[str, int]:
    async with app.db.read() as conn:
        stored = await meta.get(conn, _COMMAND_IDS)
    return codec.load(stored, dict[str, int]) if stored else {}


async def record_synced_commands(app: App, fingerprint: str, ids: Mapping[str, int]) -> None:
    async def work(conn: AsyncConnection) -> None:
        await meta.put(conn, _COMMANDS, fingerprint)
        await meta.put(conn, _COMMAND_IDS, codec.dump(ids))

    await app.db.write(work)


async def uploaded_emojis(app: App) -> dict[str, str]:
    async with app.db.read() as conn:
        stored = await meta.get(conn, _EMOJIS)
    return codec.load(stored, dict[str, str]) if stored else {}


async def record_uploaded_emojis(app: App, stamps: Mapping[str, str]) -> None:
    await app.db.write(lambda conn: meta.put(conn, _EMOJIS, codec.dump(stamps)))
