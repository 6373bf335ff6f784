"""The Discord client: loads the cogs, and hands every press to the router."""

import asyncio
import importlib
import pkgutil
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import cogs
from bot.i18n.translator import Translator
from bot.services.app import App
from bot.sync import sync_commands
from bot.ui import router
from bot.ui.plays.outbox import Outbox
from bot.ui.respond import report
from rules.core.errors import IllegalError

# Neither is privileged. The second is only for hearing that a board or a prompt was deleted.
INTENTS = discord.Intents(guilds=True, guild_messages=True)

FINISHING_SECONDS = 10.0


class Tree(app_commands.CommandTree["TemeraireBot"]):
    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        return await self.client.admit(interaction)

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await report(interaction, getattr(error, "original", error))


class TemeraireBot(commands.AutoShardedBot):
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
        # Messages are not even parsed: the bot has no use for anyone's chat.
        for event in ("MESSAGE_CREATE", "MESSAGE_UPDATE"):
            self._connection.parsers[event] = lambda data: None
        self.outbox = Outbox(self, app)
        app.wake = self.outbox.wake
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._stopping = False

    def serves(self, guild_id: int | None) -> bool:
        """Whether a server is on one of this process's shards. DMs are on shard 0."""
        shard = ((guild_id or 0) >> 22) % (self.shard_count or 1)
        return self.shard_ids is None or shard in self.shard_ids

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def load_cogs(self) -> None:
        # Not load_extension: it runs a module again, which would register its routes twice.
        for found in pkgutil.iter_modules(cogs.__path__):
            module = importlib.import_module(f"{cogs.__name__}.{found.name}")
            if hasattr(module, "setup"):
                await module.setup(self)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.load_cogs()
        if self.serves(None):
            await sync_commands(self.tree, self.app)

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
            await router.dispatch(interaction)

    async def admit(self, interaction: discord.Interaction[Any]) -> bool:
        """Take an interaction in hand, or turn it away because the bot is stopping."""
        task = asyncio.current_task()
        assert task is not None
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        # Turning a form away would lose what was typed in it.
        if not self._stopping or interaction.type is discord.InteractionType.modal_submit:
            return True
        if interaction.type is not discord.InteractionType.autocomplete:
            await report(interaction, IllegalError("error-restarting"))
        return False

    async def _finish(self) -> None:
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=FINISHING_SECONDS)
