"""The database: any number of readers, and writes that act as if each were alone."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import backups, engines, failures
from bot.storage.migrate import migrate

T = TypeVar("T")

RETRIES = 20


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
        """Open the database, creating it, or backing it up and migrating it, as needed."""
        parsed = engines.parse_url(url)
        if engines.is_sqlite(parsed):
            engines.file_of(parsed).parent.mkdir(parents=True, exist_ok=True)

        async def back_up(revision: str) -> Path:
            return await backups.back_up(parsed, backups.new_path(parsed, f"revision-{revision}"))

        await migrate(parsed, back_up)
        return cls(parsed)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A read-only connection that sees one snapshot. The pool is small: don't nest these."""
        self._require_open()
        with failures.explained():
            async with self._readers.connect() as connection:
                yield connection

    async def write(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """Run `work` in one transaction, and return its result once that has committed.

        If `work` raises, nothing is written. It must re-read whatever it depends on, and
        must not call the network, because other writes wait for it. On PostgreSQL it is run
        again if it collides with another, so it must change nothing but the database.
        Cancelling the caller does not cancel the write: a cancelled commit may have happened.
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
        with failures.explained():
            if not engines.is_sqlite(self.url):
                try:
                    return await self._attempt(work)
                except DBAPIError as error:
                    if not failures.collided(error):
                        raise
            # Writes that have collided take turns, or they would only collide again.
            async with self._turn:
                return await self._persist(work)

    async def _persist(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        for tried in range(1, RETRIES):
            try:
                return await self._attempt(work)
            except DBAPIError as error:
                if not failures.collided(error):
                    raise
            await asyncio.sleep(random.uniform(0, 0.01 * tried))
        return await self._attempt(work)

    async def _attempt(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        async with self._writer.begin() as connection:
            return await work(connection)

    def _require_open(self) -> None:
        # A disposed engine would quietly reconnect, and nobody would close it again.
        if self._closed:
            raise RuntimeError("the database is closed")
