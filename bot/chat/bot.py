"""The client as cogs and routes see it. `bot.client` builds the real one."""

import asyncio
from typing import cast

import discord
from discord.ext import commands

from bot.chat.missed import MissedAnswers
from bot.chat.rates import Rates
from bot.core.app import App


class Bot(commands.AutoShardedBot):
    app: App
    missed: MissedAnswers
    rates: Rates
    in_hand: set[asyncio.Task[object]]

    @property
    def load(self) -> int:
        """Return how many interactions have arrived and are not yet finished."""
        return len(self.in_hand)

    def serves(self, guild_id: int | None) -> bool:
        """Return whether a server is on one of this process's shards. DMs are on shard 0."""
        shard = ((guild_id or 0) >> 22) % (self.shard_count or 1)
        return self.shard_ids is None or shard in self.shard_ids

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def bot_of(interaction: discord.Interaction) -> Bot:
    return cast(Bot, interaction.client)
