"""Runs the bot until it is told to stop, and explains why when it cannot start."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import aiohttp
import discord

from bot.chat.emojis import DiceEmojis
from bot.chat.history import has_message_content
from bot.chat.permissions import invite_link
from bot.client import TemeraireBot
from bot.config import Config
from bot.core import memory
from bot.core.app import App
from bot.db import engines, locks
from bot.db.database import Database
from bot.db.engines import StorageError
from bot.features import LISTENERS
from bot.games import installed
from bot.hosting import errors, health, logs
from bot.hosting.errors import HostError
from bot.i18n.host import say
from rules.core.facts import fact

T = TypeVar("T")
log = logging.getLogger(__name__)
MOST_CONNECTIONS = 500
"""discord.py would open one for each answer in a rush, past the usual limit of 1,024 open files."""
SECONDS_BETWEEN_THREADS = 0.0005
"""A roll waits this long dozens of times while a thread reads a file. Python's default is 5 ms."""


def cancel_on_sigterm() -> None:
    task = asyncio.current_task()
    assert task is not None
    # Windows has no such handlers, and only the main thread may set one.
    with suppress(RuntimeError):
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


def until_stopped(job: Awaitable[T]) -> T:
    """Run a job that clears up after itself when it is cancelled."""

    async def stoppable() -> T:
        cancel_on_sigterm()
        return await job

    try:
        return asyncio.run(stoppable())
    except asyncio.CancelledError:
        raise HostError(say(fact("host-stopped"))) from None


def run(config: Config, echo: Callable[[str], None]) -> None:
    errors.require_token(config.token)
    # The bot has no use for voice, so the missing voice libraries are no cause for a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
    with contextlib.ExitStack() as stack:
        with errors.database(fact("host-cannot-open")):
            url = engines.parse_url(config.database_url)
            stack.enter_context(locks.claimed(url))
        # A short password may be an ordinary word, and hiding that would give it away.
        logs.start(config.token, url.password if len(url.password or "") > 11 else None)
        try:
            with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
                asyncio.run(_serve(config, echo))
        except HostError:
            raise
        except Exception:
            # Python's own traceback would quote whatever the exception holds.
            log.exception("The bot crashed")
            raise HostError(say(fact("host-crashed"))) from None


async def _serve(config: Config, echo: Callable[[str], None]) -> None:
    cancel_on_sigterm()
    with errors.database(fact("host-cannot-open")):
        db = await Database.open(config.database_url)
    try:
        app, shards = App(db, listeners=LISTENERS, games=installed(config.games)), config.shards
        ids = list(shards.ids) if shards.ids else None
        connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
        bot = TemeraireBot(app, shard_count=shards.count, shard_ids=ids, connector=connector)
        async with connector, bot:
            with errors.database(fact("host-cannot-use")), errors.logging_in():
                await bot.login(config.token)
            echo(f"{say(fact('host-doctor-database'))}: {engines.shown(db.url)}")
            if bot.application_id is not None:
                echo(say(fact("host-invite", link=invite_link(bot.application_id))))
            echo(say(fact("host-content", on=has_message_content(bot.application_flags))))
            echo(say(fact("host-running")))
            await bot.add_cog(DiceEmojis(bot))
            await _connect(bot, config)
    finally:
        await db.close()


async def _connect(bot: TemeraireBot, config: Config) -> None:
    name, shards = str(config.shards.ids or "all"), len(config.shards.ids) or config.shards.count
    with errors.database(fact("host-cannot-use")):
        wait = await health.count_start(bot.app, name, shards or 1)
    try:
        await health.pause(wait)
        async with health.beating(config.health_file, lambda: _is_well(bot)):
            await bot.connect()
    except asyncio.CancelledError:
        log.info("Stopping, once the work in hand is done")
        await bot.close()
        with contextlib.suppress(StorageError):
            await health.count_clean_stop(bot.app, name)


async def _is_well(bot: TemeraireBot) -> bool:
    await bot.wait_until_ready()
    try:
        await memory.synced_commands(bot.app)
    except StorageError:
        return False
    return bot.is_connected()
