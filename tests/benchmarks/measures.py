"""The measures. Each takes a folder and a scale for its counts, and yields rows of the table."""

import random
from contextlib import asynccontextmanager
from statistics import median
from typing import NamedTuple

from bot.db.database import Database
from tests.benchmarks import payloads, stored, subjects
from tests.benchmarks.ball import GUESTS, Ball

DEADLINE = 3
BURST = 1000


class Row(NamedTuple):
    measure: str
    result: str
    target: str


def _scaled(count, scale):
    return max(2, round(count * scale))


def _tables(folder, servers):
    return stored.database(folder / "bot.sqlite3", [GUESTS] * servers)


def _against_the_floor(waits, floors):
    """Compare the medians, after a warm-up of one fifth."""
    ours, floor = (1000 * median(w[len(w) // 5 :]) for w in (waits, floors))
    return f"{ours / floor:.1f}× the floor ({ours:.1f} ms against {floor:.2f})"


def _is_roll(exchange):
    return not exchange.private and "Propriety" in exchange.text


async def _roll(bot, person):
    exchange = await bot.ask(payloads.roll(person))
    assert _is_roll(exchange), exchange.text
    return exchange.wait


@asynccontextmanager
async def _ball(bot, data):
    db = await Database.open(data.url)
    try:
        yield Ball(bot, db, data.servers[0])
    finally:
        await db.close()


async def roll(folder, scale):
    data, rng = await _tables(folder, 20), random.Random(0)
    async with subjects.bot(data) as bot, subjects.floor(data.guilds) as floor:
        ours, floors = [], []
        for person in rng.choices(data.people, k=_scaled(1250, scale)):
            ours.append(await _roll(bot, person))
            floors.append((await floor.ask(payloads.roll(person))).wait)
    yield Row("A stored `/roll`", _against_the_floor(ours, floors), "6.5×")


async def tap(folder, scale):
    data, ours, floors = await _tables(folder, 1), [], []
    async with (
        subjects.bot(data) as bot,
        subjects.floor(data.guilds) as floor,
        _ball(bot, data) as ball,
    ):
        for _ in range(_scaled(625, scale)):
            ours.append((await ball.tap()).wait)
            floors.append((await floor.ask(payloads.roll(data.people[0]))).wait)
    yield Row(
        f"A tap in a ball of {GUESTS}, with its card", _against_the_floor(ours, floors), "15×"
    )


async def burst(folder, scale):
    data, rng = await _tables(folder, _scaled(500, scale)), random.Random(0)
    people = rng.choices(data.people, k=_scaled(BURST, scale))
    async with subjects.bot(data) as bot:
        for person in data.servers[0]:
            await _roll(bot, person)
        rolls = await bot.discord.send(*map(payloads.roll, people))
    assert all(map(_is_roll, rolls)), "some were answered with an error"
    yield Row(
        f"A burst of {len(rolls):,} rolls",
        f"{sum(e.wait <= DEADLINE for e in rolls):,} acknowledged in time, the last at"
        f" {max(e.wait for e in rolls):.1f} s; all rolled by"
        f" {max(e.answered_at - e.sent_at for e in rolls):.1f} s",
        f"All acknowledged within {DEADLINE} s",
    )


async def memory(folder, scale):
    data = await _tables(folder, _scaled(2500, scale))
    async with subjects.bot(data, 3) as bot, subjects.floor(data.guilds, 3) as floor:
        for person, *_ in data.servers:
            assert _is_roll(*await bot.discord.send(payloads.roll(person)))
            await floor.discord.send(payloads.roll(person))
        ours, least = bot.memory, floor.memory
    yield Row(
        f"Memory with {len(data.guilds):,} servers",
        f"{ours / least:.2f}× the floor ({ours:.0f} MiB against {least:.0f})",
        "1.8×",
    )
