"""The Discord client: loads the cogs, and hands every press to the router."""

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

# Neither is privileged. The second is only for hearing that a board or a prompt was deleted.
INTENTS = discord.Intents(guilds=True, guild_messages=True)


class Tree(app_commands.CommandTree["TemeraireBot"]):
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

    async def load_cogs(self) -> None:
        # Not load_extension: it runs a module again, which would register its routes twice.
        for found in pkgutil.iter_modules(cogs.__path__):
            module = importlib.import_module(f"{cogs.__name__}.{found.name}")
            if hasattr(module, "setup"):
                await module.setup(self)
        await self.tree.set_translator(Translator())

    async def setup_hook(self) -> None:
        await self.load_cogs()
        await sync_commands(self.tree, self.app)

    async def close(self) -> None:
        await self.outbox.close()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await router.dispatch(interaction)
