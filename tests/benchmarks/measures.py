"""The measures. Each takes a folder and a scale for its counts, and yields the lines to print."""

import os
import random
import time
from contextlib import asynccontextmanager
from math import nan
from statistics import median, quantiles

from bot.client import MOST_IN_HAND
from bot.i18n.catalog import words
from bot.storage.database import Database
from rules.core.facts import fact
from tests.benchmarks import payloads, stored, subjects
from tests.benchmarks.ball import GUESTS, Ball

DEADLINE = 3
RUN = 50


def _scaled(count, scale):
    return max(2, round(count * scale))


def _tables(folder, servers):
    return stored.database(folder / "bot.sqlite3", [GUESTS] * servers)


def _against(name, waits, others, other="the floor"):
    """The first fifth is a warm-up."""
    waits, others = ([1000 * wait for wait in w[len(w) // 5 :]] for w in (waits, others))
    return (
        f"{name}: {median(waits) / median(others):.2f}× {other}"
        f" (median {median(waits):.2f} ms against {median(others):.2f} ms;"
        f" 99th percentile {quantiles(waits, n=100, method='inclusive')[-1]:.1f} ms;"
        f" {len(waits):,} each)"
    )


def _is_roll(exchange):
    return not exchange.private and "Propriety" in exchange.text


async def _roll(bot, person):
    exchange = await bot.ask(payloads.roll(person))
    assert _is_roll(exchange), exchange.text
    return exchange.wait


async def _suggest(bot, person):
    exchange = await bot.ask(payloads.suggest(person))
    assert exchange.answer["choices"]
    return exchange.wait


@asynccontextmanager
async def _ball(bot, data):
    db = await Database.open(data.url)
    try:
        yield Ball(bot, db, data.servers[0])
    finally:
        await db.close()


def _flush(file):
    """The disk's own time to keep as much as a roll writes."""
    file.seek(0)
    start = time.perf_counter()
    file.write(bytes(16 * 4096))
    os.fsync(file.fileno())
    return time.perf_counter() - start


async def _in_runs(ours, floor, person, scale):
    """The floor gains more than the bot does from keeping the processor's caches to itself."""
    waits, floors, run = [], [], range(_scaled(RUN, scale))
    for _ in range(_scaled(10, scale)):
        waits += [await ours() for _ in run]
        floors += [(await floor.ask(payloads.roll(person))).wait for _ in run]
    return _against(f"The same, in runs of {len(run)} each", waits, floors)


async def roll(folder, scale):
    data, rng = await _tables(folder, 20), random.Random(0)
    async with subjects.bot(data) as bot, subjects.floor(data.guilds) as floor:
        ours, floors, flushes, before = [], [], [], bot.discord.requests
        started = bot.processor_time, floor.processor_time
        with (folder / "flushed").open("wb", buffering=0) as file:
            for person in rng.choices(data.people, k=_scaled(1250, scale)):
                ours.append(await _roll(bot, person))
                floors.append((await floor.ask(payloads.roll(person))).wait)
                flushes.append(_flush(file))
        await bot.idle()
        requests = bot.discord.requests - before
        used, least = bot.processor_time - started[0], floor.processor_time - started[1]
        yield _against("/roll from a sheet", ours, floors)
        yield await _in_runs(lambda: _roll(bot, rng.choice(data.people)), floor, person, scale)
        yield f"Its processor time, start to finish: {used / (least or nan):.2f}× the floor"
        yield _against("The disk alone, to write and flush 64 KiB", flushes, floors)
        yield f"Requests for a public roll: {requests / len(ours):g}"


async def tap(folder, scale):
    data = await _tables(folder, 1)
    async with subjects.bot(data) as bot, subjects.floor(data.guilds) as floor:
        ours, floors = [], []
        async with _ball(bot, data) as ball:

            async def timed():
                return (await ball.tap()).wait

            for _ in range(_scaled(625, scale)):
                ours.append(await timed())
                floors.append((await floor.ask(payloads.roll(data.people[0]))).wait)
            yield _against(f"A tap in a ball of {GUESTS}", ours, floors)
            yield await _in_runs(timed, floor, data.people[0], scale)


async def burst(folder, scale):
    data, rng = await _tables(folder, _scaled(500, scale)), random.Random(0)
    busy = words("en").say(fact("error-busy"))
    async with subjects.bot(data) as bot, subjects.floor(data.guilds) as floor:
        for person in data.servers[0]:
            await _roll(bot, person)
        for size in (_scaled(size, scale) for size in (500, 2000, 2 * MOST_IN_HAND)):
            people = rng.choices(data.people, k=size)
            floors = await floor.discord.send(*map(payloads.roll, people))
            await floor.idle()
            ours = await bot.discord.send(*map(payloads.roll, people))
            await bot.idle()
            rolled, refused = sum(map(_is_roll, ours)), sum(busy in e.text for e in ours)
            late = sum(e.wait > DEADLINE for e in ours if _is_roll(e))
            assert rolled + refused == size, "some were answered with an error"
            yield (
                f"A burst of {size:,} rolls: {sum(e.wait <= DEADLINE for e in ours):,} acknowledged"
                f" within {DEADLINE} s, the last at {max(e.wait for e in ours):.2f} s"
                f" (the floor's at {max(e.wait for e in floors):.2f} s);"
                f" {rolled:,} rolled by {max(e.answered_at - e.sent_at for e in ours):.2f} s,"
                f" {sum(e.deferred for e in ours):,} of them deferred and {late:,} late;"
                f" {refused:,} told it is busy"
            )


async def memory(folder, scale):
    data = await _tables(folder, _scaled(2500, scale))
    async with subjects.bot(data, 3) as bot, subjects.floor(data.guilds, 3) as floor:
        for person, *_ in data.servers:
            assert _is_roll(*await bot.discord.send(payloads.roll(person)))
            await floor.discord.send(payloads.roll(person))
        yield (
            f"Memory with {len(data.guilds):,} servers: {bot.memory / floor.memory:.2f}× the floor"
            f" ({bot.memory:.0f} MiB against {floor.memory:.0f} MiB)"
        )


async def growth(folder, scale):
    data, rng = await _tables(folder, _scaled(200, scale)), random.Random(0)

    async def play(count):
        """Of each 20 interactions: 9 rolls, 8 autocompletes, 2 private sheets and a tap."""
        for _ in range(_scaled(count // 20, scale)):
            people = iter(rng.choices(data.people, k=19))
            rolls = [payloads.roll(next(people)) for _ in range(9)]
            sheets = [payloads.slash(next(people), "sheet") for _ in range(2)]
            answers = await bot.discord.send(*rolls, *sheets, *map(payloads.suggest, people))
            assert all(map(_is_roll, answers[:9]))
            await ball.tap()
        await bot.idle()
        return bot.memory

    async with subjects.bot(data) as bot, _ball(bot, data) as ball:
        warm, half, after = [await play(10_000) for _ in range(3)]
    yield (
        f"Memory growth over {40 * _scaled(500, scale):,} interactions: {after - warm:+.1f} MiB"
        f" (from {warm:.0f} MiB; {after - half:+.1f} MiB in the second half)"
    )


async def size(folder, scale):
    sizes, rolls = stored.server_sizes(_scaled(10_000, scale)), _scaled(100_000, scale)
    files = folder / "tenth.sqlite3", folder / "whole.sqlite3"
    tenth = await stored.database(files[0], sizes, rolls)
    whole = await stored.database(files[1], sizes * 10, rolls * 10)
    os.sync()
    rng, few, many = random.Random(0), tenth.people, whole.people
    async with subjects.bot(tenth, 3) as small, subjects.bot(whole, 3) as large:
        rolled, suggested = ([], []), ([], [])
        for _ in range(_scaled(1250, scale)):
            # The same place in a server of the same size.
            place = rng.randrange(len(few))
            pair = (large, many[place + len(few) * rng.randrange(10)]), (small, few[place])
            for side in rng.sample((0, 1), 2):
                bot, person = pair[side]
                await bot.ask(payloads.slash(person, "roll", focused="skill", skill="pr"))
                suggested[side].append(await _suggest(bot, person))
                rolled[side].append(await _roll(bot, person))
    yield (
        f"Stored: {len(many):,} characters and {10 * rolls:,} rolls in {len(whole.guilds):,}"
        f" servers, {files[1].stat().st_size / 2**20:,.0f} MiB"
    )
    yield _against("/roll", *rolled, "a tenth of that")
    yield _against("Autocomplete", *suggested, "a tenth of that")


MEASURES = {measure.__name__: measure for measure in (roll, tap, burst, memory, growth, size)}
