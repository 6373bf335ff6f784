"""A failing database: the host reads why in the log, the player in private, and nothing is torn."""

import pytest
from sqlalchemy import make_url, text

from bot.db import engines, meta
from bot.db.database import Database
from bot.db.engines import StorageError
from tests.support.party import ball
from tests.support.stored import everything


class TestOnSqlite:
    @pytest.fixture
    def database_url(self, sqlite_url):
        return sqlite_url

    async def pragma(self, world, statement):
        await world.app.db.write(lambda conn: conn.exec_driver_sql(f"PRAGMA {statement}"))

    @pytest.mark.slow
    async def test_a_full_disk_midway_through_a_write(self, world):
        """The page limit makes SQLite fail just as a full disk does."""
        await self.pragma(world, "max_page_count=1")
        with world.expect_errors() as logged:
            for _ in range(50):
                before = await everything(world.url)
                world.dice.left.clear()
                world.dice.script(6)
                reply = await world.gm.slash("roll", dice=1, note="n" * 150)
                if reply.private:
                    break
        assert "disk is full" in reply.text and "free some space" in logged[0]
        assert await everything(world.url) == before
        await self.pragma(world, "max_page_count=100000")
        world.dice.script(6)
        assert not (await world.gm.slash("roll", dice=1)).private

    async def test_a_read_only_database(self, world):
        party = await ball(world, ["August", "Julia"])
        before = await everything(world.url)
        await self.pragma(world, "query_only=ON")
        with world.expect_errors() as logged:
            reply = await party.August.tap("Watch")
        assert reply.private and "read-only" in reply.text and "read-only" in logged[0]
        assert await everything(world.url) == before

    async def test_a_damaged_file(self, world, command):
        await self.damage(world)
        with world.expect_errors() as logged:
            reply = await world.gm.slash("roll", dice=1)
        assert reply.private and "damaged" in reply.text and "restore" in logged[0]
        examined = await command(world.url, "doctor")
        assert examined.exit_code == 1 and "damaged" in examined.output

    async def damage(self, world):
        db = world.app.db
        # A write that fails gives up its connection, and with that the pages that it has cached.
        with pytest.raises(ZeroDivisionError):
            await db.write(lambda conn: 1 / 0)
        await db._readers.dispose()
        await db._writer.dispose()
        with engines.file_of(db.url).open("r+b") as file:
            size = len(file.read())
            file.seek(4096)
            file.write(b"\xff" * (size - 4096))


class TestOnPostgres:
    @pytest.fixture
    def database_url(self, postgres_url):
        return postgres_url

    def disconnect(self, postgres, url):
        postgres.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            f" WHERE datname = '{make_url(url).database}'"
        )

    async def test_a_connection_lost_midway_through_a_write(self, postgres, db, database_url):
        async def work(conn):
            await meta.put(conn, "first", "half")
            self.disconnect(postgres, database_url)
            await meta.put(conn, "second", "half")

        with pytest.raises(StorageError) as raised:
            await db.write(work)
        assert raised.value.cause == "lost"
        assert (await everything(database_url))["meta"] == []

    async def test_a_server_that_has_restarted_costs_nobody_a_roll(self, postgres, world):
        self.disconnect(postgres, world.url)
        world.dice.script(6)
        assert not (await world.gm.slash("roll", dice=1)).private

    async def test_a_server_that_is_down(self, world, tmp_path, command):
        nowhere = f"postgresql://bot:hunter2@/bot?host={tmp_path}"
        working, world.app.db = world.app.db, Database(engines.parse_url(nowhere))
        with world.expect_errors() as logged:
            reply = await world.gm.slash("roll", dice=1)
        world.app.db = working
        assert reply.private and "lost touch" in reply.text and "is running" in logged[0]
        examined = await command(nowhere, "doctor")
        assert "is running" in examined.output and "hunter2" not in examined.output

    async def test_a_read_only_server(self, postgres, world, command):
        name = make_url(world.url).database
        postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        self.disconnect(postgres, world.url)
        world.dice.script(6)
        with world.expect_errors():
            assert "read-only" in (await world.gm.slash("roll", dice=1)).text
        assert "read-only" in (await command(world.url, "doctor")).output
        async with world.app.db.read() as conn:
            assert await conn.scalar(text("SELECT count(*) FROM plays")) == 0
