"""/l5r call"""

import discord
from discord import app_commands

from bot.cogs.options import shared_group
from bot.games.l5r.cogs.l5r import TargetNumber
from bot.games.l5r.ui import party
from bot.i18n.terms import read_term
from bot.i18n.translator import described
from bot.services.party.calls import Request
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.party import options
from bot.ui.respond import respond
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Skill


async def setup(bot: Bot) -> None:
    @shared_group(bot, "l5r").command(description=described("cmd-l5r-call"))
    @app_commands.describe(
        skill=described("cmd-call-skill"),
        tn=described("cmd-l5r-call-tn"),
        who=described("cmd-l5r-call-who"),
        hidden_tn=described("cmd-l5r-call-hidden-tn"),
        note=described("cmd-pool-note"),
        clock=described("cmd-l5r-call-clock"),
    )
    @app_commands.autocomplete(
        skill=suggest.terms(Skill), who=options.who(Sheet, party.crew), clock=options.clock
    )
    async def call(
        interaction: discord.Interaction,
        skill: str | None = None,
        tn: TargetNumber | None = None,
        who: str | None = None,
        hidden_tn: bool = False,
        note: str | None = None,
        clock: str | None = None,
    ) -> None:
        async with respond(interaction, "private" if hidden_tn or clock else "public") as reply:
            named = read_term(Skill, skill) if skill else None
            await party.call_for(reply, named, tn, hidden_tn, Request(who or (), note, clock))
