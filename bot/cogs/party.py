"""/party"""

import discord
from discord import app_commands

from bot.i18n.translator import described
from bot.services.party import screens
from bot.ui.bot import Bot
from bot.ui.card import Card
from bot.ui.party import clocks, screen
from bot.ui.plays.failures import report_failure
from bot.ui.respond import respond
from rules.core.facts import fact


@app_commands.command(description=described("cmd-party"))
async def party(interaction: discord.Interaction) -> None:
    """A GM's is pinned for the table. A player's is a private look, which leaves that in place."""
    async with respond(interaction, "private") as reply:
        app, actor = reply.app, reply.actor
        if actor.table.gms() and not actor.is_gm():
            card = await screen.card(app, actor.guild, actor.table.channel_id)
            await reply.private(screen.without_buttons(card))
        else:
            loaded = await screens.post(app, actor)
            panel = (await clocks.panel(reply)).blocks if actor.is_gm() else ()
            await reply.private(Card([fact("first-party"), *panel]))
            await report_failure(reply, loaded)


async def setup(bot: Bot) -> None:
    bot.tree.add_command(party)
