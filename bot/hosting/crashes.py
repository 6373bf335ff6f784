"""Slows a crash loop down. Discord allows 1,000 logins a day, and then resets the token."""

import asyncio
import logging

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.storage import meta

log = logging.getLogger(__name__)

FREE_STARTS = 5
LONGEST_PAUSE = 300
"""For each shard, since each logs in by itself."""
FORGIVEN_SECONDS = 900


async def count_start(app: App, name: str, shards: int) -> float:
    """Note that the process called `name` is starting. Returns how long it should wait first."""

    async def work(conn: AsyncConnection) -> float:
        starts, last = map(float, (await meta.get(conn, _key(name)) or "0 0").split())
        now = app.clock()
        starts = 1 if now - last > FORGIVEN_SECONDS else starts + 1
        excess = min(starts - FREE_STARTS, 10)
        wait: float = min(5 * 2**excess, LONGEST_PAUSE) * shards if excess > 0 else 0
        await meta.put(conn, _key(name), f"{starts} {now + wait}")
        return wait

    return await app.db.write(work)


async def pause(seconds: float) -> None:
    if seconds:
        log.warning("The bot keeps crashing, so it waits %d seconds before it connects", seconds)
        await asyncio.sleep(seconds)


async def count_clean_stop(app: App, name: str) -> None:
    await app.db.write(lambda conn: meta.put(conn, _key(name), "0 0"))


def _key(name: str) -> str:
    return f"starts:{name}"
