"""Signs of life: the file that a healthy bot keeps touching, and the brake on a crash loop."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.db import meta

log = logging.getLogger(__name__)
BEAT_SECONDS = 15
STALE_SECONDS = 60
FREE_STARTS = 5
LONGEST_PAUSE = 300
"""The longest pause in seconds for each shard, since each logs in by itself."""
FORGIVEN_SECONDS = 900


def is_fresh(file: Path) -> bool:
    try:
        return time.time() - file.stat().st_mtime < STALE_SECONDS
    except OSError:
        return False


@asynccontextmanager
async def beating(file: Path | None, well: Callable[[], Awaitable[bool]]) -> AsyncIterator[None]:
    if file is None:
        yield
        return
    _remove_file(file)
    task = asyncio.create_task(_beat(file, well))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        _remove_file(file)


def _remove_file(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


async def _beat(file: Path, well: Callable[[], Awaitable[bool]]) -> None:
    while True:
        if await well():
            try:
                await asyncio.to_thread(file.touch)
            except OSError as error:
                log.warning("HEALTH_FILE cannot be written: %s", error)
        await asyncio.sleep(BEAT_SECONDS)


async def count_start(app: App, name: str, shards: int) -> float:
    """Note that the process called `name` is starting. Returns how long it should wait first."""

    async def work(conn: AsyncConnection) -> float:
        starts, last = map(float, (await meta.get(conn, _starts_key(name)) or "0 0").split())
        now = app.clock()
        starts = 1 if now - last > FORGIVEN_SECONDS else starts + 1
        excess = min(starts - FREE_STARTS, 10)
        wait: float = min(5 * 2**excess, LONGEST_PAUSE) * shards if excess > 0 else 0
        await meta.put(conn, _starts_key(name), f"{starts} {now + wait}")
        return wait

    return await app.db.write(work)


async def pause(seconds: float) -> None:
    if seconds:
        log.warning("The bot keeps crashing, so it waits %d seconds before it connects", seconds)
        await asyncio.sleep(seconds)


async def count_clean_stop(app: App, name: str) -> None:
    await app.db.write(lambda conn: meta.put(conn, _starts_key(name), "0 0"))


def _starts_key(name: str) -> str:
    return f"starts:{name}"
