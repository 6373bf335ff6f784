"""/journal"""

import discord
from discord import app_commands

from bot.i18n.translator import described
from bot.services.journal import reading
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.journal import card
from bot.ui.respond import respond
from rules.core.character import Character


async def setup(bot: Bot) -> None:
    @bot.tree.command(description=described("cmd-journal"))
    @app_commands.describe(character=described("cmd-journal-character"))
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def journal(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            about = await reading.subject(reply.app, reply.actor, character)
            await reply.private(await card(reply, "", about))
