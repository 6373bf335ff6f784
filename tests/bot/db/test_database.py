import asyncio

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError, IntegrityError

from bot.db.database import Database
from bot.db.engines import UnusableDatabase, is_sqlite, parse_url


async def execute(db, *statements):
    async def work(conn):
        for statement in statements:
            await conn.execute(text(statement))

    await db.write(work)


async def count(db):
    async with db.read() as conn:
        return await conn.scalar(text("SELECT n FROM counter"))


async def increment(conn):
    n = await conn.scalar(text("SELECT n FROM counter")) + 1
    await conn.execute(text("UPDATE counter SET n = :n"), {"n": n})
    return n


@pytest.fixture(autouse=True)
async def counter(db):
    await execute(db, "CREATE TABLE counter (n INTEGER UNIQUE)", "INSERT INTO counter VALUES (0)")


async def test_no_concurrent_update_is_lost_even_between_two_writers(db, database_url):
    other = await Database.open(database_url)
    try:
        seen = await asyncio.gather(*(d.write(increment) for d in (db, other) * 30))
    finally:
        await other.close()
    assert sorted(seen) == list(range(1, 61))
    assert await count(db) == 60


async def test_a_write_that_raises_leaves_nothing_and_spares_its_neighbours(db):
    async def refused(conn):
        await increment(conn)
        raise LookupError

    works = (increment, refused, increment)
    first, error, last = await asyncio.gather(*map(db.write, works), return_exceptions=True)
    assert ({first, last}, type(error)) == ({1, 2}, LookupError)


async def test_a_write_outlives_its_caller_and_closing_waits_for_it(db, database_url):
    begun, resume = asyncio.Event(), asyncio.Event()

    async def slow(conn):
        begun.set()
        await resume.wait()
        await increment(conn)

    caller = asyncio.create_task(db.write(slow))
    await begun.wait()
    caller.cancel()
    asyncio.get_running_loop().call_soon(resume.set)
    await db.close()
    reopened = await Database.open(database_url)
    try:
        assert caller.cancelled() and await count(reopened) == 1
    finally:
        await reopened.close()


async def test_a_reader_keeps_its_snapshot_and_blocks_no_write(db):
    async with db.read() as conn:
        assert await conn.scalar(text("SELECT n FROM counter")) == 0
        await db.write(increment)
        assert await conn.scalar(text("SELECT n FROM counter")) == 0
    assert await count(db) == 1


async def test_reading_goes_on_during_a_write(db):
    async def work(conn):
        await increment(conn)
        return await count(db)

    assert await db.write(work) == 0


async def test_a_reader_cannot_write(db):
    async with db.read() as conn:
        with pytest.raises(DBAPIError, match=r"read-?only"):
            await increment(conn)


async def test_the_writer_is_durable_and_checks_foreign_keys(db):
    async def settings(conn):
        return [await conn.scalar(text(f"PRAGMA {p}")) for p in ("journal_mode", "synchronous")]

    if is_sqlite(db.url):
        assert await db.write(settings) == ["wal", 2]
    await execute(db, "CREATE TABLE child (n INTEGER REFERENCES counter (n))")
    with pytest.raises(IntegrityError):
        await execute(db, "INSERT INTO child VALUES (7)")


async def test_a_write_inside_a_write_is_refused_instead_of_hanging(db):
    with pytest.raises(RuntimeError, match="inside a write"):
        await db.write(lambda conn: db.write(increment))


async def test_a_closed_database_does_not_reconnect(db):
    await db.close()
    with pytest.raises(RuntimeError, match="closed"):
        await db.write(increment)


@pytest.mark.parametrize(
    ("url", "driver"),
    [
        (" sqlite:///a.sqlite3 ", "sqlite+aiosqlite"),
        ("postgres://user@localhost/bot", "postgresql+asyncpg"),
        ("postgresql+psycopg2://user@localhost/bot", "postgresql+asyncpg"),
    ],
)
def test_urls_get_the_async_driver(url, driver):
    assert parse_url(url).drivername == driver


@pytest.mark.parametrize("url", ["bot.db", "sqlite://", "sqlite:///:memory:", "mysql://host/bot"])
def test_unusable_urls_are_refused(url):
    with pytest.raises(UnusableDatabase):
        parse_url(url)
