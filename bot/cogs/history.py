"""/history"""

import discord
from discord import app_commands

from bot.i18n.translator import described
from bot.services.history import changes
from bot.services.plays import solos
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.history import history_card
from bot.ui.respond import respond
from rules.core.character import Character


async def setup(bot: Bot) -> None:
    @bot.tree.command(description=described("cmd-history"))
    @app_commands.describe(character=described("cmd-history-character"))
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def history(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            found = await solos.history(reply.app, reply.actor, character)
            changed = await changes(reply.app, reply.actor, character)
            await reply.private(history_card(found, changed))
