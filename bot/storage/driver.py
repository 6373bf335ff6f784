"""aiosqlite, with at most one visit to its thread for each statement.

Left alone it makes up to four: to open a cursor, execute, fetch and close. Each costs more than
most statements do.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import aiosqlite

_READ_AHEAD = 1000
_TURN_SECONDS = 0.01


class Connection(aiosqlite.Connection):
    """Its first statement, even a read, runs `begin`. sqlite3 would wait for the first write.

    While it is `brief`, its statements are small. They run on the event loop, since waking the
    thread costs more than they do. The thread still does all waiting, for a lock or for the disk.
    """

    def __init__(self, file: Path, begin: str, pragmas: Sequence[str]) -> None:
        def connect() -> sqlite3.Connection:
            connection = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
            try:
                for pragma in pragmas:
                    connection.execute(f"PRAGMA {pragma}").close()
            except sqlite3.Error:
                connection.close()
                raise
            return connection

        super().__init__(connect, iter_chunk_size=_READ_AHEAD)
        self._thread.daemon = True
        self._begin = begin
        self._begun = False
        self.brief = False
        self.committing: Callable[[], object] = lambda: None
        """Called on the thread, just before it waits for the disk."""
        self._turn_ends = 0.0
        self._patience: int | None = None
        """Its wait for a lock, set aside until a transaction has to begin on the thread."""

    async def _connect(self) -> aiosqlite.Connection:
        try:
            return await super()._connect()
        except Exception:
            # aiosqlite does not wait for its thread, which would then call a closed event loop.
            await asyncio.to_thread(self._thread.join)
            raise

    def cursor(self) -> Any:
        return Cursor(self)

    async def commit(self) -> None:
        def job() -> None:
            self.committing()
            self.in_its_transaction().commit()

        if self._begun:
            await self.visit(job)
            self._begun = False

    async def rollback(self) -> None:
        if self._begun:
            await super().rollback()
            self._begun = False

    async def visit(self, job: Callable[[], Any]) -> Any:
        result = await self._execute(job)  # type: ignore[no-untyped-call]
        self._turn_ends = time.monotonic() + _TURN_SECONDS
        return result

    async def run(self, statement: Callable[[], None]) -> None:
        if self.brief and not self._begun:
            self._begin_if_free()
        # A long write goes back to the thread now and then, which lets the loop serve others.
        if self.brief and self._begun and time.monotonic() < self._turn_ends:
            statement()
        else:
            await self.visit(statement)

    def _begin_if_free(self) -> None:
        """If another process holds the lock, the first statement waits for it on the thread."""
        if self._patience is None:
            (self._patience,) = self._conn.execute("PRAGMA busy_timeout").fetchone()
            self._conn.execute("PRAGMA busy_timeout=0").close()
        with suppress(sqlite3.OperationalError):
            self._conn.execute(self._begin).close()
            self._begun = True
        self._turn_ends = time.monotonic() + _TURN_SECONDS

    def in_its_transaction(self) -> sqlite3.Connection:
        """Only for a job that `run` or `visit` was given."""
        if not self._begun:
            if self._patience is not None:
                self._conn.execute(f"PRAGMA busy_timeout={self._patience}").close()
                self._patience = None
            self._conn.execute(self._begin).close()
            self._begun = True
        elif not self._conn.in_transaction:
            # After a full disk, say. Going on would commit the second half of a change.
            raise sqlite3.OperationalError("SQLite has rolled the transaction back")
        return self._conn


class Cursor:
    """As much of one as SQLAlchemy uses."""

    description: Any = None
    rowcount = -1
    lastrowid: int | None = None
    arraysize = 1

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self._unfinished: sqlite3.Cursor | None = None

    async def __aenter__(self) -> "Cursor":
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._start(lambda connection: connection.execute(sql, parameters))

    async def executemany(self, sql: str, parameters: Any) -> None:
        await self._start(lambda connection: connection.executemany(sql, parameters))

    async def fetchall(self) -> list[Any]:
        while self._unfinished:
            await self._connection.visit(self._read_ahead)
        rows, self._rows = self._rows, []
        return rows

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        size = size or self.arraysize
        while self._unfinished and len(self._rows) < size:
            await self._connection.visit(self._read_ahead)
        rows, self._rows = self._rows[:size], self._rows[size:]
        return rows

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def close(self) -> None:
        if cursor := self._unfinished:
            self._unfinished = None
            await self._connection.visit(cursor.close)

    async def _start(self, run: Callable[[sqlite3.Connection], sqlite3.Cursor]) -> None:
        def job() -> None:
            self._rows, self._unfinished = [], run(self._connection.in_its_transaction())
            self._read_ahead()

        await self._connection.run(job)

    def _read_ahead(self) -> None:
        cursor = self._unfinished
        assert cursor
        rows = cursor.fetchmany(_READ_AHEAD)
        self._rows += rows
        self.description, self.rowcount = cursor.description, cursor.rowcount
        self.lastrowid = cursor.lastrowid
        if len(rows) < _READ_AHEAD:
            self._unfinished = None
            cursor.close()
