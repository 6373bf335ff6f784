"""/help and /rules"""

import discord
from discord import app_commands

from bot.chat.bot import Bot
from bot.chat.options import anywhere
from bot.chat.reply import respond
from bot.help.cards import rules
from bot.help.cards.topics import START, WithHelp, help_card, pages, title
from bot.i18n.translator import described


async def setup(bot: Bot) -> None:
    topics = [
        app_commands.Choice(name=described(title(topic).kind), value=topic)
        for topic in pages(bot.app.games.offered_as(WithHelp))
    ]

    @bot.tree.command(name="help", description=described("cmd-help"))
    @anywhere
    @app_commands.describe(topic=described("cmd-help-topic"))
    @app_commands.choices(topic=topics)
    async def help_(interaction: discord.Interaction, topic: str = START) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await help_card(reply, topic))

    @bot.tree.command(name="rules", description=described("cmd-rules"))
    @anywhere
    @app_commands.describe(term=described("cmd-rules-term"))
    @app_commands.autocomplete(term=rules.suggest)
    async def look_up(interaction: discord.Interaction, term: str = "") -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await rules.card(reply, term))
