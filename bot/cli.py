"""The `temeraire-bot` command. Each subcommand imports late, so that --help is instant."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.i18n.host import say
from rules.core.facts import Fact, fact

if TYPE_CHECKING:
    from bot.config import Config


def _settings() -> "Config":
    from bot import config

    try:
        return config.load(os.environ, Path.cwd())
    except (OSError, config.BadSetting) as error:
        raise click.ClickException(say(fact("host-bad-settings", error=str(error)))) from None


@contextmanager
def _explained(doing: Fact | None = None) -> Iterator[None]:
    from bot.hosting import errors

    try:
        if doing:
            with errors.database(doing):
                yield
        else:
            yield
    except errors.HostError as error:
        raise click.ClickException(str(error)) from None


@click.group(
    context_settings={"help_option_names": ["-h", "--help"]}, help=say(fact("host-help-main"))
)
@click.version_option(package_name="temeraire-bot", prog_name="temeraire-bot")
def main() -> None:
    """The group that holds every subcommand."""


@main.command(help=say(fact("host-help-run")), epilog="\b\n" + say(fact("host-variables")))
def run() -> None:
    from bot.hosting import errors, first_run
    from bot.hosting import run as host

    settings = _settings()
    # On Windows, the null device passes for a terminal, so the output must be one too.
    at_terminal = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    with _explained():
        try:
            host.run(settings, click.echo)
        except errors.BadToken as error:
            if not (at_terminal and settings.asks_token):
                raise
            if settings.token:
                click.echo(error.problem)
            host.run(first_run.ask(settings), click.echo)


class _DemoScene(click.Choice[str]):
    """A choice among the games' demos and an empty table. Only `demo` imports the slow games."""

    def __init__(self) -> None:
        self.case_sensitive = True

    @cached_property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        from bot.games import installed
        from bot.games.manifest import Manifest

        scenes = (name for game in installed().known_as(Manifest) for name in game.demos)
        return [*scenes, "table"]


@main.command(help=say(fact("host-help-demo")))
@click.argument("scene", type=_DemoScene(), default="ball")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help=say(fact("host-help-port")))
@click.option("--browser/--no-browser", default=True, help=say(fact("host-help-browser")))
def demo(scene: str, port: int, browser: bool) -> None:
    if find_spec("simcord") is None:
        raise click.ClickException(say(fact("host-needs-demo")))
    from bot.demo import main as start_demo

    start_demo(port=port, open_browser=browser, scene=scene)


@main.command(help=say(fact("host-help-doctor")))
def doctor() -> None:
    import asyncio

    from bot.hosting.doctor import examine

    if not asyncio.run(examine(_settings(), click.echo)):
        raise SystemExit(1)


@main.command(help=say(fact("host-help-health")))
def health() -> None:
    from bot.hosting.health import is_fresh

    file = _settings().health_file
    if file is None:
        raise click.ClickException(say(fact("host-health-unset")))
    if not is_fresh(file):
        raise click.ClickException(say(fact("host-unwell")))
    click.echo(say(fact("host-well")))


@main.command(help=say(fact("host-help-backup")))
@click.argument("path", type=click.Path(path_type=Path), required=False)
def backup(path: Path | None) -> None:
    from bot.db import backups, engines
    from bot.hosting import run as host

    with _explained(fact("host-cannot-back-up")):
        url = engines.parse_url(_settings().database_url)
        if path is None or path.is_dir():
            path = backups.new_path(url, folder=path)
        click.echo(host.until_stopped(backups.back_up(url, path)))


@main.command(help=say(fact("host-help-restore")))
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--yes", "-y", is_flag=True, help=say(fact("host-help-yes")))
def restore(file: Path, yes: bool) -> None:
    from bot.db import backups, engines
    from bot.hosting import run as host

    with _explained(fact("host-cannot-restore")):
        url = engines.parse_url(_settings().database_url)
        if not yes:
            click.confirm(say(fact("host-restore-ask", url=engines.shown(url))), abort=True)
        kept = host.until_stopped(backups.restore(url, file))
    click.echo(say(fact("host-restored", file=str(file))))
    if kept:
        click.echo(say(fact("host-restore-kept", file=str(kept))))


@main.command("move-to-postgres", help=say(fact("host-help-move-to-postgres")))
@click.argument("url", envvar="POSTGRES_URL")
def move_to_postgres(url: str) -> None:
    from bot.db import backups, engines
    from bot.hosting import run as host

    with _explained(fact("host-cannot-move")):
        source = engines.parse_url(_settings().database_url)
        destination = engines.parse_url(url)
        if engines.is_sqlite(destination) or not engines.is_sqlite(source):
            raise click.UsageError(say(fact("host-move-kinds")))
        copied = host.until_stopped(backups.move(source, destination))
    for table, rows in copied.items():
        click.echo(f"{rows:>10,} {table}")
    click.echo(say(fact("host-moved", url=engines.shown(destination))))
