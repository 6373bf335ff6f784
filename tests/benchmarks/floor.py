"""The floor: a bare discord.py bot that answers /roll with one fixed embed. Usage: floor.py URL"""

import asyncio
import os
import runpy
import sys
from pathlib import Path

import discord
from discord import app_commands

EMBED = discord.Embed(title="Success", description="6, 2, 1")


async def main():
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True), max_messages=None, guild_ready_timeout=0.1
    )

    @client.event
    async def before_identify_hook(shard_id, *, initial=False):
        """The stand-in needs no pause between shards."""

    @app_commands.CommandTree(client).command()
    async def roll(interaction: discord.Interaction, skill: str):
        await interaction.response.send_message(embed=EMBED)

    await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    launcher = Path(__file__).parents[1] / "support" / "loopback" / "launcher.py"
    runpy.run_path(str(launcher))["point_at"](sys.argv[1])
    asyncio.run(main())
