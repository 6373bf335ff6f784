"""Tells the failures that a host can put right from bugs, in words that hold no stored data."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from rules.core.errors import RefusalError

log = logging.getLogger(__name__)

ADVICE = {
    "full": "its disk is full; free some space",
    "disk": "its disk could not be read or written; check the disk and its free space",
    "readonly": "it is read-only; let the bot's user write to it, and to its folder",
    "corrupt": "it is damaged; stop the bot and run `temeraire-bot restore` with a backup",
    "busy": "it is overloaded, or another program is holding it locked",
    "lost": "the connection to it was lost or refused; check that its server is running",
}

_SQLITE = {
    "SQLITE_FULL": "full",
    "SQLITE_IOERR": "disk",
    "SQLITE_CANTOPEN": "disk",
    "SQLITE_READONLY": "readonly",
    "SQLITE_CORRUPT": "corrupt",
    "SQLITE_NOTADB": "corrupt",
    "SQLITE_BUSY": "busy",
}
_POSTGRES = {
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


class StorageError(RefusalError):
    """The database failed, and the transaction with it. The host has been told in the log."""

    def __init__(self, cause: str) -> None:
        super().__init__("error-storage", cause=cause)
        self.cause = cause


def code_of(error: BaseException) -> str:
    """SQLite's name for an error, or PostgreSQL's SQLSTATE."""
    error = getattr(error, "orig", None) or error
    return str(getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or "")


def collided(error: BaseException) -> bool:
    """Whether PostgreSQL rolled a transaction back in favour of another."""
    return code_of(error) in _COLLISIONS


def cause_of(error: BaseException) -> str | None:
    code = code_of(error)
    for prefix, cause in (_SQLITE | _POSTGRES).items():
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
