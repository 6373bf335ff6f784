"""/ball"""

import discord
from discord import app_commands

from bot.cogs import preparing
from bot.cogs.conflict import conflict_group, opening
from bot.games.temeraire.services.preparing import BALL_PARTS
from bot.i18n.translator import choices, described
from bot.ui.bot import Bot
from bot.ui.respond import respond
from rules.core.game import Pace
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.ball.terms import MOST_ROUNDS
from rules.temeraire.sheet import Sheet


async def setup(bot: Bot) -> None:
    group = conflict_group(BALL.kind, Sheet, described("cmd-ball"))

    @group.command(description=described("cmd-ball-start"))
    @app_commands.describe(
        name=described("cmd-conflict-name"),
        rounds=described("cmd-ball-start-rounds"),
        pace=described("cmd-conflict-pace"),
        description=described("cmd-conflict-description"),
    )
    @app_commands.autocomplete(name=preparing.prepared_names(BALL.kind))
    @app_commands.choices(pace=choices(*Pace))
    async def start(
        interaction: discord.Interaction,
        name: str,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        pace: str | None = None,
        description: str | None = None,
    ) -> None:
        def amend(ball: Ball) -> None:
            ball.rounds = rounds or ball.rounds

        async with respond(interaction, "public") as reply:
            given = opening(name, description, pace)
            await preparing.start(reply, BALL_PARTS, given, paced=bool(pace), amend=amend)

    preparing.add_prepare(group)
    bot.tree.add_command(group)
