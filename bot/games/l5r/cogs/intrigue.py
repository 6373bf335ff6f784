"""/intrigue"""

import discord
from discord import app_commands

from bot.cogs import preparing
from bot.cogs.conflict import conflict_group, opening
from bot.games.l5r.services.preparing import INTRIGUE_PARTS
from bot.i18n.translator import choices, described
from bot.ui.bot import Bot
from bot.ui.respond import respond
from rules.core.game import Pace
from rules.l5r.intrigue import INTRIGUE
from rules.l5r.sheet import Sheet


async def setup(bot: Bot) -> None:
    group = conflict_group(INTRIGUE.kind, Sheet, described("cmd-intrigue"))

    @group.command(description=described("cmd-intrigue-start"))
    @app_commands.describe(
        name=described("cmd-conflict-name"),
        pace=described("cmd-intrigue-pace"),
        description=described("cmd-conflict-description"),
    )
    @app_commands.autocomplete(name=preparing.prepared_names(INTRIGUE.kind))
    @app_commands.choices(pace=choices(*Pace))
    async def start(
        interaction: discord.Interaction,
        name: str,
        pace: str | None = None,
        description: str | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            given = opening(name, description, pace)
            await preparing.start(reply, INTRIGUE_PARTS, given, paced=bool(pace))

    preparing.add_prepare(group)
    bot.tree.add_command(group)
