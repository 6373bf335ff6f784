"""The processes that are measured, each with a stand-in of its own. Needs Linux's /proc."""

import asyncio
import os
import re
import sys
import tempfile
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.lean import Lean
from tests.support.loopback import TOKEN, launcher
from tests.support.loopback.process import Process, until

REST = 0.003
"""Seconds after each answer, so that what follows it is not charged to the next interaction."""


@dataclass
class Subject:
    discord: Lean
    process: Process

    async def ask(self, interaction):
        (exchange,) = await self.discord.send(interaction)
        await asyncio.sleep(REST)
        return exchange

    @property
    def memory(self):
        """Resident, in MiB."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024

    async def idle(self):
        """Wait until it has stopped using the processor."""
        before = None
        while before != (before := self.processor_time):
            await asyncio.sleep(0.25)

    @property
    def processor_time(self):
        """Seconds, over all its threads."""
        stat = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def _running(script, arguments, guilds, shards, **settings):
    async with Lean(guilds, shards) as discord:
        with tempfile.TemporaryDirectory() as name:
            command, folder = [sys.executable, "-P", script, discord.url, *arguments], Path(name)
            process = Process(command, folder, folder / "log", DISCORD_TOKEN=TOKEN, **settings)
            try:
                await until(lambda: len(discord.sockets) == shards or not process.running)
                assert process.running, process.output
                subject = Subject(discord, process)
                await subject.idle()
                yield subject
            finally:
                await process.kill()
                assert "Traceback" not in process.output, process.output[:5000]


def floor(guilds, shards=1):
    return _running(Path(__file__).with_name("floor.py"), [], guilds, shards)


def bot(data, shards=1):
    """`temeraire-bot run`, with real dice. It is this checkout's, whichever one is installed."""
    settings = {"DATABASE_URL": data.url, "PYTHONPATH": str(Path(__file__).parents[2])}
    return _running(launcher.__file__, ["-", "run"], data.guilds, shards, **settings)
