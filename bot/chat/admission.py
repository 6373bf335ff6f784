"""What one user may send: how long a text, and how often."""

from collections.abc import Mapping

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
        _require_short_options(interaction, interaction.command.parameters)
    if rate := _declared_rate(interaction, routes):
        spend(interaction, rate)


def spend(interaction: discord.Interaction, rate: rates.Rate) -> None:
    """Count one use by this interaction's user, or refuse it."""
    bot = bot_of(interaction)
    bot.rates.spend(rate, interaction.user.id, bot.app.clock())


def _require_short_options(
    interaction: discord.Interaction, options: list[app_commands.Parameter]
) -> None:
    typed = dict(iter(interaction.namespace))
    for option in options:
        text, limit = typed.get(option.display_name), int(option.max_value or limits.OPTION)
        if option.type is discord.AppCommandOptionType.string and text and len(text) > limit:
            what = Text(option.display_name)
            raise IllegalError("error-too-long", what=what, limit=limit, length=len(text))


def _declared_rate(
    interaction: discord.Interaction, routes: Mapping[str, router.Route]
) -> rates.Rate | None:
    if interaction.type is discord.InteractionType.application_command and interaction.command:
        return interaction.command.extras.get("rate")
    route = routes.get(router.verb_of(interaction))
    return route.rate if route else None
