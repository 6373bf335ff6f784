"""/call"""

from typing import cast

import discord
from discord import app_commands

from bot.games.temeraire.ui import party
from bot.i18n.terms import read_term
from bot.i18n.translator import described
from bot.services.party.calls import Request
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.party import options
from bot.ui.respond import respond
from rules.core.call import Seen
from rules.temeraire.pool import PoolOptions
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Skill

_VISIBILITIES = [
    app_commands.Choice(name=described("visibility-roll-public"), value="public"),
    app_commands.Choice(name=described("visibility-call-private"), value="private"),
    app_commands.Choice(name=described("visibility-roll-gm"), value="gm"),
]


@app_commands.command(description=described("cmd-call"))
@app_commands.describe(
    skill=described("cmd-call-skill"),
    who=described("cmd-call-who"),
    formidable=described("cmd-pool-formidable"),
    favorable=described("cmd-pool-favorable"),
    note=described("cmd-pool-note"),
    clock=described("cmd-call-clock"),
    visibility=described("cmd-call-visibility"),
)
@app_commands.choices(visibility=_VISIBILITIES)
@app_commands.autocomplete(
    skill=suggest.terms(Skill), who=options.who(Sheet, party.crew), clock=options.clock
)
async def call(
    interaction: discord.Interaction,
    skill: str | None = None,
    who: str | None = None,
    formidable: bool = False,
    favorable: bool = False,
    note: str | None = None,
    clock: str | None = None,
    visibility: str = "public",
) -> None:
    async with respond(interaction, "private" if clock else "public") as reply:
        named = read_term(Skill, skill) if skill else None
        called = PoolOptions(named, formidable=formidable, favorable=favorable)
        await party.call_for(reply, called, Request(who or (), note, clock, cast(Seen, visibility)))


async def setup(bot: Bot) -> None:
    bot.tree.add_command(call)
