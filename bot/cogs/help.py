"""/help"""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.roll import anywhere
from bot.i18n.translator import choices, described
from bot.ui.help import Topic, help_card
from bot.ui.respond import respond


async def setup(bot: commands.Bot) -> None:
    @bot.tree.command(name="help", description=described("cmd-help"))
    @anywhere
    @app_commands.describe(topic=described("cmd-help-topic"))
    @app_commands.choices(topic=choices(*Topic))
    async def help_(interaction: discord.Interaction, topic: str = "start") -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(help_card(reply.actor, Topic(topic)))
