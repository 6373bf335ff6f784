"""Point discord.py at the stand-in, then run the installed `temeraire-bot` command.

Run as a script, by whichever Python has the bot: launcher.py URL SEED ARGUMENT...
SEED is `-` for real dice. Nothing here imports the checkout.
"""

import functools
import os
import runpy
import socket
import sys
from importlib.metadata import entry_points
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState


def point_at(url):
    discord.http.Route.BASE = f"{url}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"{url}/gateway").with_scheme("ws")
    discord.Asset.BASE = f"{url}/cdn"
    look_up = socket.getaddrinfo

    def only_loopback(host, *args, **kwargs):
        if host not in ("127.0.0.1", "localhost"):
            raise OSError(f"a test may not reach {host}")
        return look_up(host, *args, **kwargs)

    socket.getaddrinfo = only_loopback


def skip_pauses():
    """discord.py waits 5 s between shards and 2 s for more servers; the stand-in has sent all."""
    from bot.hosting import health

    initialise = ConnectionState.__init__

    async def at_once(self, shard_id, *, initial=False):
        pass

    def impatient(self, **options):
        initialise(self, **options | {"guild_ready_timeout": 0.1})

    async def no_pause(seconds):
        """A test may kill the bot as often as it likes."""

    health.pause = no_pause
    discord.Client.before_identify_hook = at_once
    ConnectionState.__init__ = impatient


def hurry_boards(seconds):
    from bot.plays.cards import outbox

    outbox.BOARD_SECONDS = seconds


def hurry_sweep(seconds):
    from bot.plays.cog import Sweep

    Sweep.sweep.change_interval(seconds=seconds)


def seed_dice(seed):
    from bot.hosting import run

    seeded_dice = runpy.run_path(str(Path(__file__).parents[1] / "dice.py"))["SeededDice"]
    run.App = functools.partial(run.App, dice=seeded_dice(seed))


if __name__ == "__main__":
    url, seed, *arguments = sys.argv[1:]
    point_at(url)
    skip_pauses()
    if seconds := os.environ.get("TEST_BOARD_SECONDS"):
        hurry_boards(float(seconds))
    if seconds := os.environ.get("TEST_SWEEP_SECONDS"):
        hurry_sweep(float(seconds))
    if seed != "-":
        seed_dice(int(seed))
    sys.argv = ["temeraire-bot", *arguments]
    entry_points(group="console_scripts")["temeraire-bot"].load()()
