"""Engines for each job, with the settings that make SQLite safe under concurrent use."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

READERS = 4
BUSY_TIMEOUT_MS = 10_000

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is for whoever hosts the bot."""


def parse_url(text: str) -> URL:
    """Read a database URL, choosing the async driver whichever one it names."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise UnusableDatabase("the URL should look like sqlite:///path/to/file") from None
    driver = _DRIVERS.get(url.get_backend_name())
    if driver is None:
        raise UnusableDatabase(f"{url.get_backend_name()} is not a supported database")
    url = url.set(drivername=driver)
    if not is_sqlite(url):
        return url
    if not url.database or url.database == ":memory:":
        raise UnusableDatabase("SQLite needs a file, as in sqlite:///path/to/file")
    return url.set(database=str(Path(url.database).expanduser()))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def writer(url: URL) -> AsyncEngine:
    """One connection, whose transactions take the write lock before their first read."""
    engine = _engine(url, size=1)
    if is_sqlite(url):
        _configure(engine, "BEGIN IMMEDIATE", "synchronous=FULL", "foreign_keys=ON")
    return engine


def readers(url: URL) -> AsyncEngine:
    """A pool that cannot write. Each transaction sees one snapshot and blocks nobody."""
    engine = _engine(url, size=READERS)
    if not is_sqlite(url):
        return engine.execution_options(postgresql_readonly=True, isolation_level="REPEATABLE READ")
    _configure(engine, "BEGIN", "query_only=ON")
    return engine


def migrator(url: URL) -> AsyncEngine:
    """Foreign keys are off: altering a table drops its old copy, which would cascade."""
    engine = _engine(url, size=1)
    if is_sqlite(url):
        pragmas = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=OFF")
        _configure(engine, "BEGIN IMMEDIATE", *pragmas)
    return engine


def _engine(url: URL, size: int) -> AsyncEngine:
    # Parameters hold players' text and secret picks, which must stay out of logged errors.
    return create_async_engine(url, pool_size=size, max_overflow=0, hide_parameters=True)


def _configure(engine: AsyncEngine, begin: str, *pragmas: str) -> None:
    @event.listens_for(engine.sync_engine, "connect")
    def on_connect(connection: Any, _record: object) -> None:
        # Left to itself the driver begins at the first write, after the reads it depends on.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in (f"busy_timeout={BUSY_TIMEOUT_MS}", *pragmas):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def on_begin(connection: Connection) -> None:
        connection.exec_driver_sql(begin)
