"""Files in the making, which are never seen under their real name and never pile up."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from bot.storage.engines import UnusableDatabase

_PREFIX = ".partial-"
_LOCK = "temeraire-lock"


@contextmanager
def folder(near: Path) -> Iterator[Path]:
    """It is locked while in use, so that one left by a killed process can be told apart."""
    sweep(near)
    with (
        tempfile.TemporaryDirectory(dir=near, prefix=_PREFIX) as name,
        FileLock(Path(name, _LOCK)),
    ):
        yield Path(name)


def sweep(near: Path) -> None:
    for lock in list(near.glob(f"{_PREFIX}*/{_LOCK}")):
        # A lock that is held raises Timeout, which is an OSError.
        with suppress(OSError):
            FileLock(lock).acquire(blocking=False).lock.release()
            shutil.rmtree(lock.parent)


@contextmanager
def appearing(path: Path) -> Iterator[Path]:
    """A file that only its owner can read, and that has its name only once it is whole."""
    if path.exists():
        raise UnusableDatabase(f"{path} already exists")
    path.parent.mkdir(parents=True, exist_ok=True)
    with folder(path.parent) as scratch:
        partial = scratch / "backup"
        partial.touch(0o600)
        yield partial
        flush(partial)
        partial.replace(path)


def flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
