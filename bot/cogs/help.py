"""/help"""

import discord
from discord import app_commands

from bot.cogs.options import anywhere
from bot.i18n.translator import described
from bot.ui import manifest
from bot.ui.bot import Bot
from bot.ui.help import START, help_card, pages, title
from bot.ui.respond import respond


async def setup(bot: Bot) -> None:
    topics = [
        app_commands.Choice(name=described(title(topic).kind), value=topic)
        for topic in pages(manifest.offered(bot.app))
    ]

    @bot.tree.command(name="help", description=described("cmd-help"))
    @anywhere
    @app_commands.describe(topic=described("cmd-help-topic"))
    @app_commands.choices(topic=topics)
    async def help_(interaction: discord.Interaction, topic: str = START) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await help_card(reply, topic))
