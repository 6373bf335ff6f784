"""Five people who tap in one ball at once, with Discord's channel limits and its latency."""

import asyncio
import random
import time
from statistics import median, quantiles

from sqlalchemy import select

from bot.services.plays.loaded import load
from bot.storage.database import Database
from bot.storage.tables import steps
from tests.benchmarks import subjects
from tests.benchmarks.ball import GAMES, Ball, _find
from tests.benchmarks.measures import _scaled, _tables
from tests.support.player import random_answer

PEOPLE = 5
LATENCY = 0.15
THINKING = 0.5, 2.0
"""Seconds between seeing a prompt and tapping it."""
GLANCE = 0.1


class Crowd(Ball):
    def __init__(self, bot, db, people):
        super().__init__(bot, db, people[:PEOPLE])
        self.reading = asyncio.Lock()
        self.waits, self.in_response = [], 0

    async def play(self, taps):
        while len(self.waits) < taps:
            await self._start()
            await asyncio.gather(*(self._person(person, taps) for person in self.people))

    async def _person(self, person, taps):
        rng = random.Random(person.user_id)
        while len(self.waits) < taps and not self.loaded.row.over:
            if not self._prompts(person):
                await asyncio.sleep(GLANCE)
                continue
            await asyncio.sleep(rng.uniform(*THINKING))
            if asked := self._prompts(person):
                answer = random_answer((decision := rng.choice(asked)).ask, rng)
                await self._time(await self._decide(decision, answer))

    def _prompts(self, person):
        """What this person owes and can see on the screen."""
        loaded = self.loaded
        return [
            d
            for d in loaded.decisions
            if d.owed and loaded.users([d.seat]) == [person.user_id] and self._shown(d)
        ]

    def _shown(self, decision):
        ways = {"answer": decision.id, "form": decision.id}
        ways |= {"open": decision.topic, "mine": decision.topic}
        return any(_find(self._thread, f"1:{v}:{self.loaded.id}:{to}:") for v, to in ways.items())

    async def _time(self, exchange):
        """A bare acknowledgement shows nothing, so its outcome is seen when the thread has it."""
        seen_at = exchange.answered_at
        if not (shown := "components" in exchange.answer):
            async with self.reading:
                await self._catch_up()
            seen_at = time.perf_counter()
        async with self.reading, self.db.read() as conn:
            self.loaded = await load(conn, GAMES, self.loaded.id)
            stepped = await conn.scalar(
                select(steps.c.number).filter_by(interaction_id=exchange.id)
            )
        if stepped:
            self.waits.append(seen_at - exchange.sent_at)
            self.in_response += shown


async def crowd(folder, scale):
    data = await _tables(folder, 1)
    async with subjects.bot(data) as bot:
        discord, db = bot.discord, await Database.open(data.url)
        discord.weather.latency, discord.weather.limited = LATENCY, True
        try:
            table, began = Crowd(bot, db, data.servers[0]), time.perf_counter()
            await table.play(_scaled(200, scale))
            await table._catch_up()
            async with db.read() as conn:
                taken = len((await conn.execute(select(steps.c.number))).all())
        finally:
            await db.close()
    waits, took = table.waits, time.perf_counter() - began
    yield (
        f"{PEOPLE} people, from a tap to its outcome: median {median(waits) / LATENCY:.2f}× one"
        f" request of {1000 * LATENCY:.0f} ms;"
        f" 99th percentile {quantiles(waits, n=100, method='inclusive')[-1]:.2f} s"
        f" ({len(waits)} taps in {took:.0f} s, {table.in_response} shown by their response)"
    )
    made = discord.channel_requests
    yield (
        f"Channel requests for each step, set-up included: {made.total() / taken:.2f}"
        f" ({', '.join(f'{count} {method}' for method, count in made.most_common())};"
        f" {taken} steps; {discord.refused} refused by a limit)"
    )
