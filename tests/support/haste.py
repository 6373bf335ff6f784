"""Takes idle waits and repeated work out of the tests that run in simcord."""

import asyncio
import gc
import json
import sqlite3
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace
from unittest import mock

import aiosqlite
from discord import app_commands
from sqlalchemy.dialects.sqlite.aiosqlite import SQLiteDialect_aiosqlite
from sqlalchemy.ext.asyncio import create_async_engine

from bot.chat.sync import sync_commands
from bot.core import memory
from bot.db import engines
from bot.story.service import entries
from tests.support.simulator import hurried

_COMPILED = {}
_SYNCED = {}


def _translated_once(translate):
    """Every world syncs the same commands, into each of Discord's thirty locales."""
    known = {}

    async def payload(command, tree, translator):
        key = json.dumps(command.to_dict(tree))
        if key not in known:
            known[key] = await translate(command, tree, translator)
        return known[key]

    return payload


@contextmanager
def hastened():
    gc.freeze()
    gc.set_threshold(50_000)
    with ExitStack() as stack:
        stack.enter_context(hurried())
        for kind in (app_commands.Command, app_commands.Group):
            once = _translated_once(kind.get_translated_payload)
            stack.enter_context(mock.patch.object(kind, "get_translated_payload", once))
        # simcord's clock stands still, so the pause before a collided write is retried would last.
        no_pause = SimpleNamespace(uniform=lambda low, high: 0)
        stack.enter_context(mock.patch("bot.db.database.random", no_pause))
        yield


@contextmanager
def blank_start(world):
    """Spare a world on an empty, migrated database the start-up work whose result is known.

    A restart does all of it.
    """

    async def sync(tree, app):
        names = (command.qualified_name for command in tree.walk_commands())
        key, backend = (tree.client.application_id, *names), world.env.backend
        if key in _SYNCED:
            fingerprint, payload = _SYNCED[key]
            stored = backend.register_commands(None, payload)
            ids = {command["name"]: int(command["id"]) for command in stored}
            await memory.record_synced_commands(app, fingerprint, ids)
        else:
            await sync_commands(tree, app)
            payload = [_without_ids(command) for command in backend.commands[None].values()]
            _SYNCED[key] = await memory.synced_commands(app), payload

    async def nothing(*arguments):
        pass

    with (
        mock.patch("bot.client.sync_commands", sync),
        mock.patch("bot.db.database.migrate", nothing),
        # Nothing can expire, but the journal notes that it has no old scenes to catch up on.
        mock.patch("bot.privacy.service.retention.expire", entries.catch_up),
    ):
        yield


def _without_ids(command):
    return {key: value for key, value in command.items() if key not in ("id", "application_id")}


def _begin_if_free(connection):
    """Take the write lock and return a cursor, unless that would mean waiting."""
    connection.execute("PRAGMA busy_timeout=0")
    try:
        return connection.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError:
        return None
    finally:
        connection.execute(f"PRAGMA busy_timeout={engines.BUSY_TIMEOUT_MS}")


@contextmanager
def quick_sqlite():
    """Spare one world its flushes, most trips to SQLite's threads, and its compiling of statements.

    The tests of the database and of the process, and any run on PostgreSQL, go without this.
    """
    in_thread = aiosqlite.Connection._execute

    async def call(connection, function, *arguments, **options):
        if arguments[:1] == ("PRAGMA synchronous=FULL",):
            arguments = ("PRAGMA synchronous=OFF",)
        if function.__name__ in ("execute", "executemany", "commit"):
            # Other tasks still get their turn between any two statements.
            await asyncio.sleep(0)
        # Only this waits for a lock, whose holder may need the event loop to release it.
        if arguments[:1] == ("BEGIN IMMEDIATE",):
            begun = _begin_if_free(function.__self__)
            return begun or await in_thread(connection, function, *arguments, **options)
        return function(*arguments, **options)

    engine = partial(create_async_engine, execution_options={"compiled_cache": _COMPILED})
    # The cache's keys include the dialect, of which each engine makes its own.
    alike = {"__eq__": lambda one, other: type(one) is type(other), "__hash__": lambda _: 0}
    with (
        mock.patch.object(aiosqlite.Connection, "_execute", call),
        mock.patch.multiple(SQLiteDialect_aiosqlite, **alike),
        mock.patch("bot.db.engines.create_async_engine", engine),
    ):
        yield
