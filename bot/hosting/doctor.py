"""Checks the database and the token, changing neither, and turns their failures into advice."""

import os
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

import discord
from sqlalchemy import URL

from bot.chat.history import has_message_content
from bot.chat.permissions import invite_link, user_install_link
from bot.config import Config
from bot.db import engines, migration
from bot.db.engines import UnusableDatabase
from bot.hosting.errors import HostError, database, logging_in, require_token
from bot.i18n.host import say
from rules.core.facts import fact

LEAST_FREE_MIB = 50


async def examine(config: Config, echo: Callable[[str], None]) -> bool:
    """Print a line for each check, and return whether all passed."""
    settings = say(fact("host-doctor-settings"))
    echo(f"ok    {settings}: {config.shards}")
    well = True
    checks = (fact("host-doctor-database"), _database), (fact("host-doctor-token"), _token)
    for name, check in checks:
        try:
            echo(f"ok    {say(name)}: {await check(config)}")
        except HostError as error:
            echo(f"FAIL  {say(name)}: {error}")
            well = False
    return well


async def _database(config: Config) -> str:
    with database(fact("host-cannot-use")):
        url = engines.parse_url(config.database_url)
        if engines.is_sqlite(url):
            engines.require_recent_sqlite()
            _check_folder(url)
            if not engines.file_of(url).exists():
                return say(fact("host-database-new", url=engines.shown(url)))
        revision = await _check_contents(url)
    current = revision == migration.newest()
    return say(fact("host-database-state", url=engines.shown(url), current=current))


def _check_folder(url: URL) -> None:
    file = engines.file_of(url).absolute()
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise UnusableDatabase(say(fact("host-not-a-folder", folder=str(folder))))
    if not all(os.access(path, os.W_OK) for path in (folder, file) if path.exists()):
        raise UnusableDatabase(engines.ADVICE["readonly"])
    if shutil.disk_usage(folder).free < LEAST_FREE_MIB * 2**20:
        raise UnusableDatabase(say(fact("host-disk-low", least=LEAST_FREE_MIB)))


async def _check_contents(url: URL) -> str | None:
    if engines.is_sqlite(url):
        engine, question, wanted = engines.readers(url), "PRAGMA quick_check(1)", "ok"
    else:
        engine, question, wanted = engines.migrator(url), "SHOW transaction_read_only", "off"
    async with engines.once(engine) as conn:
        if (await conn.exec_driver_sql(question)).scalar() != wanted:
            cause = "corrupt" if engines.is_sqlite(url) else "readonly"
            raise UnusableDatabase(engines.ADVICE[cause])
        return await conn.run_sync(migration.revision_of)


async def _token(config: Config) -> str:
    async with _logged_in(config.token) as client:
        with logging_in():
            advised, _, limit = await client.http.get_bot_gateway()
        application = client.application
        assert application and client.user
        if application.interactions_endpoint_url:
            raise HostError(say(fact("host-endpoint")))
        if application.user_integration_config is None:
            raise HostError(say(fact("host-no-user-install")))
        logins = str(limit["remaining"])
        lines = [
            say(fact("host-token-good", name=client.user.name, shards=advised, logins=logins)),
            say(fact("host-invite", link=invite_link(application.id))),
            say(fact("host-own-install", link=user_install_link(application.id))),
            say(fact("host-content", on=has_message_content(application.flags))),
        ]
        return "\n      ".join(lines)


async def name_behind(token: str) -> str:
    """Return the name of the bot whose token this is."""
    async with _logged_in(token) as client:
        assert client.user
        return client.user.name


@asynccontextmanager
async def _logged_in(token: str) -> AsyncIterator[discord.Client]:
    """Log in through the REST API only, which spends none of the day's logins."""
    require_token(token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        with logging_in():
            await client.login(token)
        yield client
