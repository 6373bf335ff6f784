"""The database: any number of readers, and one writer that is never interrupted."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import engines
from bot.storage.migrate import migrate

T = TypeVar("T")


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self._readers = engines.readers(url)
        self._writer = engines.writer(url)
        self._turn = asyncio.Lock()
        self._writes: set[asyncio.Task[Any]] = set()
        self._closed = False

    @classmethod
    async def open(cls, url: str) -> Self:
        """Open the database, creating and migrating it as needed."""
        parsed = engines.parse_url(url)
        if engines.is_sqlite(parsed):
            Path(parsed.database or "").parent.mkdir(parents=True, exist_ok=True)
        await migrate(parsed)
        return cls(parsed)

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """A read-only connection that sees one snapshot. The pool is small: don't nest these."""
        self._require_open()
        return self._readers.connect()

    async def write(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """Run `work` in one transaction, and return its result once that has committed.

        If `work` raises, nothing is written. It must re-read whatever it depends on, and
        must not call the network, because every other write waits for it. Cancelling the
        caller does not cancel the write: a cancelled commit may have happened anyway.
        """
        self._require_open()
        if asyncio.current_task() in self._writes:
            raise RuntimeError("a write inside a write would wait for itself")
        task = asyncio.create_task(self._transact(work))
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)
        return await asyncio.shield(task)

    async def close(self) -> None:
        """Finish the writes in hand, then disconnect."""
        self._closed = True
        if self._writes:
            await asyncio.wait(self._writes)
        await self._readers.dispose()
        await self._writer.dispose()

    async def _transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        async with self._turn, self._writer.begin() as connection:
            return await work(connection)

    def _require_open(self) -> None:
        # A disposed engine would quietly reconnect, and nobody would close it again.
        if self._closed:
            raise RuntimeError("the database is closed")
