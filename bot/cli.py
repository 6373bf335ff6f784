"""The `temeraire-bot` command. Each subcommand imports late, so that --help is instant."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.config import Config


def _settings() -> "Config":
    from bot import config

    try:
        return config.load(os.environ, Path.cwd())
    except (OSError, config.BadSetting) as error:
        raise click.ClickException(f"Cannot read the settings: {error}") from None


@contextmanager
def _explained(doing: str = "") -> Iterator[None]:
    from bot.hosting import errors

    try:
        if doing:
            with errors.database(doing):
                yield
        else:
            yield
    except errors.HostError as error:
        raise click.ClickException(str(error)) from None


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="temeraire-bot", prog_name="temeraire-bot")
def main() -> None:
    """An unofficial Discord bot for Temeraire: The Roleplaying Game."""


@main.command()
def run() -> None:
    """Connect to Discord and serve games until stopped.

    Settings come from the environment, or from a file named .env in this folder.

    \b
    DISCORD_TOKEN  the bot's token (required)
    DATABASE_URL   such as sqlite:////srv/bot.sqlite3 (default: a file in your data folder)
    GAMES          temeraire or l5r, to offer only that game's commands (default: both)
    SHARD_COUNT    the shards of all processes together (default: Discord's advice)
    SHARD_IDS      this process's shards, such as 0-3 or 0,2 (default: all)
    HEALTH_FILE    a file to keep touching while all is well (default: none)
    """
    from bot import host

    with _explained():
        host.run(_settings(), click.echo)


@main.command()
@click.argument("scene", type=click.Choice(["ball", "intrigue", "evening"]), default="ball")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, help="Port on 127.0.0.1 (default: any)."
)
@click.option("--browser/--no-browser", default=True, help="Open the demo in a browser.")
def demo(scene: str, port: int, browser: bool) -> None:
    """Play in your browser, with no token and no network."""
    if find_spec("simcord") is None:
        raise click.ClickException(
            'The demo needs the demo extra. In the clone, run: pip install ".[demo]"'
        )
    from bot.demo import main as start_demo

    start_demo(port=port, open_browser=browser, scene=scene)


@main.command()
def doctor() -> None:
    """Check the settings, the database and the token."""
    import asyncio

    from bot.hosting.doctor import examine

    if not asyncio.run(examine(_settings(), click.echo)):
        raise SystemExit(1)


@main.command()
def health() -> None:
    """Exit with 0 if the running bot is well.

    That is: within the last minute it was connected to Discord and could read its database.
    """
    from bot.hosting.health import is_fresh

    file = _settings().health_file
    if file is None:
        raise click.ClickException("Set HEALTH_FILE, to the same file for the bot and for this.")
    if not is_fresh(file):
        raise click.ClickException("The bot is stopped, or cut off from Discord or its database.")
    click.echo("The bot is well.")


@main.command()
@click.argument("path", type=click.Path(path_type=Path), required=False)
def backup(path: Path | None) -> None:
    """Copy the database to a file, while the bot runs.

    PATH is a new file or an existing folder (default: a folder named backups beside the database).
    """
    from bot.hosting import stopping
    from bot.storage import backups, engines

    with _explained("back up the database"):
        url = engines.parse_url(_settings().database_url)
        if path is None or path.is_dir():
            path = backups.new_path(url, folder=path)
        click.echo(stopping.run(backups.back_up(url, path)))


@main.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
def restore(file: Path, yes: bool) -> None:
    """Replace the database with a backup. Stop the bot first."""
    from bot.hosting import stopping
    from bot.storage import backups, engines

    with _explained("restore the database"):
        url = engines.parse_url(_settings().database_url)
        if not yes:
            click.confirm(f"Replace everything in {engines.shown(url)}?", abort=True)
        kept = stopping.run(backups.restore(url, file))
    click.echo(f"Restored {file}." + (f" What it replaced is kept in {kept}." if kept else ""))


@main.command("move-to-postgres")
@click.argument("url", envvar="POSTGRES_URL")
def move_to_postgres(url: str) -> None:
    """Copy the SQLite database, whole, into an empty PostgreSQL one.

    Stop the bot first. URL is like postgresql://user:password@host/name, and may be given as
    POSTGRES_URL instead. The SQLite file is left as it is.
    """
    from bot.hosting import stopping
    from bot.storage import backups, engines

    with _explained("move the database"):
        source = engines.parse_url(_settings().database_url)
        destination = engines.parse_url(url)
        if engines.is_sqlite(destination) or not engines.is_sqlite(source):
            raise click.UsageError("DATABASE_URL must name SQLite, and URL must name PostgreSQL.")
        copied = stopping.run(backups.move(source, destination))
    for table, rows in copied.items():
        click.echo(f"{rows:>10,} {table}")
    click.echo(f"Moved. Now set DATABASE_URL to {engines.shown(destination)} and start the bot.")
