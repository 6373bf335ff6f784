"""Run the bot until it is told to stop, and explain why when it cannot start."""

import asyncio
import contextlib
import logging
import sys
from collections.abc import Callable

import discord

from bot.client import TemeraireBot
from bot.cogs.dice_emojis import DiceEmojis
from bot.config import Config
from bot.games import installed
from bot.hosting import crashes, errors, health, logs, stopping
from bot.hosting.errors import HostError
from bot.invite import invite_link
from bot.services import meta
from bot.services.app import App
from bot.storage import engines, exclusive
from bot.storage.database import Database
from bot.storage.failures import StorageError

log = logging.getLogger(__name__)

SECONDS_BETWEEN_THREADS = 0.0005
"""A roll waits this long dozens of times while a thread reads a file. Python's default is 5 ms."""


def run(config: Config, say: Callable[[str], None]) -> None:
    errors.require_token(config.token)
    # The bot has no use for voice, so the missing voice libraries are no cause for a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
    with contextlib.ExitStack() as stack:
        with errors.database("open the database"):
            url = engines.parse_url(config.database_url)
            stack.enter_context(exclusive.claimed(url))
        # A short password may be an ordinary word, and hiding that would give it away.
        logs.start(config.token, url.password if len(url.password or "") > 11 else None)
        try:
            with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
                asyncio.run(_serve(config, say))
        except HostError:
            raise
        except Exception:
            # Python's own traceback would quote whatever the exception holds.
            log.exception("The bot crashed")
            raise HostError("The bot crashed; the log above says where.") from None


async def _serve(config: Config, say: Callable[[str], None]) -> None:
    stopping.cancel_on_sigterm()
    with errors.database("open the database"):
        db = await Database.open(config.database_url)
    try:
        app, shards = App(db, games=installed(config.games)), config.shards
        ids = list(shards.ids) if shards.ids else None
        async with TemeraireBot(app, shard_count=shards.count, shard_ids=ids) as bot:
            with errors.database("use the database"), errors.logging_in():
                await bot.login(config.token)
            say(f"Database: {engines.shown(db.url)}")
            if bot.application_id is not None:
                say(f"Invite the bot to a server: {invite_link(bot.application_id)}")
            await bot.add_cog(DiceEmojis(bot))
            await _connect(bot, config)
    finally:
        await db.close()


async def _connect(bot: TemeraireBot, config: Config) -> None:
    name, shards = str(config.shards.ids or "all"), len(config.shards.ids) or config.shards.count
    with errors.database("use the database"):
        wait = await crashes.count_start(bot.app, name, shards or 1)
    try:
        await crashes.pause(wait)
        async with health.beating(config.health_file, lambda: _is_well(bot)):
            await bot.connect()
    except asyncio.CancelledError:
        log.info("Stopping, once the work in hand is done")
        await bot.close()
        with contextlib.suppress(StorageError):
            await crashes.count_clean_stop(bot.app, name)


async def _is_well(bot: TemeraireBot) -> bool:
    await bot.wait_until_ready()
    try:
        await meta.synced_commands(bot.app)
    except StorageError:
        return False
    return bot.is_connected()
