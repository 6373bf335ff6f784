"""A healthy bot keeps touching a file, which `temeraire-bot health` looks at. No port is open."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

log = logging.getLogger(__name__)

BEAT_SECONDS = 15
STALE_SECONDS = 60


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
    _forget(file)
    task = asyncio.create_task(_beat(file, well))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
        _forget(file)


def _forget(file: Path) -> None:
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
