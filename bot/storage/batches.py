"""SQLite's one writer. Writes that had to wait share a commit, and so one flush of the disk."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, cast

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage import driver

MOST_IN_A_COMMIT = 32

Work = Callable[[AsyncConnection], Awaitable[Any]]


@dataclass(slots=True)
class _Write:
    work: Work
    meanwhile: Callable[[Any], None] | None
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    result: Any = None
    error: Exception | None = None

    def tell(self) -> None:
        if self.outcome.cancelled():
            return
        if self.error:
            self.outcome.set_exception(self.error)
        else:
            self.outcome.set_result(self.result)


class Batches:
    def __init__(self, engine: AsyncEngine, ended: Callable[[dict[Any, Any]], None]) -> None:
        """`ended` is given the connection's `info` after a transaction, before anyone is told."""
        self._engine = engine
        self._ended = ended
        self._conn: AsyncConnection | None = None
        self.waiting: deque[_Write] = deque()
        self.task: asyncio.Task[None] | None = None

    def add(
        self, work: Work, meanwhile: Callable[[Any], None] | None = None
    ) -> asyncio.Future[Any]:
        """Cancelling the future does not cancel the write."""
        self.waiting.append(_Write(work, meanwhile))
        if self.task is None:
            self.task = asyncio.create_task(self._drain())
        return self.waiting[-1].outcome

    async def _drain(self) -> None:
        batch: list[_Write] = []
        try:
            while self.waiting:
                count = min(len(self.waiting), MOST_IN_A_COMMIT)
                batch = [self.waiting.popleft() for _ in range(count)]
                await self._commit(batch)
        finally:
            self.task = None
            # Only if this task was itself cancelled is anyone still waiting.
            for write in (*batch, *self.waiting):
                write.outcome.cancel()
            self.waiting.clear()

    async def release(self) -> None:
        """Give the connection back to its pool, which rolls back whatever is left."""
        conn, self._conn = self._conn, None
        if conn:
            await conn.close()

    @asynccontextmanager
    async def _transaction(self, alone: _Write | None) -> AsyncIterator[AsyncConnection]:
        loop = asyncio.get_running_loop()

        def committing() -> None:
            # Begun any sooner, this would keep the thread from starting to commit.
            if alone and alone.meanwhile:
                loop.call_soon_threadsafe(alone.meanwhile, alone.result)

        # The connection is kept, since taking it from the pool costs as much as a statement.
        self._conn = self._conn or await self._engine.connect()
        try:
            pooled = cast(Connection, self._conn.sync_connection).connection
            raw = cast(driver.Connection, pooled.driver_connection)
            # In a rush the loop is needed for deferring answers, so statements go to the thread.
            raw.brief, raw.committing = bool(alone), committing
            async with self._conn.begin():
                yield self._conn
        except BaseException:
            await self.release()
            raise

    async def _commit(self, batch: list[_Write]) -> None:
        committing, info = False, {}
        try:
            async with self._transaction(None if batch[1:] else batch[0]) as conn:
                info = conn.info
                if len(batch) == 1:
                    batch[0].result, batch[0].error = await batch[0].work(conn), None
                else:
                    for write in batch:
                        await _apart(conn, write)
                committing = True
        except Exception as error:
            if len(batch) > 1 and not committing:
                # One write has cost them all the transaction, as a full disk can.
                for write in batch:
                    await self._commit([write])
                return
            for write in batch:
                write.error = error
        finally:
            self._ended(info)
        # Even a refusal has waited for the commit, since it may rest on a neighbour's change.
        for write in batch:
            write.tell()


async def _apart(conn: AsyncConnection, write: _Write) -> None:
    # The name means the latest savepoint, and the commit releases them all.
    await conn.exec_driver_sql("SAVEPOINT write")
    try:
        write.result = await write.work(conn)
    except Exception as error:
        write.error = error
        await conn.exec_driver_sql("ROLLBACK TO write")
