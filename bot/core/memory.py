"""What outlasts a restart: the commands and emojis that Discord has, and unanswered requests."""

from collections.abc import Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.actor import Actor
from bot.core.app import App
from bot.db import codec, meta

_COMMANDS = "synced-commands"
_COMMAND_IDS = "command-ids"
_EMOJIS = "uploaded-emojis"
RECEIPT_SECONDS = 300
_RECEIPT = "receipt/"


async def _stored(app: App, key: str) -> str | None:
    async with app.db.read() as conn:
        return await meta.get(conn, key)


async def synced_commands(app: App) -> str | None:
    return await _stored(app, _COMMANDS)


async def command_ids(app: App) -> dict[str, int]:
    stored = await _stored(app, _COMMAND_IDS)
    return codec.load(stored, dict[str, int]) if stored else {}


async def record_synced_commands(app: App, fingerprint: str, ids: Mapping[str, int]) -> None:
    async def work(conn: AsyncConnection) -> None:
        await meta.put(conn, _COMMANDS, fingerprint)
        await meta.put(conn, _COMMAND_IDS, codec.dump(ids))

    await app.db.write(work)


async def uploaded_emojis(app: App) -> dict[str, str]:
    stored = await _stored(app, _EMOJIS)
    return codec.load(stored, dict[str, str]) if stored else {}


async def record_uploaded_emojis(app: App, stamps: Mapping[str, str]) -> None:
    await app.db.write(lambda conn: meta.put(conn, _EMOJIS, codec.dump(stamps)))


async def _unexpired_receipts(conn: AsyncConnection, now: float) -> dict[str, float]:
    found = {request: float(at) for request, at in (await meta.under(conn, _RECEIPT)).items()}
    expired = {request for request, at in found.items() if now - at >= RECEIPT_SECONDS}
    await meta.remove(conn, *(_RECEIPT + request for request in expired))
    return {request: at for request, at in found.items() if request not in expired}


async def recent_receipts(app: App) -> dict[str, float]:
    """Return when each request with a receipt was carried out, and delete the older receipts."""
    return await app.db.write(lambda conn: _unexpired_receipts(conn, app.clock()))


async def note_receipt(conn: AsyncConnection, app: App, actor: Actor) -> None:
    """Store a receipt, as a write that no post will show does in case a kill stops its answer.

    Their earlier receipts go: someone who marks, clears and marks again means the second mark.
    """
    if actor.request:
        theirs = f"{_RECEIPT}{actor.request.partition('/')[0]}/"
        if earlier := await meta.under(conn, theirs):
            await meta.remove(conn, *(theirs + request for request in earlier))
        await meta.put(conn, _RECEIPT + actor.request, str(app.clock()))
        actor.receipts.add(actor.request)


async def keep_receipt(app: App, actor: Actor) -> None:
    """Store a receipt for a missed answer. A request that only read can simply run again."""
    if app.db.has_written() and not actor.receipts:
        await app.db.write(lambda conn: note_receipt(conn, app, actor))


async def spend_receipt(app: App, request: str) -> bool:
    """Delete a request's receipt, and return whether it had one."""
    return bool(await app.db.write(lambda conn: meta.remove(conn, _RECEIPT + request)))
