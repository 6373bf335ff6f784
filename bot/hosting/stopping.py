"""Makes `kill`, `docker stop` and systemd as gentle as Ctrl-C."""

import asyncio
import signal
from collections.abc import Awaitable
from contextlib import suppress
from typing import TypeVar

from bot.hosting.errors import HostError

T = TypeVar("T")


def cancel_on_sigterm() -> None:
    task = asyncio.current_task()
    assert task is not None
    # Windows has no such handlers, and only the main thread may set one.
    with suppress(RuntimeError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


def run(job: Awaitable[T]) -> T:
    """Run a job that clears up after itself when it is cancelled."""

    async def stoppable() -> T:
        cancel_on_sigterm()
        return await job

    try:
        return asyncio.run(stoppable())
    except asyncio.CancelledError:
        raise HostError("Stopped before it was finished.") from None
