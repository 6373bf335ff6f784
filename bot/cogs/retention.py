"""Deletes old plays, and the data of servers that have removed the bot."""

import logging

import discord
from discord.ext import commands, tasks

from bot.services import retention
from bot.ui.bot import Bot

log = logging.getLogger(__name__)

EVERY_SECONDS = 3600


class Retention(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self._due = 0.0

    async def cog_unload(self) -> None:
        self.tidy.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        if not self.tidy.is_running():
            self.tidy.start()

    # The wall clock decides, since this timer stands still while the machine sleeps.
    @tasks.loop(minutes=15)
    async def tidy(self) -> None:
        app = self.bot.app
        if app.clock() < self._due:
            return
        self._due = app.clock() + EVERY_SECONDS
        try:
            await retention.review_servers(app, self._presence)
            if self.bot.serves(None):
                await retention.expire(app)
        except Exception:
            # An error would end the loop for good.
            log.exception("Deleting old data failed")

    def _presence(self, guild_id: int) -> bool | None:
        """A server in an outage stays in the cache, marked unavailable."""
        if not (self.bot.serves(guild_id) and self.bot.is_connected()):
            return None
        return self.bot.get_guild(guild_id) is not None

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await retention.note_presence(self.bot.app, guild.id, present=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await retention.note_presence(self.bot.app, guild.id, present=True)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A server can add the commands without the bot. Its 30 days run from its last use."""
        guild_id = interaction.guild_id
        if guild_id and interaction.is_guild_integration() and self._presence(guild_id) is False:
            await retention.note_presence(self.bot.app, guild_id, present=False)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Retention(bot))
