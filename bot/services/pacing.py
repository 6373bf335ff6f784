"""Long jobs take the event loop in short turns, so that play goes on around them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

TURN_SECONDS = 0.001
REST_SECONDS = 0.001
"""Merely yielding would leave SQLite's threads waiting for the interpreter's lock."""
LONGEST_REST = 0.015
"""A job must still end on a bot that is always busy."""


class Pacer:
    """Jobs share one, so that many at once take no more of the loop than one does."""

    def __init__(self, busy: Callable[[], bool]) -> None:
        self._busy = busy
        self._resting = asyncio.Lock()
        self._rested_at = 0.0

    async def each(self, items: Iterable[T]) -> AsyncIterator[T]:
        """The items, with a rest between two whenever a turn is up. Never use it in a write."""
        for item in items:
            if time.perf_counter() - self._rested_at > TURN_SECONDS:
                await self._rest()
            yield item

    async def _rest(self) -> None:
        # A write goes round the loop many times, and would wait for a turn on each of them.
        async with self._resting:
            until = time.perf_counter() + LONGEST_REST
            while time.perf_counter() < until:
                # The demo and the tests run the loop's timers on a simulated clock.
                await asyncio.to_thread(time.sleep, REST_SECONDS)
                if not self._busy():
                    break
            self._rested_at = time.perf_counter()
