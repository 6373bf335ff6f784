import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.db.database import Database
from bot.db.engines import UnusableDatabase
from bot.db.schema import metadata


def schema_drift(connection):
    context = MigrationContext.configure(connection, opts={"compare_server_default": True})
    return compare_metadata(context, metadata)


async def test_the_migrations_build_the_schema_in_tables_py(tmp_path):
    db = await Database.open(f"sqlite:///{tmp_path}/a/new folder/bot.sqlite3")
    try:
        async with db.read() as conn:
            assert await conn.run_sync(schema_drift) == []
    finally:
        await db.close()


async def test_a_database_from_a_newer_bot_is_refused(db, database_url):
    await db.write(lambda conn: conn.exec_driver_sql("UPDATE alembic_version SET version_num = 99"))
    with pytest.raises(UnusableDatabase, match="newer version"):
        await Database.open(database_url)


async def test_a_migration_that_orphans_rows_is_undone_whole(tmp_path, monkeypatch):
    def careless(config, _revision):
        run = config.attributes["connection"].exec_driver_sql
        run("CREATE TABLE parent (id INTEGER PRIMARY KEY)")
        run("CREATE TABLE child (parent INTEGER REFERENCES parent (id))")
        run("INSERT INTO child VALUES (1)")

    monkeypatch.setattr(command, "upgrade", careless)
    with pytest.raises(UnusableDatabase, match="child"):
        await Database.open(f"sqlite:///{tmp_path}/bot.sqlite3")
    with closing(sqlite3.connect(tmp_path / "bot.sqlite3")) as connection:
        assert connection.execute("SELECT name FROM sqlite_master").fetchall() == []
