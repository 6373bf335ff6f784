"""Checks that hold when two processes' writes overlap, on either database."""

import asyncio
from itertools import count

import pytest
from msgspec.structs import replace
from sqlalchemy import text

from bot.characters import service as characters
from bot.characters.service import roster
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import Table
from bot.db import meta
from bot.db.database import Database
from bot.features import LISTENERS
from bot.games import installed
from bot.plays.service import delivery
from bot.scenes.service import conflicts
from bot.tables import service as tables
from bot.tables.service import Scope
from rules.core import limits
from rules.core.errors import IllegalError
from rules.temeraire.ball import BALL
from rules.temeraire.ball.state import Ball
from tests.support.example_ball import CAST
from tests.support.stored import everything

RIVALS = 8
_interactions = count(1)


def actor():
    return Actor(7, next(_interactions), 1, 2, Table(2), installed(), manages_server=True)


def named(name):
    return replace(CAST["Julia"], name=name)


@pytest.fixture
async def race(db, database_url):
    """Runs `attempt(app, number)` many times at once, and counts those that were not refused."""
    other = await Database.open(database_url)

    async def run(attempt):
        apps = [
            App(db, listeners=LISTENERS, games=installed()),
            App(other, listeners=LISTENERS, games=installed()),
        ]
        # With every connection already open, the transactions really do overlap.
        await asyncio.gather(*(a.db.write(lambda c: meta.get(c, "")) for a in apps * RIVALS))
        attempts = (attempt(apps[number % 2], number) for number in range(RIVALS))
        results = await asyncio.gather(*attempts, return_exceptions=True)
        errors = [result for result in results if isinstance(result, Exception)]
        assert all(isinstance(error, IllegalError) for error in errors), errors
        return RIVALS - len(errors)

    yield run
    await other.close()


async def test_a_name_is_taken_once(race):
    assert await race(lambda app, _: characters.create(app, actor(), named("Kit"))) == 1


async def test_the_character_limit_holds(race, monkeypatch):
    monkeypatch.setattr(limits, "CHARACTERS", 3)
    assert await race(lambda app, n: characters.create(app, actor(), named(f"Kit {n}"))) == 3


async def test_a_channel_gets_one_conflict(race):
    assert await race(lambda app, _: conflicts.start(app, actor(), BALL, Ball(name="A"), 2)) == 1


async def test_a_setting_and_the_active_character_end_with_one_value(race, db, database_url):
    for number in range(RIVALS):
        await characters.create(
            App(db, listeners=LISTENERS, games=installed()), actor(), named(f"Kit {number}")
        )
    await db.write(lambda conn: conn.execute(text("DELETE FROM active")))
    assert await race(lambda app, n: roster.use(app, actor(), f"Kit {n}")) == RIVALS
    assert await race(lambda a, n: tables.put(a, actor(), Scope.CHANNEL, "x", str(n))) == RIVALS
    stored = await everything(database_url)
    assert len(stored["active"]) == len(stored["settings"]) == 1


async def test_a_post_that_two_processes_sent_still_takes_its_next_change(db):
    app = App(db, listeners=LISTENERS, games=installed())
    play = (await conflicts.start(app, actor(), BALL, Ball(name="A"), 2)).loaded
    for _ in range(2):
        for post in (await delivery.pending(app, play.id, list))[1] * 2:
            await delivery.sent(app, post, 99)
    assert [post.unsent for post in (await delivery.pending(app, play.id, list))[1]] == [1, 1]


async def test_on_postgres_writes_overlap_and_a_deadlock_is_retried(postgres_url):
    db = await Database.open(postgres_url)
    holding = {"a": asyncio.Event(), "b": asyncio.Event()}
    append = text("UPDATE meta SET value = value || 'x' WHERE key = :key")

    async def crosswise(conn, first, second):
        await conn.execute(append, {"key": first})
        holding[first].set()
        await asyncio.wait_for(holding[second].wait(), 10)
        await conn.execute(append, {"key": second})

    try:
        await db.write(lambda c: c.execute(text("INSERT INTO meta VALUES ('a', ''), ('b', '')")))
        await asyncio.gather(
            db.write(lambda c: crosswise(c, "a", "b")), db.write(lambda c: crosswise(c, "b", "a"))
        )
    finally:
        await db.close()
    assert [row["value"] for row in (await everything(postgres_url))["meta"]] == ["xx", "xx"]
