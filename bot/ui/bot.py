"""The client as cogs and routes see it. `bot.client` builds the real one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, cast

import discord
from discord.ext import commands

from bot.services.app import App
from bot.ui.card import Block
from bot.ui.missed import MissedAnswers
from rules.core.errors import RefusalError

if TYPE_CHECKING:
    from bot.ui.plays.outbox import Outbox
    from bot.ui.respond import Reply


class Bot(commands.AutoShardedBot):
    app: App
    outbox: "Outbox"
    missed: MissedAnswers
    remedies: Mapping[str, Callable[["Reply", RefusalError], Awaitable[list[Block]]]]
    in_hand: set[asyncio.Task[object]]

    @property
    def load(self) -> int:
        """The interactions that have arrived and are not yet finished."""
        return len(self.in_hand)

    def serves(self, guild_id: int | None) -> bool:
        """Whether a server is on one of this process's shards. DMs are on shard 0."""
        shard = ((guild_id or 0) >> 22) % (self.shard_count or 1)
        return self.shard_ids is None or shard in self.shard_ids

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def bot_of(interaction: discord.Interaction) -> Bot:
    return cast(Bot, interaction.client)
