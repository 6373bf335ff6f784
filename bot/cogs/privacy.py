"""/privacy: a copy of everything that is stored about a user, or the end of it."""

import asyncio
import gzip

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.options import anywhere
from bot.i18n.translator import described
from bot.services.privacy import exporting
from bot.ui.bot import Bot
from bot.ui.card import Attachment, Card
from bot.ui.privacy import ask_to_delete
from bot.ui.respond import respond
from rules.core.errors import IllegalError
from rules.core.facts import fact

LARGEST_FILE = 8 * 2**20


@anywhere
class Privacy(commands.GroupCog, group_name="privacy", group_description=described("cmd-privacy")):
    @app_commands.command(description=described("cmd-privacy-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            actor = reply.actor
            data = await exporting.export(reply.app, actor.user_id, reply.words, actor.roles)
            file = Attachment("my-data.json", data)
            if len(data) > LARGEST_FILE:
                file = Attachment("my-data.json.gz", await asyncio.to_thread(gzip.compress, data))
            if len(file.data) > LARGEST_FILE:
                raise IllegalError("error-privacy-too-large")
            await reply.private(Card([fact("privacy-exported"), file]))

    @app_commands.command(description=described("cmd-privacy-delete"))
    async def delete(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(ask_to_delete())


async def setup(bot: Bot) -> None:
    await bot.add_cog(Privacy())
