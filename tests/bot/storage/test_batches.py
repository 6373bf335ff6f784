"""SQLite's shared commits, its driver, and the cache of settings."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError, IntegrityError

from bot.storage import database, driver, expiry, meta, personal, settings, tables
from bot.storage.database import Database
from bot.storage.failures import StorageError
from bot.storage.settings import Setting

GM = Setting(0, "gm-user", 7)


@pytest.fixture
async def lite(sqlite_url):
    db = await Database.open(sqlite_url)
    yield db
    await db.close()


async def keys(db):
    async with db.read() as conn:
        return set(await conn.scalars(text("SELECT key FROM meta")))


def putting(key, *then):
    async def work(conn):
        await meta.put(conn, key, "")
        for statement in then:
            await conn.execute(text(statement))
        return key

    return work


async def together(db, *works):
    return await asyncio.gather(*map(db.write, works), return_exceptions=True)


async def test_waiting_writes_share_a_commit_and_none_returns_before_it(lite):
    first = asyncio.create_task(lite.write(putting("first")))

    async def second(conn):
        return await keys(lite), first.done()

    assert await asyncio.create_task(lite.write(second)) == (set(), False)
    assert await first == "first" and await keys(lite) == {"first"}


async def test_a_failed_statement_undoes_only_its_own_write(lite):
    clash = "INSERT INTO meta VALUES ('a', '')"
    results = await together(lite, putting("a"), putting("b", clash), putting("c"))
    assert results[::2] == ["a", "c"] and isinstance(results[1], IntegrityError)
    assert await keys(lite) == {"a", "c"}


async def test_a_write_that_loses_the_whole_transaction_spares_its_neighbours(lite):
    clash = "INSERT OR ROLLBACK INTO meta VALUES ('b', '')"

    async def careless(conn):
        with pytest.raises(IntegrityError):
            await putting("b", clash)(conn)
        await putting("second half")(conn)

    results = await together(lite, putting("a"), careless, putting("c"))
    assert results[::2] == ["a", "c"] and isinstance(results[1], DBAPIError)
    assert await keys(lite) == {"a", "c"}


async def test_a_lone_write_lends_its_result_early_and_still_waits_for_its_commit(lite):
    early = []
    assert await lite.write(putting("a"), early.append) == "a" and early == ["a"]
    orphan = "INSERT INTO seats VALUES ('gone', 'x', 0, '', 0)"
    with pytest.raises(IntegrityError):
        await lite.write(putting("b", "PRAGMA defer_foreign_keys=ON", orphan), early.append)
    assert early == ["a", "b"] and await keys(lite) == {"a"}


async def test_if_the_commit_fails_nobody_is_told_that_it_worked(lite):
    orphan = "PRAGMA defer_foreign_keys=ON", "INSERT INTO active VALUES (1, 1, '', 'nobody')"
    results = await together(lite, putting("a"), putting("b", *orphan))
    assert [type(result) for result in results] == [IntegrityError] * 2
    assert await lite.write(putting("c")) == "c" and await keys(lite) == {"c"}


async def test_a_write_that_is_cancelled_from_inside_leaves_nobody_hanging(lite):
    async def cancelled(conn):
        raise asyncio.CancelledError

    results = await together(lite, putting("a"), cancelled)
    assert [type(result) for result in results] == [asyncio.CancelledError] * 2
    assert await lite.write(putting("c")) == "c" and await keys(lite) == {"c"}


async def test_only_so_many_writes_wait(db, monkeypatch):
    monkeypatch.setattr(database, "MOST_WAITING", 2)
    *done, refused = await together(db, *map(putting, "abc"))
    assert done == ["a", "b"] and isinstance(refused, StorageError) and refused.cause == "busy"
    assert await keys(db) == {"a", "b"}


@pytest.mark.parametrize("count", [0, 3, 4, 9])
async def test_rows_past_those_read_ahead_all_arrive(lite, monkeypatch, count):
    monkeypatch.setattr(driver, "_READ_AHEAD", 4)
    wanted = [str(number) for number in range(count)]
    await together(lite, *map(putting, wanted))
    query = text("SELECT key FROM meta ORDER BY key")
    async with lite.read() as conn:
        assert list(await conn.scalars(query)) == wanted
        async with conn.stream_scalars(query) as rows:
            assert [key async for key in rows] == wanted


async def depart(conn):
    await expiry.set_departure(conn, 1, 0)
    await expiry.of_departed(conn, 1, [], 1)


@pytest.mark.parametrize(
    "removal",
    [
        lambda c: settings.remove(c, 1, GM),
        lambda c: personal.remove_held(c, tables.settings.c.target_id, 7),
        depart,
    ],
)
async def test_every_change_to_settings_is_seen_at_once(db, removal):
    assert await db.settings_of(1) == ()
    await db.write(lambda conn: settings.put(conn, 1, GM))
    assert await db.settings_of(1) == (GM,)
    await db.write(removal)
    assert await db.settings_of(1) == ()


async def test_on_postgres_another_process_changes_them_too(postgres_url):
    here, there = await Database.open(postgres_url), await Database.open(postgres_url)
    try:
        assert await here.settings_of(1) == ()
        await there.write(lambda conn: settings.put(conn, 1, GM))
        assert await here.settings_of(1) == (GM,)
    finally:
        await here.close()
        await there.close()


async def test_a_read_that_a_change_overtook_is_not_kept(lite, monkeypatch):
    of_guild = settings.of_guild

    async def overtaken(conn, guild_id):
        rows = await of_guild(conn, guild_id)
        await lite.write(lambda conn: settings.put(conn, 1, GM))
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(settings, "of_guild", overtaken)
        assert await lite.settings_of(1) == ()
    assert await lite.settings_of(1) == (GM,)


async def test_the_cache_keeps_only_the_servers_that_played_last():
    cache, read = settings.Cache(2), []

    async def reading():
        read.append(guild_id)
        return ()

    for guild_id in (1, 2, 1, 3, 1, 2):
        await cache.get(guild_id, reading)
    assert read == [1, 2, 3, 2]


async def test_a_write_waits_for_another_process_without_holding_the_loop(sqlite_url):
    db = await Database.open(sqlite_url)
    with closing(sqlite3.connect(db.url.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        write = asyncio.ensure_future(db.write(lambda conn: meta.put(conn, "key", "value")))
        assert not (await asyncio.wait([write], timeout=0.1))[0]
        other.execute("COMMIT")
        await write
        assert other.execute("SELECT value FROM meta").fetchall() == [("value",)]
    await db.close()
