"""A crowded ball and a quiet one, under Discord's channel limits and its latency."""

import asyncio
import itertools
import random
import time
from statistics import median, quantiles

from sqlalchemy import select

from bot.db.database import Database
from bot.db.schema import steps
from bot.plays.queries import posts
from bot.plays.service.loaded import load
from tests.benchmarks import subjects
from tests.benchmarks.ball import GAMES, Ball, _find
from tests.benchmarks.measures import Row, _ball, _scaled, _tables
from tests.support.player import random_answer

PEOPLE = 5
LATENCY = 0.15
THINKING = 0.5, 2.0
"""Seconds between seeing a prompt and tapping it."""
GLANCE = 0.1
QUIET = 20, 1
"""Seconds before each step, in turn: a lull, and then a step that soon has another after it."""


class Crowd(Ball):
    def __init__(self, bot, db, people):
        super().__init__(bot, db, people[:PEOPLE])
        self.reading = asyncio.Lock()
        self.waits = []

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
        if "components" not in exchange.answer:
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


async def crowd(folder, scale):
    data = await _tables(folder, 1)
    async with subjects.bot(data) as bot:
        discord, db = bot.discord, await Database.open(data.url)
        discord.weather.latency, discord.weather.limited = LATENCY, True
        try:
            table = Crowd(bot, db, data.servers[0])
            await table.play(_scaled(200, scale))
            await table._catch_up()
            async with db.read() as conn:
                taken = len((await conn.execute(select(steps.c.number))).all())
        finally:
            await db.close()
    slowest = quantiles(table.waits, n=100, method="inclusive")[-1]
    yield Row(
        f"From a tap to its outcome, with {PEOPLE} people",
        f"{median(table.waits) / LATENCY:.2f}× one request; 99% within {slowest:.2f} s",
        "1.15×; 0.5 s",
    )
    requests = discord.channel_requests.total() / taken
    yield Row("Channel requests for each of their steps", f"{requests:.2f}", "1.2")


async def _all_sent(ball):
    async with asyncio.timeout(30):
        while True:
            async with ball.db.read() as conn:
                if not await posts.unsent(conn, ball.loaded.id):
                    return
            await asyncio.sleep(subjects.REST)


async def board(folder, scale):
    data, delays, pauses = await _tables(folder, 1), [], itertools.cycle(QUIET)
    async with subjects.bot(data) as bot, _ball(bot, data) as ball:
        discord = bot.discord
        await ball.tap()
        discord.weather.latency, discord.weather.limited = LATENCY, True
        await _all_sent(ball)
        while len(delays) < _scaled(12, scale):
            await asyncio.sleep(next(pauses))
            tapped = await ball.tap()
            await _all_sent(ball)
            # A step that changes nothing on the board is not counted.
            if discord.board_edited_at > tapped.sent_at:
                delays.append(discord.board_edited_at - tapped.sent_at)
    yield Row(
        "A pinned board that has been quiet, after a step",
        f"{median(delays):.1f} s; {max(delays):.1f} s at worst",
        "2 s",
    )
