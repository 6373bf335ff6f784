"""/undo and /history"""

import discord
from discord import app_commands

from bot.characters.cards import suggest
from bot.characters.service.history import changes
from bot.chat.bot import Bot
from bot.chat.reply import respond
from bot.i18n.translator import described
from bot.plays.service import solos
from bot.undo.cards import undo as undo_cards
from bot.undo.cards.history import history_card
from rules.core.character import Character


async def setup(bot: Bot) -> None:
    @bot.tree.command(description=described("cmd-undo"))
    async def undo(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await undo_cards.offer(reply)

    @bot.tree.command(description=described("cmd-history"))
    @app_commands.describe(character=described("cmd-history-character"))
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def history(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            found = await solos.history(reply.app, reply.actor, character)
            changed = await changes(reply.app, reply.actor, character)
            await reply.private(history_card(found, changed))
