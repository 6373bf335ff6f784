"""/npc: a GM's cast, kept from scene to scene."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.translator import choices, described
from bot.ui.respond import respond
from bot.ui.sheets import lists
from bot.ui.sheets.temeraire import creating
from bot.ui.sheets.temeraire.creating import Score
from rules.temeraire.terms import Kind


class NpcCog(commands.GroupCog, group_name="npc", group_description=described("cmd-npc")):
    @app_commands.command(description=described("cmd-npc-create"))
    @app_commands.describe(**creating.OPTIONS)
    @app_commands.choices(kind=choices(*Kind))
    async def create(
        self,
        interaction: discord.Interaction,
        name: str,
        body: Score = 0,
        cunning: Score = 0,
        manners: Score = 0,
        steel: Score = 0,
        kind: str = "human",
    ) -> None:
        async with respond(interaction, "private") as reply:
            await creating.create(reply, name, (body, cunning, manners, steel), kind, npc=True)

    @app_commands.command(name="list", description=described("cmd-npc-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await lists.listing(reply, npc=True))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(NpcCog())
