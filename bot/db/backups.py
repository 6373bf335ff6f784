"""A backup is a SQLite file, whichever database it came from, and restores into either."""

import asyncio
import re
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sqlalchemy import URL, MetaData, Table, delete, func, insert, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.config import data_folder
from bot.db import engines, locks, migration
from bot.db.engines import UnusableDatabase

_BATCH = 1000
_UNASKED = re.compile(
    r"temeraire-(\d{8}-\d{6})-(?:revision-\d+|replaced)(?:-\d+)?\.sqlite3(?:-wal)?"
)
"""The name of a copy that was made before a migration or a restore."""
_NOT_OURS = "it holds no data of this bot's"


class UnusableBackup(UnusableDatabase):
    """The fault is in the file to be read, and not in the database that it was meant for."""


def _usual_folder(url: URL) -> Path:
    return (engines.file_of(url).parent if engines.is_sqlite(url) else data_folder()) / "backups"


def _stamp(moment: datetime) -> str:
    return f"{moment:%Y%m%d-%H%M%S}"


def new_path(url: URL, label: str = "backup", folder: Path | None = None) -> Path:
    stem = f"temeraire-{_stamp(datetime.now(UTC))}-{label}"
    names = (f"{stem}-{n}.sqlite3" if n > 1 else f"{stem}.sqlite3" for n in count(1))
    paths = ((folder or _usual_folder(url)) / name for name in names)
    return next(path for path in paths if not path.exists())


def discard_unasked(url: URL, before: float) -> list[Path]:
    """Delete and return the old copies that the bot made by itself. The host's own stay."""
    oldest_kept = _stamp(datetime.fromtimestamp(before, UTC))
    named = ((path, _UNASKED.fullmatch(path.name)) for path in _usual_folder(url).glob("*"))
    old = [path for path, found in named if found and found[1] < oldest_kept]
    for path in old:
        path.unlink(missing_ok=True)
    return old


async def back_up(url: URL, path: Path) -> Path:
    """Copy one moment of the database to a file, without holding up its writers."""
    with locks.appearing(path) as partial:
        if engines.is_sqlite(url):
            await asyncio.to_thread(_snapshot, engines.file_of(url), partial)
        else:
            await _dump(url, partial)
    return path


async def restore(url: URL, backup: Path) -> Path | None:
    """Replace everything in the database. Returns where its former contents were kept."""
    with locks.claimed(url):
        if engines.is_sqlite(url):
            file = engines.file_of(url).resolve()
            async with _prepared(backup, file.parent) as ready:
                return _swap(ready, file, new_path(url, "replaced"))
        async with _prepared(backup) as ready, _emptiable(url) as target:
            kept = None
            if await target.run_sync(migration.revision_of):
                kept = await back_up(url, new_path(url, "replaced"))
            await _fill(target, ready)
            return kept


async def move(source: URL, destination: URL) -> dict[str, int]:
    """Copy a SQLite database into an empty PostgreSQL one. Returns the rows in each table."""
    with locks.claimed(source):
        file = engines.file_of(source)
        async with _prepared(file, file.parent) as ready, _emptiable(destination) as target:
            await target.run_sync(migration.revision_of)
            await target.run_sync(migration.upgrade)
            for table in await _tables(ready):
                if table.name != "meta" and await _count(target, table):
                    raise UnusableDatabase("the PostgreSQL database already holds games")
            return await _fill(target, ready)


def _snapshot(source: Path, target: Path) -> None:
    target.touch(0o600)
    if not source.is_file():
        raise UnusableDatabase(f"there is no file {source}")
    with closing(sqlite3.connect(source, timeout=engines.BUSY_TIMEOUT_MS / 1000)) as connection:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise UnusableDatabase("it is damaged")
        connection.execute("VACUUM INTO ?", (str(target),))


async def _dump(url: URL, path: Path) -> None:
    async with (
        engines.once(engines.readers(url, serving=False)) as source,
        engines.once(engines.migrator(engines.url_of(path))) as target,
    ):
        revision = await source.run_sync(migration.revision_of)
        if revision is None:
            raise UnusableDatabase(_NOT_OURS)
        await target.run_sync(migration.upgrade, revision)
        await _copy(source, target, await _reflect(target))
    # A file in WAL mode cannot be opened in a read-only folder.
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")


@asynccontextmanager
async def _prepared(backup: Path, near: Path | None = None) -> AsyncIterator[Path]:
    """Yield a checked copy of a backup at the newest schema. The backup itself is never changed."""
    with locks.scratch_folder(near or Path(tempfile.gettempdir())) as folder:
        ready = folder / "ready"
        try:
            await asyncio.to_thread(_snapshot, backup, ready)
            async with engines.once(engines.migrator(engines.url_of(ready))) as conn:
                if await conn.run_sync(migration.revision_of) is None:
                    raise UnusableDatabase(_NOT_OURS)
                await conn.run_sync(migration.upgrade)
        except (UnusableDatabase, sqlite3.Error, DBAPIError) as error:
            raise UnusableBackup(f"{backup}: {getattr(error, 'orig', error)}") from None
        yield ready


def _swap(ready: Path, file: Path, aside: Path) -> Path | None:
    # Byte for byte, since a damaged database is the usual reason to restore.
    existed, journal = file.exists(), Path(f"{file}-wal")
    if existed:
        with locks.appearing(aside) as partial:
            shutil.copyfile(file, partial)
        if journal.exists():
            with locks.appearing(Path(f"{aside}-wal")) as partial:
                shutil.copyfile(journal, partial)
    locks.flush(ready)
    # An old journal would be replayed into the new file.
    journal.unlink(missing_ok=True)
    Path(f"{file}-shm").unlink(missing_ok=True)
    ready.replace(file)
    return aside if existed else None


@asynccontextmanager
async def _emptiable(postgres: URL) -> AsyncIterator[AsyncConnection]:
    async with engines.once(engines.migrator(postgres)) as conn:
        await migration.hold_schema(conn)
        await locks.require_unused(conn)
        yield conn


async def _fill(target: AsyncConnection, ready: Path) -> dict[str, int]:
    await target.run_sync(migration.upgrade)
    async with engines.once(engines.readers(engines.url_of(ready))) as source:
        return await _copy(source, target, await _reflect(source))


async def _tables(ready: Path) -> list[Table]:
    async with engines.once(engines.readers(engines.url_of(ready))) as source:
        return await _reflect(source)


async def _reflect(sqlite: AsyncConnection) -> list[Table]:
    """Return the bot's own tables at that file's revision, parents first."""
    found = MetaData()
    await sqlite.run_sync(found.reflect)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


async def _count(conn: AsyncConnection, table: Table) -> int:
    return await conn.scalar(select(func.count()).select_from(table)) or 0


async def _copy(
    source: AsyncConnection, target: AsyncConnection, tables: list[Table]
) -> dict[str, int]:
    for table in reversed(tables):
        await target.execute(delete(table))
    copied = {}
    for table in tables:
        async with source.stream(select(table)) as rows:
            async for batch in rows.mappings().partitions(_BATCH):
                await target.execute(insert(table), [dict(row) for row in batch])
        copied[table.name] = await _count(target, table)
        if copied[table.name] != await _count(source, table):
            raise UnusableDatabase(f"rows of the table {table.name} went missing in the copy")
    return copied
