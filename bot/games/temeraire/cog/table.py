"""/ball and /table house-rules"""

import discord
from discord import app_commands

from bot.adventures import cog as adventures_cog
from bot.chat.bot import Bot
from bot.chat.options import shared_group
from bot.chat.reply import respond
from bot.games.temeraire.cards import house_rules
from bot.games.temeraire.service.preparation import BALL_PARTS
from bot.i18n.translator import choices, described
from bot.scenes.cog import conflict_group, opening
from bot.tables.service import Scope
from rules.core.game import Pace
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.ball.terms import MOST_ROUNDS


async def setup(bot: Bot) -> None:
    group = conflict_group(BALL.kind, described("cmd-ball"))

    @group.command(description=described("cmd-ball-start"))
    @app_commands.describe(
        name=described("cmd-conflict-name"),
        rounds=described("cmd-ball-start-rounds"),
        pace=described("cmd-conflict-pace"),
        description=described("cmd-conflict-description"),
    )
    @app_commands.autocomplete(name=adventures_cog.prepared_names(BALL.kind))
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
            await adventures_cog.start(reply, BALL_PARTS, given, paced=bool(pace), amend=amend)

    adventures_cog.add_prepare(group)
    bot.tree.add_command(group)

    group = shared_group(bot, "table")

    @group.command(name="house-rules", description=described("cmd-table-house-rules"))
    @app_commands.describe(scope=described("cmd-table-scope"))
    @app_commands.choices(scope=choices(*Scope))
    async def house(interaction: discord.Interaction, scope: str = "channel") -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(house_rules.panel(reply.actor, Scope(scope)))
