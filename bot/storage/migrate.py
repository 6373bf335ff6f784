"""Bring a database up to the newest schema, all at once or not at all."""

import logging

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection

from bot.storage import engines
from bot.storage.engines import UnusableDatabase

log = logging.getLogger(__name__)


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:.")
    return config


async def migrate(url: URL) -> None:
    engine = engines.migrator(url)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None and current not in {s.revision for s in scripts.walk_revisions()}:
        raise UnusableDatabase("it was written by a newer version of the bot; upgrade the bot")
    log.info("Migrating the database to revision %s", scripts.get_current_head())
    command.upgrade(config, "head")
    if connection.dialect.name == "sqlite":
        orphan = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
        if orphan is not None:
            raise UnusableDatabase(f"upgrading it would orphan rows of the table {orphan[0]}")
