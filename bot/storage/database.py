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

from bot.storage import backups, engines, failures, scratch, settings
from bot.storage.batches import Batches
from bot.storage.migrate import migrate

T = TypeVar("T")

RETRIES = 20
MOST_WAITING = 5000


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self._readers = engines.readers(url)
        self._writer = engines.writer(url)
        # Only SQLite has no other process that could change the settings unseen.
        self._settings = settings.Cache(settings.CACHED_SERVERS if engines.is_sqlite(url) else 0)
        self._batches = Batches(self._writer, self._settings.forget_changed)
        self._turn = asyncio.Lock()
        self._writes: set[asyncio.Task[Any]] = set()
        self._closed = False

    @classmethod
    async def open(cls, url: str) -> Self:
        """Open the database, creating it, or backing it up and migrating it, as needed."""
        parsed = engines.parse_url(url)
        if engines.is_sqlite(parsed):
            engines.require_recent_sqlite()
            engines.file_of(parsed).parent.mkdir(parents=True, exist_ok=True)
            scratch.sweep(engines.file_of(parsed).parent)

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

    async def settings_of(self, guild_id: int) -> tuple[settings.Setting, ...]:
        """As of the latest write that has returned. Every interaction asks."""

        async def read() -> tuple[settings.Setting, ...]:
            async with self.read() as conn:
                return await settings.of_guild(conn, guild_id)

        return await self._settings.get(guild_id, read)

    async def write(
        self,
        work: Callable[[AsyncConnection], Awaitable[T]],
        meanwhile: Callable[[T], None] | None = None,
    ) -> T:
        """Run `work` in one transaction, and return its result once that has committed.

        If `work` raises, nothing is written. It must re-read whatever it depends on, and
        must not call the network, because other writes wait for it. It is run again if another
        write costs it its transaction, so it must change nothing but the database.
        Cancelling the caller does not cancel the write: a cancelled commit may have happened.

        If the loop would only wait for the disk, `meanwhile` gets the result early, to prepare
        an answer. It must show nothing, since the commit may yet fail.
        """
        self._require_open()
        if (caller := asyncio.current_task()) in self._writes or caller is self._batches.task:
            raise RuntimeError("a write inside a write would wait for itself")
        if len(self._writes) + len(self._batches.waiting) >= MOST_WAITING:
            raise failures.StorageError("busy")
        if engines.is_sqlite(self.url):
            with failures.explained():
                result: T = await self._batches.add(work, meanwhile)
                return result
        task = asyncio.create_task(self._transact(work))
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)
        return await asyncio.shield(task)

    @property
    def writing(self) -> bool:
        return bool(self._writes or self._batches.task)

    async def close(self) -> None:
        """Finish the writes in hand, then disconnect."""
        self._closed = True
        if in_hand := [task for task in (*self._writes, self._batches.task) if task]:
            await asyncio.wait(in_hand)
        await self._batches.release()
        await self._readers.dispose()
        await self._writer.dispose()

    async def _transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        with failures.explained():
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
