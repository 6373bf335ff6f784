"""The database: any number of readers, and writes that act as if each were alone."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeVar
from weakref import WeakSet

from sqlalchemy import (
    URL,
)
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import backups, engines, locks, settings
from bot.db.migration import migrate

STIRRED = "stirred subjects"
"""The key in a connection's `info` of the subjects that its write left unsent."""
T = TypeVar("T")
RETRIES = 20
MOST_WAITING = 5000


class Database:
    def __init__(self, url: URL) -> None:
        self.url = url
        self.wake: Callable[[str, int], None] = lambda subject, guild_id: None
        """Called after a commit for each subject with unsent posts.

        If unset, they wait for the sweep.
        """
        self._written: WeakSet[asyncio.Task[Any]] = WeakSet()
        self._readers = engines.readers(url)
        self._writer = engines.writer(url)
        # Only SQLite has no other process that could change the settings unseen.
        self._settings = settings.Cache(settings.CACHED_SERVERS if engines.is_sqlite(url) else 0)
        self._kept: AsyncConnection | None = None
        """SQLite's one writer, between writes. A failure returns it to the pool to be reset."""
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
            locks.sweep_scratch(engines.file_of(parsed).parent)

        async def back_up(revision: str) -> Path:
            return await backups.back_up(parsed, backups.new_path(parsed, f"revision-{revision}"))

        await migrate(parsed, back_up)
        return cls(parsed)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """Yield a read-only connection that sees one snapshot.

        The pool is small: don't nest these.
        """
        self._require_open()
        with engines.explained():
            async with self._readers.connect() as connection:
                yield connection

    async def settings_of(self, guild_id: int) -> tuple[settings.Setting, ...]:
        """Return a server's settings as of the latest write that has returned.

        Every interaction asks.
        """

        async def read() -> tuple[settings.Setting, ...]:
            async with self.read() as conn:
                return await settings.of_guild(conn, guild_id)

        return await self._settings.get(guild_id, read)

    async def write(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """Run `work` in one transaction, and return its result once that has committed.

        If `work` raises, nothing is written. It must re-read whatever it depends on, let any
        error of the database through, and not call the network, because other writes wait for it.
        It is run again if it collides with another, so it must change nothing but the database.
        Cancelling the caller does not cancel the write: a cancelled commit may have happened.
        """

        async def noting(conn: AsyncConnection) -> tuple[T, dict[str, int]]:
            stirred = conn.info[STIRRED] = {}
            return await work(conn), stirred

        result, stirred = await self._write(noting)
        if caller := asyncio.current_task():
            self._written.add(caller)
        for subject, guild_id in stirred.items():
            self.wake(subject, guild_id)
        return result

    def has_written(self) -> bool:
        """Return whether the current task has committed a write."""
        return asyncio.current_task() in self._written

    async def _write(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        self._require_open()
        if asyncio.current_task() in self._writes:
            raise RuntimeError("a write inside a write would wait for itself")
        if len(self._writes) >= MOST_WAITING:
            raise engines.StorageError("busy")
        task = asyncio.create_task(self._transact(work))
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)
        return await asyncio.shield(task)

    @property
    def writing(self) -> bool:
        return bool(self._writes)

    async def close(self) -> None:
        """Finish the writes in hand, then disconnect."""
        self._closed = True
        if self._writes:
            await asyncio.wait(self._writes)
        if self._kept:
            await self._kept.close()
        await self._readers.dispose()
        await self._writer.dispose()

    async def _transact(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        with engines.explained():
            if engines.is_sqlite(self.url):
                # There is one connection, and its pool would give up on a long queue.
                async with self._turn:
                    return await self._attempt(work)
            try:
                return await self._attempt(work)
            except DBAPIError as error:
                if not engines.collided(error):
                    raise
            # Writes that have collided take turns, or they would only collide again.
            async with self._turn:
                return await self._persist(work)

    async def _persist(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        for tried in range(1, RETRIES):
            try:
                return await self._attempt(work)
            except DBAPIError as error:
                if not engines.collided(error):
                    raise
            await asyncio.sleep(random.uniform(0, 0.01 * tried))
        return await self._attempt(work)

    async def _attempt(self, work: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        connection, self._kept = self._kept, None
        connection = connection or await self._writer.connect()
        notes = connection.info
        try:
            async with connection.begin():
                result = await work(connection)
            if engines.is_sqlite(self.url):
                self._kept = connection
            return result
        finally:
            self._settings.forget_changed(notes)
            if connection is not self._kept:
                await connection.close()

    def _require_open(self) -> None:
        # A disposed engine would quietly reconnect, and nobody would close it again.
        if self._closed:
            raise RuntimeError("the database is closed")
