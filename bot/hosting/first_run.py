"""Asks at a terminal for the settings that a first run lacks, and saves the answers."""

import asyncio
from dataclasses import replace

import click

from bot import config
from bot.config import GAMES, Config
from bot.hosting import doctor
from bot.hosting.errors import BadToken, HostError
from bot.i18n.host import say
from rules.core.facts import fact


def ask(settings: Config) -> Config:
    """Return the settings with a token that Discord accepts, and with the games to offer."""
    click.echo(say(fact("host-first-where")))
    token, games = _token(), settings.games if settings.games_chosen else _games()
    try:
        config.save(token, games)
    except OSError as error:
        raise HostError(say(fact("host-first-unsaved", error=str(error)))) from None
    click.echo(say(fact("host-first-saved", file=str(config.saved_file()))))
    return replace(settings, token=token, games=games, games_chosen=True)


def _token() -> str:
    while True:
        token = config.read_token(click.prompt(say(fact("host-first-token")), hide_input=True))
        try:
            name = asyncio.run(doctor.name_behind(token))
        except BadToken as error:
            click.echo(error.problem)
        else:
            click.echo(say(fact("host-first-accepted", name=name)))
            return token


def _games() -> tuple[str, ...]:
    offers = [GAMES, *((game,) for game in GAMES)]
    click.echo(say(fact("host-first-games")))
    chosen: int = click.prompt(
        say(fact("host-first-number")), default=1, type=click.IntRange(1, len(offers))
    )
    return offers[chosen - 1]
