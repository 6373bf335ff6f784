"""Writes that wait for each other, and the cache of settings."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError, IntegrityError

from bot.db import database, meta, schema, settings
from bot.db.database import Database
from bot.db.engines import StorageError
from bot.db.settings import Setting
from bot.privacy import queries as privacy_queries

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


async def test_a_failed_statement_undoes_only_its_own_write(lite):
    clash = "INSERT INTO meta VALUES ('a', '')"
    results = await together(lite, putting("a"), putting("b", clash), putting("c"))
    assert results[::2] == ["a", "c"] and isinstance(results[1], IntegrityError)
    assert await keys(lite) == {"a", "c"}


async def test_a_write_that_loses_the_whole_transaction_spares_its_neighbours(lite):
    clash = "INSERT OR ROLLBACK INTO meta VALUES ('b', '')"

    results = await together(lite, putting("a"), putting("b", clash), putting("c"))
    assert results[::2] == ["a", "c"] and isinstance(results[1], DBAPIError)
    assert await keys(lite) == {"a", "c"}


async def test_if_the_commit_fails_its_caller_is_not_told_that_it_worked(lite):
    orphan = "PRAGMA defer_foreign_keys=ON", "INSERT INTO active VALUES (1, 1, '', 'nobody')"
    results = await together(lite, putting("a"), putting("b", *orphan))
    assert results[0] == "a" and isinstance(results[1], IntegrityError)
    assert await lite.write(putting("c")) == "c" and await keys(lite) == {"a", "c"}


async def test_a_write_that_is_cancelled_from_inside_leaves_nobody_hanging(lite):
    async def cancelled(conn):
        raise asyncio.CancelledError

    results = await together(lite, putting("a"), cancelled)
    assert results[0] == "a" and isinstance(results[1], asyncio.CancelledError)
    assert await lite.write(putting("c")) == "c" and await keys(lite) == {"a", "c"}


async def test_only_so_many_writes_wait(db, monkeypatch):
    monkeypatch.setattr(database, "MOST_WAITING", 2)
    *done, refused = await together(db, *map(putting, "abc"))
    assert done == ["a", "b"] and isinstance(refused, StorageError) and refused.cause == "busy"
    assert await keys(db) == {"a", "b"}


async def depart(conn):
    await privacy_queries.set_departure(conn, 1, 0)
    await privacy_queries.of_departed(conn, 1, [], 1)


@pytest.mark.parametrize(
    "removal",
    [
        lambda c: settings.remove(c, 1, GM),
        lambda c: privacy_queries.remove_held(c, schema.settings.c.target_id, 7),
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
