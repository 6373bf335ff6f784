"""/intrigue"""

import discord
from discord import app_commands

from bot.cogs.conflict import conflict_group, opening
from bot.i18n.translator import choices, described
from bot.ui.bot import Bot
from bot.ui.plays import starting
from bot.ui.respond import respond
from rules.core.game import Pace
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.l5r.sheet import Sheet


async def setup(bot: Bot) -> None:
    group = conflict_group(INTRIGUE.kind, Sheet, described("cmd-intrigue"))

    @group.command(description=described("cmd-intrigue-start"))
    @app_commands.describe(
        name=described("cmd-conflict-name"),
        pace=described("cmd-intrigue-pace"),
        description=described("cmd-conflict-description"),
    )
    @app_commands.choices(pace=choices(*Pace))
    async def start(
        interaction: discord.Interaction,
        name: str,
        pace: str | None = None,
        description: str | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            await starting.start(reply, INTRIGUE, Intrigue(**opening(name, description, pace)))

    bot.tree.add_command(group)
