"""What one user may send: how long a text, and how often."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import discord
from discord import app_commands

from bot.chat import rates, router
from bot.chat.bot import bot_of
from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Text


def check(interaction: discord.Interaction, routes: Mapping[str, router.Route]) -> None:
    """Refuse a user who is over one of their rates, or who has typed too much into an option."""
    spend(interaction, rates.ANYTHING)
    if isinstance(interaction.command, app_commands.Command):
        _require_short_options(interaction, interaction.command)
    if rate := _declared_rate(interaction, routes):
        spend(interaction, rate)


def spend(interaction: discord.Interaction, rate: rates.Rate) -> None:
    """Count one use by this interaction's user, or refuse it."""
    bot = bot_of(interaction)
    bot.rates.spend(rate, interaction.user.id, bot.app.clock())


@lru_cache
def _lengths(command: app_commands.Command[Any, ..., Any]) -> dict[str, int]:
    """Return how long each of a command's text options may be."""
    texts = (o for o in command.parameters if o.type is discord.AppCommandOptionType.string)
    return {option.display_name: int(option.max_value or limits.OPTION) for option in texts}


def _require_short_options(
    interaction: discord.Interaction, command: app_commands.Command[Any, ..., Any]
) -> None:
    lengths = _lengths(command)
    for name, text in interaction.namespace:
        if name in lengths and text and len(text) > lengths[name]:
            raise IllegalError(
                "error-too-long", what=Text(name), limit=lengths[name], length=len(text)
            )


def _declared_rate(
    interaction: discord.Interaction, routes: Mapping[str, router.Route]
) -> rates.Rate | None:
    if interaction.type is discord.InteractionType.application_command and interaction.command:
        return interaction.command.extras.get("rate")
    route = routes.get(router.verb_of(interaction))
    return route.rate if route else None
