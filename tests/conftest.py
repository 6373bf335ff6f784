"""Fixtures for every test. `tests/support/world.py` explains `world`."""

import asyncio
import os
import shutil
from contextlib import nullcontext

import pytest

from bot.db.database import Database

pytest.register_assert_rewrite("tests.support")

# The command line and the demo would speak the developer's language.
os.environ["LANGUAGE"] = "en"

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    """The data folder holds a saved token and backups, so it is never the developer's own."""
    folder = tmp_path_factory.getbasetemp() / "data"
    monkeypatch.setattr("bot.config.user_data_path", lambda *_, **__: folder)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once; copying the file is far quicker than migrating for each test."""
    path = tmp_path_factory.mktemp("template") / "empty.sqlite3"

    async def create():
        await (await Database.open(f"sqlite:///{path}")).close()

    # asyncio.run() would unset the current event loop under pytest-asyncio's feet.
    loop = asyncio.new_event_loop()
    loop.run_until_complete(create())
    loop.close()
    return path


@pytest.fixture
def sqlite_url(empty_database, tmp_path):
    return f"sqlite:///{shutil.copy(empty_database, tmp_path / 'test.sqlite3')}"


@pytest.fixture(scope="session")
def postgres():
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    from tests.support.postgres import Server

    with Server(POSTGRES) as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    with postgres.database() as url:
        yield url


@pytest.fixture
def database_url(request):
    """An empty, migrated database: on PostgreSQL if TEST_POSTGRES_URL names a server."""
    return request.getfixturevalue("postgres_url" if POSTGRES else "sqlite_url")


@pytest.fixture
async def db(database_url):
    database = await Database.open(database_url)
    yield database
    await database.close()


@pytest.fixture
def dice():
    """The dice that `world` rolls. Override it in a module to use other ones."""
    from tests.support.dice import ScriptedDice

    return ScriptedDice()


@pytest.fixture
def make_bot():
    # Imported late, like World, so that the tests of the rules start without discord.py.
    from bot.client import TemeraireBot

    return lambda app: TemeraireBot(app, shard_count=1)


@pytest.fixture(scope="session")
def haste():
    from tests.support.haste import hastened

    with hastened():
        yield


@pytest.fixture
async def world(database_url, make_bot, dice, haste):
    from tests.support.haste import blank_start, quick_sqlite
    from tests.support.strict import Strict
    from tests.support.world import World

    with nullcontext() if POSTGRES else quick_sqlite(), Strict().installed() as strict:
        world = World(database_url, strict, make_bot, dice)
        with blank_start(world):
            await world.start()
        try:
            yield world
        finally:
            await world.stop()
    world.check()


@pytest.fixture
async def loopback(tmp_path):
    """See `tests/support/loopback/__init__.py`."""
    from tests.support.loopback import Loopback

    async with Loopback(tmp_path) as stand_in:
        yield stand_in
    stand_in.check()
