"""The log, the health check and the crash loop."""

import asyncio
import logging
import os
import time

import pytest
from sqlalchemy import insert
from sqlalchemy.exc import IntegrityError

from bot.core.app import App
from bot.db.schema import meta
from bot.hosting import health
from bot.hosting.logs import Discreet

SECRET = "Do you love another?"


def logged(message, error=None, name="bot"):
    details = (type(error), error, error.__traceback__) if error else None
    record = logging.LogRecord(name, logging.ERROR, __file__, 1, message, None, details)
    return Discreet(["the.bots.token"]).format(record)


async def test_a_database_error_is_logged_without_its_row(db):
    rows = [{"key": SECRET, "value": SECRET}] * 2
    with pytest.raises(IntegrityError) as raised:
        await db.write(lambda conn: conn.execute(insert(meta), rows))
    text = logged("Failed", raised.value)
    assert SECRET not in text and "IntegrityError" in text and "test_operating.py" in text
    assert "SQLITE_CONSTRAINT" in text or "23505" in text


def test_no_exception_in_a_chain_is_quoted():
    def fail():
        try:
            {}[SECRET]
        except KeyError:
            int(SECRET)

    with pytest.raises(ValueError, match="another") as raised:
        fail()
    text = logged("Failed", raised.value)
    assert SECRET not in text and text.index("KeyError") < text.index("ValueError")
    assert SECRET not in logged(f"Never retrieved\nfuture: {raised.value!r}", name="asyncio")


def test_tokens_are_hidden():
    text = logged("Bot the.bots.token on /webhooks/12/aW50ZXJ/messages, /interactions/3/aW50ZXJ/x")
    assert "token" not in text and "aW50ZXJ" not in text and "/webhooks/12/" in text


async def test_health_follows_the_heartbeat(command, sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setattr(health, "BEAT_SECONDS", 0)
    file, answers, asked = tmp_path / "health", asyncio.Queue(), asyncio.Queue()

    async def well():
        asked.put_nowait(None)
        return await answers.get()

    async def status_after(answer):
        answers.put_nowait(answer)
        await asked.get()
        return (await command(sqlite_url, "health", HEALTH_FILE=str(file))).exit_code

    file.touch()
    async with health.beating(file, well):
        await asked.get()
        assert [await status_after(False), await status_after(True)] == [1, 0]
        os.utime(file, (0, time.time() - health.STALE_SECONDS - 1))
        assert [await status_after(False), await status_after(True)] == [1, 0]
    assert not health.is_fresh(file)
    assert "Set HEALTH_FILE" in (await command(sqlite_url, "health")).output


@pytest.mark.parametrize("shards", [1, 16])
async def test_a_day_of_crashing_stays_within_discords_logins(db, shards):
    now, waits = 1e9, []
    app = App(db, clock=lambda: now)
    for _ in range(20):
        waits.append(await health.count_start(app, "all", shards))
        now += waits[-1] + 1
    assert waits[:5] == [0] * 5 and waits == sorted(waits)
    assert shards * (20 + 86_400 / waits[-1]) < 1000
    assert await health.count_start(app, "another process", shards) == 0
    await health.count_clean_stop(app, "all")
    assert await health.count_start(app, "all", shards) == 0


async def test_the_doctor_foresees_a_migration(command, sqlite_url, monkeypatch):
    assert "is up to date" in (await command(sqlite_url, "doctor")).output
    monkeypatch.setattr("bot.hosting.doctor.migration.newest", lambda: "a later revision")
    assert "will migrate" in (await command(sqlite_url, "doctor")).output


async def test_the_doctor_changes_nothing_and_names_each_fault(command, tmp_path):
    examined = await command(f"sqlite:///{tmp_path}/new/bot.sqlite3", "doctor")
    assert examined.exit_code == 1 and not (tmp_path / "new").exists()
    assert "will be created" in examined.output and "DISCORD_TOKEN is not set" in examined.output
    assert "not a supported database" in (await command("mysql://localhost/x", "doctor")).output
