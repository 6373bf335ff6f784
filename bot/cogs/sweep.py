"""Keeps conflicts going with nobody typing: the sweep, reminders, and deleted messages."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands, tasks

from bot.i18n.catalog import words
from bot.services.plays import delivery, pings
from bot.ui import pinging
from bot.ui.bot import Bot
from bot.ui.card import Card, mention
from bot.ui.plays import failures

log = logging.getLogger(__name__)

SWEEP_SECONDS = 30


class Sweep(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def cog_unload(self) -> None:
        self.sweep.cancel()

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        if not self.sweep.is_running():
            self.sweep.start()

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        """It also runs at start-up, and so sends whatever a crash left unsent."""
        app = self.bot.app
        try:
            if self.sweep.current_loop == 0:
                await delivery.listen_again(app, self.bot.serves)
            for play_id, guild_id in await delivery.backlog(app):
                if self.bot.serves(guild_id):
                    self.bot.outbox.retry(play_id)
            for play_id, guild_id in await pings.due(app):
                if self.bot.serves(guild_id):
                    await pings.ping_if_due(app, play_id)
        except Exception:
            # An error would end the loop for good.
            log.exception("The sweep failed")

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await delivery.lost(self.bot.app, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await delivery.lost(self.bot.app, event.message_ids)

    @commands.Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        """A mention has let the bot into a private thread, where its posts may be waiting."""
        if loaded := await delivery.running_in(self.bot.app, thread.id):
            self.bot.outbox.wake(loaded.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        loaded = await delivery.running_in(self.bot.app, event.thread_id)
        if loaded is None:
            return
        notice = failures.stranded_card(loaded, failures.deleted(loaded))
        leaders = [loaded.leader] if loaded.leader else []
        card = Card([*map(mention, leaders), *notice.blocks], notice.mood, pings=leaders)
        # A forum takes no messages. There, the status command in any post offers the same.
        with suppress(discord.HTTPException):
            parent = self.bot.get_partial_messageable(event.parent_id)
            language = words(loaded.row.language)
            sent = await parent.send(**pinging.opening(card, language))
            await sent.edit(**pinging.edit(card, language))


async def setup(bot: Bot) -> None:
    await bot.add_cog(Sweep(bot))
