"""Stopping, a second start and the doctor, with the real process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import make_url

from bot.hosting import health
from tests.support.loopback import TOKEN
from tests.support.stored import everything

pytestmark = pytest.mark.slow(postgres=True)


async def test_a_bot_has_its_file_to_itself_and_sigterm_finishes_its_work(
    loopback, sqlite_url, tmp_path
):
    beat = tmp_path / "health"
    bot = await loopback.start(database_url=sqlite_url, HEALTH_FILE=str(beat))
    second = loopback.launch(database_url=sqlite_url)
    assert await second.wait() == 1 and "already running" in second.output
    await loopback.until(lambda: health.is_fresh(beat))

    thread = loopback.add_thread()
    with closing(sqlite3.connect(make_url(sqlite_url).database)) as blocker:
        blocker.execute("BEGIN IMMEDIATE")
        slow = asyncio.create_task(loopback.gm.slash("ball start", name="Quince", channel=thread))
        await loopback.until(lambda: loopback.gateway.sent_at)
        # The gateway keeps its order, so once this is answered the ball is in hand.
        await loopback.gm.slash("table show")
        bot.terminate()
        await loopback.until(lambda: "Stopping" in bot.output)
        late = await loopback.gm.slash("roll", dice=1)
        assert late.private and "restarting" in late.text
    assert "played right here" in (await slow).text
    assert await bot.wait() == 0 and not beat.exists()
    assert "Begin" in loopback.transcript(thread)
    assert not any(post["unsent"] for post in (await everything(sqlite_url))["posts"])
    assert not any(word in bot.output for word in (TOKEN, "Quince", "Traceback")), bot.output


async def test_the_doctor_tries_the_token_without_connecting(loopback, database_url, monkeypatch):
    answer, installs = loopback.api._answer, {"0": {}}

    def with_installs(method, path, **request):
        answered = answer(method, path, **request)
        return answered | {"integration_types_config": installs} if "@me" in path else answered

    monkeypatch.setattr(loopback.api, "_answer", with_installs)
    for_servers_only = loopback.launch("doctor", database_url=database_url)
    assert await for_servers_only.wait() == 1 and "User Install off" in for_servers_only.output
    installs["1"] = {}
    good = loopback.launch("doctor", database_url=database_url)
    bad = loopback.launch("doctor", database_url=database_url, token="an.old.token")
    assert await good.wait() == 0, good.output
    assert "up to date" in good.output and "1000 more logins" in good.output
    assert await bad.wait() == 1 and "rejected DISCORD_TOKEN" in bad.output
    assert TOKEN not in good.output and "an.old.token" not in bad.output
    assert not loopback.gateway.identified and not loopback.api.count("PUT", "*")
