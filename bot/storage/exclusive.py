"""Keeps a second bot, a restore or a move away from a database that is in use."""

from collections.abc import Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage import engines
from bot.storage.engines import UnusableDatabase

_IN_USE = "a bot is already running on it; stop that one first"
_SERVING = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND application_name = :name"
)


@contextmanager
def claimed(url: URL) -> Iterator[None]:
    """Have a SQLite file to oneself. The system lets go of it however the process ends."""
    if not engines.is_sqlite(url):
        yield
        return
    file = engines.file_of(url).resolve()
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(f"{file}-lock").acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(_IN_USE) from None
    with held:
        yield


async def require_unused(postgres: AsyncConnection) -> None:
    if await postgres.scalar(_SERVING, {"name": engines.SERVING}):
        raise UnusableDatabase(_IN_USE)
