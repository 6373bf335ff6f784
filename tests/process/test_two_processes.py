"""Two real processes on one PostgreSQL database."""

import asyncio

import pytest
from sqlalchemy import update

from bot.characters.queries import characters
from bot.db.database import Database
from bot.db.schema import plays
from bot.games import installed
from rules.temeraire.terms import Danger
from tests.support.example_ball import CAST
from tests.support.loopback import Loopback
from tests.support.stored import everything

MARKS = 12


@pytest.mark.parametrize("layout", [("0", "1"), ("0-1", "0-1")], ids=["apart", "overlapping"])
async def test_they_share_the_work_and_double_nothing(postgres, tmp_path, layout):
    """Overlapping, as in a careless deployment, each server's interactions go to both in turn."""
    with postgres.database(migrated=False) as url:
        async with Loopback(tmp_path, shards=2) as loopback:
            await share(loopback, url, layout)


async def start_both(loopback, url, layout):
    wanted = len(loopback.gateway.identified) + sum(1 + ids.count("-") for ids in layout)
    bots = [loopback.launch(database_url=url, SHARD_COUNT="2", SHARD_IDS=ids) for ids in layout]
    await loopback.until(lambda: len(loopback.gateway.identified) == wanted)
    return bots


async def share(loopback, url, layout):
    tables, gm = {}, loopback.gm
    while len(tables) < 2:
        channel = loopback.add_server()
        tables[(channel.guild.id >> 22) % 2] = channel
    bots = await start_both(loopback, url, layout)
    assert sum(bot.output.count("Migrating the database") for bot in bots) == 1

    db, threads = await Database.open(url), []
    try:
        for shard, channel in tables.items():
            place = f"kit{shard}", channel.guild.id, channel.id, gm.id
            await db.write(lambda conn, place=place: characters.add(conn, *place, CAST["Julia"]))
            threads.append(loopback.add_thread(channel=channel))
            await gm.slash("ball start", name="Slow", pace="play-by-post", channel=threads[-1])
        marks = [*tables.values()] * MARKS
        await asyncio.gather(
            *(gm.slash("danger mark", danger="stress", character="Julia", channel=c) for c in marks)
        )
        async with db.read() as conn:
            for stored in (
                await characters.get(conn, installed().any_sheet, ["kit0", "kit1"])
            ).values():
                track = stored.sheet.dangers[Danger.STRESS]
                assert track.level * track.size + track.boxes == MARKS
        assert [await bot.stop() for bot in bots] == [0, 0]

        # Both find the reminders due as they start.
        await db.write(lambda conn: conn.execute(update(plays).values(remind_at=1)))
    finally:
        await db.close()

    def pings(thread):
        return sum(bool(message.pings) for message in loopback.messages(thread))

    assert [pings(thread) for thread in threads] == [1, 1]
    known = {message.id for thread in threads for message in loopback.messages(thread)}

    def news(thread):
        return [message for message in loopback.messages(thread) if message.id not in known]

    bots += await start_both(loopback, url, layout)
    await loopback.until(lambda: all(map(news, threads)))
    assert [await bot.stop() for bot in bots[2:]] == [0, 0]
    assert [[message.pings for message in news(thread)] for thread in threads] == [[[gm.id]]] * 2
    stored = await everything(url)
    assert [play["reminded"] for play in stored["plays"]] == [1, 1]
    assert {post["unsent"] for post in stored["posts"]} == {0}
    assert not stored["departures"], "a process took the other's server for one that had left"
    assert not any("ERROR" in bot.output for bot in bots), [bot.output for bot in bots]
    loopback.check()
