"""Checks the database and the token, changing neither. It is safe beside a running bot."""

import os
import shutil
from collections.abc import Callable

import discord
from sqlalchemy import URL

from bot.config import Config
from bot.hosting import errors
from bot.hosting.errors import HostError
from bot.invite import invite_link, user_install_link
from bot.storage import engines, failures, migrate
from bot.storage.engines import UnusableDatabase

LEAST_FREE_MIB = 50


async def examine(config: Config, say: Callable[[str], None]) -> bool:
    """Says a line for each check, and returns whether all passed."""
    say(f"ok    Settings: {config.shards}")
    well = True
    for name, check in (("Database", _database), ("Token", _token)):
        try:
            say(f"ok    {name}: {await check(config)}")
        except HostError as error:
            say(f"FAIL  {name}: {error}")
            well = False
    return well


async def _database(config: Config) -> str:
    with errors.database("use the database"):
        url = engines.parse_url(config.database_url)
        if engines.is_sqlite(url):
            engines.require_recent_sqlite()
            _check_folder(url)
            if not engines.file_of(url).exists():
                return f"{engines.shown(url)} will be created at the first start"
        revision = await _check_contents(url)
    state = "is up to date" if revision == migrate.newest() else "will migrate at the next start"
    return f"{engines.shown(url)} {state}"


def _check_folder(url: URL) -> None:
    file = engines.file_of(url).absolute()
    folder = next(parent for parent in file.parents if parent.exists())
    if not folder.is_dir():
        raise UnusableDatabase(f"{folder} is not a folder")
    if not all(os.access(path, os.W_OK) for path in (folder, file) if path.exists()):
        raise UnusableDatabase(failures.ADVICE["readonly"])
    if shutil.disk_usage(folder).free < LEAST_FREE_MIB * 2**20:
        raise UnusableDatabase(f"its disk has less than {LEAST_FREE_MIB} MiB free")


async def _check_contents(url: URL) -> str | None:
    if engines.is_sqlite(url):
        engine, question, wanted = engines.readers(url), "PRAGMA quick_check(1)", "ok"
    else:
        engine, question, wanted = engines.migrator(url), "SHOW transaction_read_only", "off"
    async with engines.once(engine) as conn:
        if (await conn.exec_driver_sql(question)).scalar() != wanted:
            cause = "corrupt" if engines.is_sqlite(url) else "readonly"
            raise UnusableDatabase(failures.ADVICE[cause])
        return await conn.run_sync(migrate.revision_of)


async def _token(config: Config) -> str:
    """Asks the REST API only, so it spends none of the day's logins."""
    errors.require_token(config.token)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        with errors.logging_in():
            await client.login(config.token)
            advised, _, limit = await client.http.get_bot_gateway()
        application = client.application
        assert application and client.user
        if application.interactions_endpoint_url:
            raise HostError(
                "The application has an Interactions Endpoint URL, so commands never reach the "
                "bot. Clear it on the application's General Information page."
            )
        if application.user_integration_config is None:
            raise HostError(
                "The application has User Install off, which the commands that work anywhere "
                "need. Tick it on the application's Installation page."
            )
        return (
            f"it is {client.user.name}'s. Discord advises {advised} shard(s), and allows "
            f"{limit['remaining']} more logins today.\n      Invite: {invite_link(application.id)}"
            f"\n      Add to your own account: {user_install_link(application.id)}"
        )
