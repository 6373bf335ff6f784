"""Bring a database up to the newest schema, all at once or not at all.

Alembic is imported late: it would hold 10 MiB for ever, and most starts have no use for it.
"""

import logging
from collections.abc import Awaitable, Callable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, func, inspect, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import engines
from bot.db.engines import UnusableDatabase

if TYPE_CHECKING:
    from alembic.config import Config

log = logging.getLogger(__name__)

SCRIPTS = str(files("migrations"))
_SCHEMA_LOCK = int.from_bytes(b"temerair")


def alembic_config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    return config


def newest() -> str | None:
    from alembic.script import ScriptDirectory

    return ScriptDirectory.from_config(alembic_config()).get_current_head()


def revision_of(connection: Connection) -> str | None:
    """Return the database's revision, or None if the bot has never used it.

    A newer one is refused.
    """
    from alembic.runtime.migration import MigrationContext
    from alembic.script import ScriptDirectory

    current = MigrationContext.configure(connection).get_current_revision()
    known = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    if current is not None and current not in {script.revision for script in known}:
        raise UnusableDatabase("it was written by a newer version of the bot; upgrade the bot")
    return current


def _plainly_newest(connection: Connection) -> bool:
    """Return whether the database is up to date, without importing Alembic.

    Revisions are numbered, and each one's file starts with its number.
    """
    if not inspect(connection).has_table("alembic_version"):
        return False
    last = max(path.name for path in Path(SCRIPTS, "versions").glob("[!_]*.py"))
    current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return last.startswith(f"{current}_")


async def hold_schema(conn: AsyncConnection) -> None:
    """Make other processes wait to start until this transaction ends.

    SQLite's BEGIN already does.
    """
    if conn.dialect.name == "postgresql":
        await conn.execute(select(func.pg_advisory_xact_lock(_SCHEMA_LOCK)))


async def migrate(url: URL, back_up: Callable[[str], Awaitable[Path]] | None = None) -> None:
    """Bring the database up to the newest revision.

    `back_up` is given the revision that is about to be left. If it fails, nothing changes.
    """
    async with engines.once(engines.migrator(url)) as conn:
        await hold_schema(conn)
        if await conn.run_sync(_plainly_newest):
            return
        current, head = await conn.run_sync(revision_of), newest()
        if current == head:
            return
        if back_up:
            if current:
                log.info("Backed up the database to %s", await back_up(current))
            log.info("Migrating the database to revision %s", head)
        await conn.run_sync(upgrade)


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command

    command.upgrade(alembic_config(connection), revision)
    if connection.dialect.name == "sqlite":
        orphan = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
        if orphan is not None:
            raise UnusableDatabase(f"upgrading it would orphan rows of the table {orphan[0]}")
