"""/ball"""

import discord
from discord import app_commands

from bot.cogs.conflict import conflict_group, opening
from bot.games.temeraire.services.house import house_of
from bot.i18n.catalog import words
from bot.i18n.translator import choices, described
from bot.ui.bot import Bot
from bot.ui.plays import starting
from bot.ui.respond import respond
from rules.core.facts import fact
from rules.core.game import Pace
from rules.temeraire.ball import BALL, Ball
from rules.temeraire.sheet import Sheet

MOST_ROUNDS = 20


async def setup(bot: Bot) -> None:
    group = conflict_group(BALL.kind, Sheet, described("cmd-ball"))

    @group.command(description=described("cmd-ball-start"))
    @app_commands.describe(
        name=described("cmd-conflict-name"),
        rounds=described("cmd-ball-start-rounds"),
        pace=described("cmd-conflict-pace"),
        description=described("cmd-conflict-description"),
    )
    @app_commands.choices(pace=choices(*Pace))
    async def start(
        interaction: discord.Interaction,
        name: str,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        pace: str | None = None,
        description: str | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            house = house_of(reply.actor.table)
            state = Ball(**opening(name, description, pace), rounds=rounds, house=house)
            state.keepsake = words(reply.actor.table_language).say(fact("ball-keepsake-name"))
            await starting.start(reply, BALL, state)

    bot.tree.add_command(group)
