"""The Discord client: loads the cogs, and hands every press to the router."""

import asyncio
import gc
from typing import Any

import discord
from discord import app_commands

from bot.chat import admission, refusals, router
from bot.chat.history import DiscordHistory
from bot.chat.missed import MissedAnswers
from bot.chat.rates import Rates
from bot.chat.reply import replay, report
from bot.chat.sync import link_commands, sync_commands
from bot.core.app import App, Place
from bot.features import COGS, DRAWERS, LISTENERS, ROUTES
from bot.games import installed
from bot.games.manifest import Manifest
from bot.i18n.translator import Translator
from bot.plays.cards import sender
from bot.plays.cards.outbox import BotWithOutbox, Outbox
from rules.core.errors import IllegalError

# Neither is privileged. The second tells that a message was sent or deleted, but not its text.
INTENTS = discord.Intents(guilds=True, guild_messages=True)

FINISHING_SECONDS = 10.0
_OBJECTS_BETWEEN_COLLECTIONS = 5000

MOST_IN_HAND = 2500
"""With this many interactions unfinished, the next is told that the bot is busy."""
ROOM_FOR_FORMS = 500
"""Turning a form away costs what was typed in it, so forms have more room."""
MOST_REFUSING = 5000
"""With this many refusals unsent, Discord is not listening, and the next gets no answer."""


class Tree(app_commands.CommandTree["TemeraireBot"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await report(interaction, getattr(error, "original", error))


class TemeraireBot(BotWithOutbox):
    def __init__(self, app: App, **options: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=INTENTS,
            max_messages=None,
            http_trace=refusals.trace(),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **options,
        )
        self.app = app
        if not app.games.known:
            app.games = installed()
        app.listeners = app.listeners or LISTENERS
        # A hidden game keeps its routes, so that its old buttons still work.
        of_games = (route for game in app.games.known_as(Manifest) for route in game.routes)
        self.routes = {route.verb: route for route in (*ROUTES, *of_games)}
        self.outbox = Outbox(self, app, DRAWERS)
        app.db.wake, app.look_up = self._wake, self._look_up
        app.history = DiscordHistory(self)
        self.missed = MissedAnswers(app)
        self.rates = Rates()
        self.in_hand = set()
        self._refusing: set[asyncio.Task[object]] = set()
        self._stopping = False

    async def load_cogs(self) -> None:
        for add_commands in COGS:
            await add_commands(self)
        for game in self.app.games.offered_as(Manifest):
            for setup in game.cogs:
                await setup(self)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.missed.recall()
        if self.serves(None):
            await sync_commands(self.tree, self.app)
        await link_commands(self.tree, self.app)

    async def connect(self, *, reconnect: bool = True) -> None:
        # What has been loaded so far lives for ever, so the collector need not pause to search it.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        """Answer the interactions in hand and send their posts, and only then disconnect."""
        self._stopping = True
        await self._finish()
        await self.outbox.close()
        await self._finish()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        pressed = discord.InteractionType.component, discord.InteractionType.modal_submit
        if interaction.type in pressed and await self.admit(interaction):
            await router.dispatch(interaction, self.routes)

    async def on_shard_connect(self, shard_id: int) -> None:
        # Unlike a resumed session, a fresh one is not told what happened in between.
        self.app.chat.lapsed()

    async def on_message(self, message: discord.Message, /) -> None:
        if self.user and sender.interrupts(message, self.user.id):
            self.app.chat.written(message.channel.id, message.id, self.app.clock())

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Take an interaction in hand, or turn it away and say why."""
        form = interaction.type is discord.InteractionType.modal_submit
        try:
            if self.load >= MOST_IN_HAND + (ROOM_FOR_FORMS if form else 0):
                raise IllegalError("error-busy")
            if self._stopping and not form:
                raise IllegalError("error-restarting")
            admission.check(interaction, self.routes)
            missed = await self.missed.take(interaction)
        except IllegalError as refusal:
            silent = interaction.type is discord.InteractionType.autocomplete
            if not silent and len(self._refusing) < MOST_REFUSING:
                _keep_this_task(self._refusing)
                await report(interaction, refusal, router.written(interaction))
            return False
        _keep_this_task(self.in_hand)
        if missed is not None:
            await replay(interaction, missed)
        return missed is None

    async def _look_up(self, thread_id: int) -> Place | None:
        try:
            thread = await self.fetch_channel(thread_id)
        except discord.NotFound:
            return "gone"
        except discord.HTTPException:
            return None
        return "private" if isinstance(thread, discord.Thread) and thread.is_private() else "open"

    def _wake(self, subject: str, guild_id: int) -> None:
        # Another process's sweep sends the rest.
        if self.serves(guild_id):
            self.outbox.wake(subject)

    async def _finish(self) -> None:
        if unfinished := self.in_hand | self._refusing:
            await asyncio.wait(unfinished, timeout=FINISHING_SECONDS)


def _keep_this_task(tasks: set[asyncio.Task[object]]) -> None:
    """Until it ends."""
    task = asyncio.current_task()
    assert task is not None
    tasks.add(task)
    task.add_done_callback(tasks.discard)
