"""The `temeraire-bot` command. Each subcommand imports late, so that --help is instant."""

import os
from importlib.util import find_spec
from pathlib import Path

import click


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
    """
    from bot import config, host

    try:
        settings = config.load(os.environ, Path.cwd())
    except OSError as error:
        raise click.ClickException(f"Cannot read the settings: {error}") from None
    try:
        host.run(settings, click.echo)
    except host.CannotStart as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("scene", type=click.Choice(["ball", "intrigue"]), default="ball")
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
