"""/privacy, and the daily deletion of what has been kept long enough."""

import asyncio
import gzip
import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.chat import rates
from bot.chat.bot import Bot
from bot.chat.card import Attachment, Button, Card
from bot.chat.options import anywhere
from bot.chat.reply import Reply, respond
from bot.chat.router import Press, route
from bot.i18n.translator import described
from bot.privacy.service import erasure, export, retention
from rules.core.facts import fact

log = logging.getLogger(__name__)
ERASURE_SECONDS = 600
"""An erasure that is older than this, or than this process, has been cut short."""
RETENTION_SECONDS = 3600


def ask_to_delete() -> Card:
    yes = Button(confirm.id(), fact("privacy-delete-yes"), "bad")
    return Card(
        [fact("privacy-delete-ask"), yes, Button(keep.id(), fact("privacy-delete-no"))], "bad"
    )


@route("privacy-delete", "update", rates.PRIVACY)
async def confirm(reply: Reply, _press: Press) -> None:
    """Erase whoever pressed the button, which names no user and so can erase nobody else."""
    await erasure.erase(reply.app, reply.actor.user_id)
    await reply.update(Card([fact("privacy-deleted")], "good"))


@route("privacy-keep", "update")
async def keep(reply: Reply, _press: Press) -> None:
    await reply.update(fact("privacy-kept"))


@anywhere
class Privacy(commands.GroupCog, group_name="privacy", group_description=described("cmd-privacy")):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self.finish_erasures.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        if self.bot.serves(None) and not self.finish_erasures.is_running():
            self.finish_erasures.start()

    @tasks.loop(seconds=ERASURE_SECONDS)
    async def finish_erasures(self) -> None:
        app, patience = self.bot.app, ERASURE_SECONDS if self.finish_erasures.current_loop else 0
        try:
            await erasure.finish(app, app.clock() - patience)
        except Exception:
            # An error would end the loop for good.
            log.exception("An erasure could not be finished")

    @app_commands.command(
        description=described("cmd-privacy-export"), extras={"rate": rates.PRIVACY}
    )
    async def export(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            actor = reply.actor
            parts = await export.export(reply.app, actor.user_id, reply.words, actor.roles)
            for number, data in enumerate(parts, 1):
                name = f"my-data-{number}.json" if parts[1:] else "my-data.json"
                file = Attachment(name, data)
                if len(data) > export.LARGEST_PART:
                    # One record fills this part alone, such as the preview of a huge import.
                    file = Attachment(f"{name}.gz", await asyncio.to_thread(gzip.compress, data))
                said = fact("privacy-exported") if number == len(parts) else None
                await reply.private(Card([said, file]))

    @app_commands.command(description=described("cmd-privacy-delete"))
    async def delete(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(ask_to_delete())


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
        self._due = app.clock() + RETENTION_SECONDS
        try:
            await retention.review_servers(app, self._presence)
            if self.bot.serves(None):
                await retention.expire(app)
            await retention.expire_backups(app)
        except Exception:
            # An error would end the loop for good.
            log.exception("Deleting old data failed")

    def _presence(self, guild_id: int) -> bool | None:
        """Whether the bot is in a server, or None if this process cannot tell.

        A server in an outage stays in the cache, marked unavailable.
        """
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
        """Count the 30 days of a server that has the commands but no bot from its last use."""
        guild_id = interaction.guild_id
        if guild_id and interaction.is_guild_integration() and self._presence(guild_id) is False:
            await retention.note_presence(self.bot.app, guild_id, present=False)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Privacy(bot))
    await bot.add_cog(Retention(bot))
