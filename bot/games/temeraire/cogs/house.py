"""/table house-rules"""

import discord
from discord import app_commands

from bot.cogs.options import shared_group
from bot.games.temeraire.ui import house_rules
from bot.i18n.translator import choices, described
from bot.services.settings import Scope
from bot.ui.bot import Bot
from bot.ui.respond import respond


async def setup(bot: Bot) -> None:
    group = shared_group(bot, "table")

    @group.command(name="house-rules", description=described("cmd-table-house-rules"))
    @app_commands.describe(scope=described("cmd-table-scope"))
    @app_commands.choices(scope=choices(*Scope))
    async def house(interaction: discord.Interaction, scope: str = "channel") -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(house_rules.panel(reply.actor, Scope(scope)))
