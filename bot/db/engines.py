"""Engines for each job, their settings for concurrent use, and what their failures mean."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, AdaptedConnection, Connection, PoolResetState, event, exc, make_url
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from rules.core.errors import RefusalError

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
log = logging.getLogger(__name__)
ADVICE = {
    "full": "its disk is full; free some space",
    "disk": "its disk could not be read or written; check the disk and its free space",
    "readonly": "it is read-only; let the bot's user write to it, and to its folder",
    "corrupt": "it is damaged; stop the bot and run `temeraire-bot restore` with a backup",
    "busy": "it is overloaded, or another program is holding it locked",
    "lost": "the connection to it was lost or refused; check that its server is running",
}
_SQLITE_CAUSES = {
    "SQLITE_FULL": "full",
    "SQLITE_IOERR": "disk",
    "SQLITE_CANTOPEN": "disk",
    "SQLITE_READONLY": "readonly",
    "SQLITE_CORRUPT": "corrupt",
    "SQLITE_NOTADB": "corrupt",
    "SQLITE_BUSY": "busy",
}
_POSTGRES_CAUSES = {
    "53100": "full",
    "58030": "disk",
    "25006": "readonly",
    "XX001": "corrupt",
    "XX002": "corrupt",
    "40": "busy",
    "53300": "busy",
    "55": "busy",
    "08": "lost",
    "57P": "lost",
}
_COLLISIONS = ("40001", "40P01")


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
    """Return a URL that asyncpg takes.

    Providers hand out libpq's options, and it knows only some.
    """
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
    """Refuse a SQLite that has no `RETURNING`, which would fail only in the middle of a game."""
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
    """Return a URL for the host to read, without its password."""
    if is_sqlite(url):
        return str(file_of(url))
    return str(url.set(drivername=url.get_backend_name(), query={}))


def writer(url: URL) -> AsyncEngine:
    """Return the engine for writes: what a transaction read, or found absent, holds at its commit.

    SQLite has one connection, which takes the write lock before its first read. PostgreSQL has
    several, and rolls one back if their results could not have come about one after another.
    """
    if not is_sqlite(url):
        return _postgres(url, POSTGRES_WRITERS).execution_options(isolation_level="SERIALIZABLE")
    # Savepoints would otherwise spill their pages into a temporary file.
    pragmas = "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON", "temp_store=MEMORY"
    return _sqlite(url, 1, "BEGIN IMMEDIATE", *pragmas)


def readers(url: URL, *, serving: bool = True) -> AsyncEngine:
    """Return a pool that cannot write. Each transaction sees one snapshot and blocks nobody."""
    if not is_sqlite(url):
        engine = _postgres(url, READERS, serving=serving)
        return engine.execution_options(postgresql_readonly=True, isolation_level="REPEATABLE READ")
    return _sqlite(url, READERS, "BEGIN", "query_only=ON")


def migrator(url: URL) -> AsyncEngine:
    """Return the engine for migrations.

    Foreign keys are off, because altering a table drops its old copy, which would cascade.
    """
    if not is_sqlite(url):
        return _postgres(url, 1, serving=False)
    pragmas = "journal_mode=WAL", "synchronous=FULL", "foreign_keys=OFF"
    return _sqlite(url, 1, "BEGIN IMMEDIATE", *pragmas)


@asynccontextmanager
async def once(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """Yield one transaction, and then dispose of the engine."""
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
    # Left to itself, sqlite3 would begin a transaction only at its first write.
    connecting = {"isolation_level": None, "timeout": BUSY_TIMEOUT_MS / 1000}
    engine = _engine(url_of(file_of(url)), size, connect_args=connecting, pool_reset_on_return=None)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: DBAPIConnection, _: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in pragmas:
                cursor.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine.sync_engine, "begin")
    def begin_at_once(connection: Connection) -> None:
        # Through SQLAlchemy this would visit aiosqlite's thread three times instead of once.
        adapted = cast(AdaptedConnection, connection.connection.dbapi_connection)
        adapted.run_async(lambda driver: driver.execute(begin))

    @event.listens_for(engine.sync_engine, "reset")
    def roll_back(connection: DBAPIConnection, _: object, state: PoolResetState) -> None:
        # A commit that failed leaves its transaction open. One that succeeded needs no visit.
        if (
            state.asyncio_safe
            and cast(AdaptedConnection, connection).driver_connection.in_transaction
        ):
            connection.rollback()

    return engine


def _engine(url: URL, size: int, **options: Any) -> AsyncEngine:
    # Parameters hold players' text and secret picks, which must stay out of logged errors.
    return create_async_engine(url, pool_size=size, max_overflow=0, hide_parameters=True, **options)


class StorageError(RefusalError):
    """The database failed, and the transaction with it. The host has been told in the log."""

    def __init__(self, cause: str) -> None:
        super().__init__("error-storage", cause=cause)
        self.cause = cause


def code_of(error: BaseException) -> str:
    """Return SQLite's name for an error, or PostgreSQL's SQLSTATE."""
    error = getattr(error, "orig", None) or error
    return str(getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or "")


def collided(error: BaseException) -> bool:
    """Return whether PostgreSQL rolled a transaction back in favour of another."""
    return code_of(error) in _COLLISIONS


def cause_of(error: BaseException) -> str | None:
    code = code_of(error)
    for prefix, cause in (_SQLITE_CAUSES | _POSTGRES_CAUSES).items():
        if code.startswith(prefix):
            return cause
    if isinstance(error, exc.TimeoutError):
        return "busy"
    dropped = isinstance(error, exc.DBAPIError) and error.connection_invalidated
    return "lost" if dropped or isinstance(error, OSError) else None


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = cause_of(error)
        if cause is None:
            raise
        detail = code_of(error) or type(error).__name__
        log.error("The database failed: %s (%s)", ADVICE[cause], detail)
        raise StorageError(cause) from None
