"""The Discord client: loads the cogs, and hands every press to the router."""

import asyncio
import gc
import importlib
import pkgutil
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot import cogs
from bot.games import installed
from bot.i18n.translator import Translator
from bot.services.app import App
from bot.sync import link_commands, sync_commands
from bot.ui import admission, manifest, router
from bot.ui.bot import Bot
from bot.ui.missed import MissedAnswers
from bot.ui.plays import marks
from bot.ui.plays.outbox import Outbox
from bot.ui.respond import replay, report
from bot.ui.routes import ROUTES
from bot.ui.welcome.remedies import REMEDIES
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
MOST_CONNECTIONS = 500
"""discord.py would open one for each answer in a rush, past the usual limit of 1,024 open files."""


class Tree(app_commands.CommandTree["TemeraireBot"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await report(interaction, getattr(error, "original", error))


class TemeraireBot(Bot):
    def __init__(self, app: App, **sharding: Any) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            intents=INTENTS,
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            **sharding,
        )
        self.app = app
        if not app.games.known:
            app.games = installed()
        # A hidden game keeps its routes, so that its old buttons still work.
        of_games = (route for game in manifest.known(app) for route in game.routes)
        self.routes = {route.verb: route for route in (*ROUTES, *of_games)}
        self.remedies = REMEDIES
        # Messages are not even parsed: Add to the log gets its post with the interaction.
        self._connection.parsers["MESSAGE_CREATE"] = self._hear
        self._connection.parsers["MESSAGE_UPDATE"] = lambda data: None
        keep_server = self._connection.parsers["GUILD_CREATE"]
        self._connection.parsers["GUILD_CREATE"] = lambda data: keep_server(_trimmed(data))
        self.outbox = Outbox(self, app)
        app.wake, app.is_open = self.outbox.wake, self._is_open
        self.missed = MissedAnswers(app.clock)
        self.in_hand = set()
        self._refusing: set[asyncio.Task[object]] = set()
        self._stopping = False

    async def load_cogs(self) -> None:
        for found in pkgutil.iter_modules(cogs.__path__):
            module = importlib.import_module(f"{cogs.__name__}.{found.name}")
            if hasattr(module, "setup"):
                await module.setup(self)
        for game in manifest.offered(self.app):
            for setup in game.cogs:
                await setup(self)
        admission.limit_text_options(self.tree)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.load_cogs()
        if self.serves(None):
            await sync_commands(self.tree, self.app)
        await link_commands(self.tree, self.app)

    async def login(self, token: str) -> None:
        self.http.connector = aiohttp.TCPConnector(limit=MOST_CONNECTIONS)
        await super().login(token)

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

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Take an interaction in hand, or turn it away and say why."""
        form = interaction.type is discord.InteractionType.modal_submit
        try:
            if self.load >= MOST_IN_HAND + (ROOM_FOR_FORMS if form else 0):
                raise IllegalError("error-busy")
            if self._stopping and not form:
                raise IllegalError("error-restarting")
            admission.count(self.app, interaction)
            missed = await self.missed.take(interaction)
        except IllegalError as refusal:
            silent = interaction.type is discord.InteractionType.autocomplete
            if not silent and len(self._refusing) < MOST_REFUSING:
                _keep_this_task(self._refusing)
                await report(interaction, refusal, router.written(interaction))
            return False
        _keep_this_task(self.in_hand)
        if missed:
            await replay(interaction, missed)
        return not missed

    def _hear(self, message: dict[str, Any]) -> None:
        if self.user and marks.interrupts(message, self.user.id):
            self.app.chat.written(int(message["channel_id"]), int(message["id"]), self.app.clock())

    async def _is_open(self, thread_id: int) -> bool:
        try:
            thread = await self.fetch_channel(thread_id)
        except (discord.Forbidden, discord.NotFound):
            return False
        return not (isinstance(thread, discord.Thread) and thread.is_private())

    async def _finish(self) -> None:
        if unfinished := self.in_hand | self._refusing:
            await asyncio.wait(unfinished, timeout=FINISHING_SECONDS)


def _trimmed(server: dict[str, Any]) -> dict[str, Any]:
    """Roles and overwrites are not cached: an interaction brings the permissions that matter."""
    channels = [channel | {"permission_overwrites": []} for channel in server.get("channels", ())]
    return server | {"roles": [], "channels": channels}


def _keep_this_task(tasks: set[asyncio.Task[object]]) -> None:
    """Until it ends."""
    task = asyncio.current_task()
    assert task is not None
    tasks.add(task)
    task.add_done_callback(tasks.discard)
