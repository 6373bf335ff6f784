"""Engines for each job, with the settings that make each database safe under concurrent use."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import driver

READERS = 4
POSTGRES_WRITERS = 6
BUSY_TIMEOUT_MS = 10_000
CONNECT_SECONDS = 5
STATEMENT_SECONDS = 30

SERVING = "temeraire-bot"
"""How a running bot's connections name themselves to PostgreSQL."""

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_OPTIONS = {
    *("dsn", "host", "port", "user", "password", "passfile", "service", "servicefile", "database"),
    *("ssl", "direct_tls", "target_session_attrs", "krbsrvname", "gsslib", "connect_timeout"),
    *("timeout", "command_timeout", "prepared_statement_cache_size"),
}
_NEEDLESS = "channel_binding", "application_name", "keepalives", "gssencmode"


class UnusableDatabase(Exception):
    """The database cannot be opened. The message is for whoever hosts the bot."""


def parse_url(text: str) -> URL:
    """Read a database URL, choosing the async driver whichever one it names."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise UnusableDatabase("the URL should look like sqlite:///path/to/file") from None
    name = _DRIVERS.get(url.get_backend_name())
    if name is None:
        raise UnusableDatabase(f"{url.get_backend_name()} is not a supported database")
    url = url.set(drivername=name)
    if not is_sqlite(url):
        return _for_asyncpg(url)
    if not url.database or url.database == ":memory:":
        raise UnusableDatabase("SQLite needs a file, as in sqlite:///path/to/file")
    return url.set(database=str(Path(url.database).expanduser()))


def _for_asyncpg(url: URL) -> URL:
    """Providers hand out libpq's options, of which asyncpg takes only some."""
    given = {key: value for key, value in url.query.items() if not key.startswith(_NEEDLESS)}
    query = {"ssl" if key == "sslmode" else key: value for key, value in given.items()}
    if unknown := sorted(query.keys() - _OPTIONS):
        raise UnusableDatabase(
            f"the URL cannot have the option {', '.join(unknown)}; name certificates in"
            " PGSSLROOTCERT, PGSSLCERT and PGSSLKEY instead, and leave out the rest"
        )
    if not str(query.get("connect_timeout", 0)).isdecimal():
        raise UnusableDatabase("connect_timeout must be a whole number of seconds")
    return url.set(query=query)


def require_recent_sqlite() -> None:
    """An older one has no `RETURNING`, and would fail only in the middle of a game."""
    if sqlite3.sqlite_version_info < (3, 35):
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise UnusableDatabase(
            f"the bot needs SQLite 3.35 or newer, and this Python has {found};"
            " use a newer system or Python, the Docker image, or PostgreSQL"
        )


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def file_of(url: URL) -> Path:
    return Path(url.database or "")


def url_of(file: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(file))


def shown(url: URL) -> str:
    """Without its password."""
    if is_sqlite(url):
        return str(file_of(url))
    return str(url.set(drivername=url.get_backend_name(), query={}))


def writer(url: URL) -> AsyncEngine:
    """Whatever a transaction has read, or found absent, still holds when it commits.

    SQLite has one connection, which takes the write lock before its first read. PostgreSQL has
    several, and rolls one back if their results could not have come about one after another.
    """
    if not is_sqlite(url):
        return _postgres(url, POSTGRES_WRITERS).execution_options(isolation_level="SERIALIZABLE")
    # Savepoints would otherwise spill their pages into a temporary file.
    pragmas = "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"
    return _sqlite(url, 1, "BEGIN IMMEDIATE", *pragmas)


def readers(url: URL, *, serving: bool = True) -> AsyncEngine:
    """A pool that cannot write. Each transaction sees one snapshot and blocks nobody."""
    if not is_sqlite(url):
        engine = _postgres(url, READERS, serving=serving)
        return engine.execution_options(postgresql_readonly=True, isolation_level="REPEATABLE READ")
    return _sqlite(url, READERS, "BEGIN", "query_only=ON")


def migrator(url: URL) -> AsyncEngine:
    """Foreign keys are off: altering a table drops its old copy, which would cascade."""
    if not is_sqlite(url):
        return _postgres(url, 1, serving=False)
    pragmas = "journal_mode=WAL", "synchronous=FULL", "foreign_keys=OFF"
    return _sqlite(url, 1, "BEGIN IMMEDIATE", *pragmas)


@asynccontextmanager
async def once(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """One transaction, and then the engine is done with."""
    try:
        async with engine.begin() as connection:
            yield connection
    finally:
        await engine.dispose()


def _postgres(url: URL, size: int, *, serving: bool = True) -> AsyncEngine:
    connecting = {
        "timeout": int(str(url.query.get("connect_timeout", 0))) or CONNECT_SECONDS,
        "command_timeout": STATEMENT_SECONDS if serving else None,
        "server_settings": {"application_name": SERVING if serving else f"{SERVING} upkeep"},
    }
    url = url.difference_update_query(["connect_timeout"])
    # The ping means that a restart of the server costs no player their next tap.
    return _engine(url, size, pool_pre_ping=True, connect_args=connecting)


def _sqlite(url: URL, size: int, begin: str, *pragmas: str) -> AsyncEngine:
    file, pragmas = file_of(url).absolute(), (f"busy_timeout={BUSY_TIMEOUT_MS}", *pragmas)
    return _engine(url, size, async_creator=lambda: driver.Connection(file, begin, pragmas))


def _engine(url: URL, size: int, **options: Any) -> AsyncEngine:
    # Parameters hold players' text and secret picks, which must stay out of logged errors.
    return create_async_engine(url, pool_size=size, max_overflow=0, hide_parameters=True, **options)
