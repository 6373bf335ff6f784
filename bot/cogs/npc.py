"""/npc: a GM's cast, kept from scene to scene."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.translator import described
from bot.ui.bot import Bot
from bot.ui.respond import respond
from bot.ui.sheets import lists


class NpcCog(commands.GroupCog, group_name="npc", group_description=described("cmd-npc")):
    @app_commands.command(name="list", description=described("cmd-npc-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await lists.listing(reply, npc=True))


async def setup(bot: Bot) -> None:
    await bot.add_cog(NpcCog())
