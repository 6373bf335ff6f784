"""What one user may send: how long a text, and how often."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.services import rates
from bot.services.app import App
from rules.core import limits

COSTLY_COMMANDS = {
    "privacy export": rates.PRIVACY,
    "character import": rates.FILES,
    "ball log": rates.FILES,
    "intrigue log": rates.FILES,
}
COSTLY_VERBS = {
    "log": rates.FILES,
    "privacy-delete": rates.PRIVACY,
    "portrait-save": rates.FILES,
    "prepare-file": rates.FILES,
}


def limit_text_options(tree: app_commands.CommandTree[Any]) -> None:
    """Give `max_length` to each text option that has not declared a `Range` of its own."""
    for command in tree.walk_commands():
        if isinstance(command, app_commands.Command):
            for option in command._params.values():
                if option.type is discord.AppCommandOptionType.string and not option.choices:
                    option.max_value = option.max_value or limits.OPTION


def count(app: App, interaction: discord.Interaction) -> None:
    """Refuses a user who is over one of their rates."""
    user_id, now = interaction.user.id, app.clock()
    app.rates.spend(rates.ANYTHING, user_id, now)
    if rate := _costly(interaction):
        app.rates.spend(rate, user_id, now)


def _costly(interaction: discord.Interaction) -> rates.Rate | None:
    if interaction.type is discord.InteractionType.application_command and interaction.command:
        return COSTLY_COMMANDS.get(interaction.command.qualified_name)
    custom_id = cast(dict[str, str], interaction.data).get("custom_id", "")
    return COSTLY_VERBS.get(custom_id.partition(":")[2].partition(":")[0])
