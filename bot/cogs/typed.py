"""/r"""

import discord
from discord import app_commands

from bot.cogs.options import anywhere
from bot.i18n.translator import described
from bot.ui import typed
from bot.ui.bot import Bot
from bot.ui.respond import respond


@app_commands.command(description=described("cmd-r"))
@anywhere
@app_commands.describe(text=described("cmd-r-text"))
async def r(interaction: discord.Interaction, text: str) -> None:
    async with respond(interaction, "public") as reply:
        await typed.roll(reply, text)


async def setup(bot: Bot) -> None:
    bot.tree.add_command(r)
