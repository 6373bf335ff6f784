"""/r, and the sweep that sends what a crash or a failure has left unsent."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.chat import pings
from bot.chat.bot import Bot
from bot.chat.card import Card, mention
from bot.chat.options import anywhere
from bot.chat.reply import respond
from bot.core.app import App
from bot.core.signals import Signal
from bot.i18n.catalog import words
from bot.i18n.translator import described
from bot.plays.cards import outcome, typed
from bot.plays.cards.outbox import outbox_of
from bot.plays.service import delivery, reminders

log = logging.getLogger(__name__)
SWEEP_SECONDS = 30

SWEPT = Signal[[App, Callable[[int], bool]]]()
"""Sent after each sweep, with a test of whether this process serves a server."""


@app_commands.command(description=described("cmd-r"))
@anywhere
@app_commands.describe(text=described("cmd-r-text"))
async def r(interaction: discord.Interaction, text: str) -> None:
    async with respond(interaction, "public") as reply:
        await typed.roll(reply, text)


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
        """Retry unsent posts, send reminders and resume upgraded scenes.

        The sweep also runs at start-up, and so sends whatever a crash left unsent.
        """
        app = self.bot.app
        try:
            if self.sweep.current_loop == 0:
                await delivery.listen_again(app, self.bot.serves)
            for play_id, guild_id in await delivery.backlog(app):
                if self.bot.serves(guild_id):
                    outbox_of(self.bot).retry(play_id)
            for play_id, guild_id in await reminders.due(app):
                if self.bot.serves(guild_id):
                    await reminders.ping_if_due(app, play_id)
            await SWEPT.send(app.listeners, app, self.bot.serves)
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
        """Send a private thread's waiting posts, once a mention has let the bot in."""
        if loaded := await delivery.running_in(self.bot.app, thread.id):
            outbox_of(self.bot).wake(loaded.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        loaded = await delivery.running_in(self.bot.app, event.thread_id)
        if loaded is None:
            return
        notice = outcome.stranded_card(loaded, outcome.deleted(loaded, aloud=True))
        leaders = [loaded.leader] if loaded.leader else []
        card = Card([*map(mention, leaders), *notice.blocks], notice.mood, pings=leaders)
        # A forum takes no messages. There, the status command in any post offers the same.
        with suppress(discord.HTTPException):
            parent = self.bot.get_partial_messageable(event.parent_id)
            language = words(loaded.row.language)
            sent = await parent.send(**pings.opening(card, language))
            await sent.edit(**pings.edit(card, language))


async def setup(bot: Bot) -> None:
    bot.tree.add_command(r)
    await bot.add_cog(Sweep(bot))
