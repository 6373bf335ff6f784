"""File locks: one bot to a SQLite file, and scratch folders that a kill cannot leave for good."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import engines
from bot.db.engines import UnusableDatabase

_IN_USE = "a bot is already running on it; stop that one first"
_SERVING = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND application_name = :name"
)
_SCRATCH_PREFIX = ".partial-"
_SCRATCH_LOCK = "temeraire-lock"


@contextmanager
def claimed(url: URL) -> Iterator[None]:
    """Hold a SQLite file for this process alone.

    The system lets go of it however the process ends.
    """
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


@contextmanager
def scratch_folder(near: Path) -> Iterator[Path]:
    """Yield a scratch folder, locked while in use so that a killed process's can be told apart."""
    sweep_scratch(near)
    with (
        tempfile.TemporaryDirectory(dir=near, prefix=_SCRATCH_PREFIX) as name,
        FileLock(Path(name, _SCRATCH_LOCK)),
    ):
        yield Path(name)


def sweep_scratch(near: Path) -> None:
    for lock in list(near.glob(f"{_SCRATCH_PREFIX}*/{_SCRATCH_LOCK}")):
        # A lock that is held raises Timeout, which is an OSError.
        with suppress(OSError):
            FileLock(lock).acquire(blocking=False).lock.release()
            shutil.rmtree(lock.parent)


@contextmanager
def appearing(path: Path) -> Iterator[Path]:
    """Yield a file that only its owner can read, and that gets its name only once it is whole."""
    if path.exists():
        raise UnusableDatabase(f"{path} already exists")
    path.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(path.parent) as scratch:
        partial = scratch / "backup"
        partial.touch(0o600)
        yield partial
        flush(partial)
        partial.replace(path)


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
