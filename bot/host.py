"""Run the bot until it is told to stop, and explain why when it cannot start."""

import asyncio
import contextlib
import logging
import re
import signal
from collections.abc import Callable

import aiohttp
import discord
from sqlalchemy.exc import DBAPIError

from bot.client import TemeraireBot
from bot.config import Config
from bot.invite import invite_link
from bot.services.app import App
from bot.storage.database import Database
from bot.storage.engines import UnusableDatabase

_LOG_FORMAT = "%(asctime)s %(levelname)s %(name)s: %(message)s"

HOW_TO_GET_A_TOKEN = """\
To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token. It needs no privileged intent.
  3. Set DISCORD_TOKEN in the environment, or write DISCORD_TOKEN=... in a file named .env
     in the folder that you run the bot from.

To try the bot without a token: temeraire-bot demo"""


class CannotStart(Exception):
    """Something that the host must put right. The message says what."""


def run(config: Config, say: Callable[[str], None]) -> None:
    if not config.token:
        raise CannotStart(f"DISCORD_TOKEN is not set.\n\n{HOW_TO_GET_A_TOKEN}")
    if not re.fullmatch(r"[!-~]+", config.token):
        raise CannotStart(
            "DISCORD_TOKEN has spaces or other characters that no token has.\n\n"
            + HOW_TO_GET_A_TOKEN
        )
    logging.basicConfig(level=logging.INFO, format=_LOG_FORMAT)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    # The bot has no use for voice, so the missing voice libraries are no cause for a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(config, say))


async def _serve(config: Config, say: Callable[[str], None]) -> None:
    _stop_on_sigterm()
    db = await _open_database(config.database_url)
    try:
        async with TemeraireBot(App(db)) as bot:
            await _log_in(bot, config.token)
            say(f"Database: {db.url.set(drivername=db.url.get_backend_name(), query={})}")
            if bot.application_id is not None:
                say(f"Invite the bot to a server: {invite_link(bot.application_id)}")
            await bot.connect()
    finally:
        await db.close()


def _stop_on_sigterm() -> None:
    """Make `docker stop` and systemd as gentle as Ctrl-C."""
    task = asyncio.current_task()
    assert task is not None
    with contextlib.suppress(NotImplementedError):  # Windows has no such handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def _open_database(url: str) -> Database:
    try:
        return await Database.open(url)
    except ModuleNotFoundError as error:
        if error.name != "asyncpg":
            raise
        reason = 'PostgreSQL needs the postgres extra: pip install ".[postgres]" in the clone'
    except DBAPIError as error:
        reason = str(error.orig)
    except (UnusableDatabase, OSError) as error:
        reason = str(error)
    raise CannotStart(f"Cannot open the database: {reason}.\nDATABASE_URL says which one to use.")


async def _log_in(bot: TemeraireBot, token: str) -> None:
    try:
        await bot.login(token)
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected DISCORD_TOKEN. It must be the bot's current token, not the "
            f"application's id, public key or client secret.\n\n{HOW_TO_GET_A_TOKEN}"
        ) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError) as error:
        raise CannotStart(f"Cannot reach Discord: {error}") from None
    except discord.HTTPException as error:
        raise CannotStart(f"Discord refused to start the bot: {error}") from None
