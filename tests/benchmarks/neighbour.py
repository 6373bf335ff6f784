"""Another server's rolls, while a few people do the heaviest things that the bot allows."""

import asyncio
import itertools
import sqlite3
from contextlib import asynccontextmanager, closing
from statistics import quantiles

from aiohttp import web
from msgspec import json

from bot.imports.readers.text import MOST_MIB
from rules.core import limits
from tests.benchmarks import payloads, stored, subjects
from tests.benchmarks.ball import GUESTS, _find
from tests.benchmarks.measures import Row, _ball, _is_roll, _scaled

EVERY = 0.025
"""Seconds between rolls. They do not wait for each other, or a stall would count only once."""
EXPORTERS = 4


def _files(scale):
    """Those that must be refused, and then a cast as large as a file may be."""
    size = int(MOST_MIB * 2**20 * min(scale, 1)) - 100
    marks = "a" + "\u0301" * (size // 80) + "\u0316" * (size // 80)
    refused = [json.encode({"game": game}) for game in (marks, "\ufdfa" * (size // 3))]
    refused += [b"[" + b"[]," * (size // 3) + b"[]]", f"Name,Body\n{marks},1".encode()]
    texts = [f"{n} {'é la ' * 100}"[: limits.TEXT - 1] + "." for n in range(limits.ENTRIES)]
    sheet = {
        "game": "temeraire",
        "devotions": [{"kind": "duty", "text": text} for text in texts],
        "resources": [{"name": text[: limits.NAME]} for text in texts],
    }
    count = max(2, min(limits.CHARACTERS - 1, size // (len(json.encode(sheet)) + 30)))
    return refused, json.encode([sheet | {"name": f"Guest {n}"} for n in range(count)])


@asynccontextmanager
async def _hosted(data):
    async def download(request):
        return web.Response(body=data)

    runner = web.ServerRunner(web.Server(download, access_log=None))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/cast"
    finally:
        await runner.cleanup()


async def _upload(bot, person, data):
    async with _hosted(data) as url:
        asked = payloads.slash(person, "character import", file="1")
        asked["data"]["options"][0]["options"][0]["type"] = 11
        file = {"id": "1", "filename": "cast", "size": len(data), "url": url, "proxy_url": url}
        asked["data"]["resolved"] = {"attachments": {"1": file}}
        return await bot.ask(asked)


async def _press(bot, person, shown, start):
    found = _find([shown.message], start)
    assert found, shown.text
    data = {"custom_id": found[1], "component_type": 2}
    await bot.ask(payloads.interaction(person, payloads.PRESS, data, on=found[0]))


async def _until_owning(path, person, enough):
    """A press that is deferred is acknowledged before its work is done."""
    query = "SELECT count(*) FROM characters WHERE owner_id = ?"
    with closing(sqlite3.connect(path)) as db:
        async with asyncio.timeout(120):
            while not enough(db.execute(query, [person.user_id]).fetchone()[0]):
                await asyncio.sleep(EVERY)


async def _rolling(bot, people, job):
    """Milliseconds to each roll's answer while the job runs."""
    task, rolls = asyncio.ensure_future(job), []
    for person in itertools.cycle(people):
        if task.done() and len(rolls) > 1:
            break
        rolls.append(asyncio.create_task(bot.discord.send(payloads.roll(person))))
        await asyncio.sleep(EVERY)
    await task
    rolled = [e for (e,) in await asyncio.gather(*rolls)]
    assert all(map(_is_roll, rolled))
    return [1000 * (e.answered_at - e.sent_at) for e in rolled]


def _p99(waits):
    return quantiles(waits, n=100, method="inclusive")[-1]


async def neighbour(folder, scale):
    path, sizes = folder / "bot.sqlite3", [GUESTS + _scaled(5000, scale), GUESTS]
    data = await stored.database(path, sizes, EXPORTERS * _scaled(2000, scale), rollers=EXPORTERS)
    crowd, others = data.servers
    gm, (refused, cast) = crowd[0], _files(scale)
    async with subjects.bot(data) as bot:

        async def importing():
            for file in refused:
                assert "import-save" not in (await _upload(bot, gm, file)).text
            await _press(bot, gm, await _upload(bot, gm, cast), "1:import-save:")
            await _until_owning(path, gm, lambda count: count > 1)

        async def exporting():
            asked = (payloads.slash(person, "privacy export") for person in crowd[:EXPORTERS])
            # An answer with a file is not JSON, so it has no text here, and a refusal has.
            assert [e.text for e in await bot.discord.send(*asked)] == ["{}"] * EXPORTERS

        async def deleting():
            asked = await bot.ask(payloads.slash(gm, "privacy delete"))
            await _press(bot, gm, asked, "1:privacy-delete")
            await _until_owning(path, gm, lambda count: count == 0)

        async with _ball(bot, data) as ball:
            for _ in range(_scaled(300, scale)):
                await ball.tap()
        await _rolling(bot, others, asyncio.sleep(1))
        quiet, ratios = _p99(await _rolling(bot, others, asyncio.sleep(10 * scale))), []
        for job in importing, exporting, deleting:
            await bot.idle()
            ratios.append(_p99(await _rolling(bot, others, job())) / quiet)
    yield Row(
        "Another server's `/roll`, 99th percentile, during an import, exports and a deletion",
        f"{', '.join(f'{ratio:.1f}×' for ratio in ratios)} a quiet bot's {quiet:.0f} ms",
        "10×",
    )
