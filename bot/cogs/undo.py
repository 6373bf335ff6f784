"""/undo"""

import discord

from bot.i18n.translator import described
from bot.ui import reverting
from bot.ui.bot import Bot
from bot.ui.respond import respond


async def setup(bot: Bot) -> None:
    @bot.tree.command(description=described("cmd-undo"))
    async def undo(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reverting.offer(reply)
