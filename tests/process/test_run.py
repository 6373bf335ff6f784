"""The real `temeraire-bot run`, as its host meets it."""

import asyncio
from collections import deque

import discord
import pytest

from bot.chat.permissions import PERMISSIONS
from tests.support.loopback import TOKEN, Loopback
from tests.support.loopback.process import until

pytestmark = pytest.mark.slow

SYNC = ("PUT", "/applications/*/commands")


async def test_one_token_is_enough_and_a_second_start_does_not_sync(loopback, tmp_path):
    bot = await loopback.start()
    card = await loopback.gm.slash("roll", dice=3)
    assert card.text and not card.private
    assert f"client_id={loopback.env.backend.application_id}" in bot.output
    assert f"permissions={PERMISSIONS.value}" in bot.output
    privileged = discord.Intents(members=True, presences=True, message_content=True)
    assert not loopback.gateway.identified[0]["intents"] & privileged.value
    assert list((tmp_path / "data").rglob("temeraire.sqlite3"))
    assert await bot.stop() == 0
    assert not any(word in bot.output for word in (TOKEN, "Traceback", "WARNING")), bot.output

    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\n")
    await loopback.start(token=None)
    assert not (await loopback.gm.slash("roll", dice=3)).private
    assert loopback.api.count(*SYNC) == 1


async def test_the_start_does_not_wait_for_the_dice(loopback):
    taken, emojis = asyncio.Event(), loopback.env.backend.application_emojis
    loopback.api.watchers.append(lambda _, path: path.endswith("/emojis") and taken.wait())
    await loopback.start()
    assert "<:" not in (await loopback.gm.slash("roll", dice=3)).text
    taken.set()
    await until(lambda: any(emoji.name.startswith("skill") for emoji in emojis.values()))
    assert (await loopback.gm.slash("roll", dice=3)).text.count("<:") == 3


async def test_every_shard_answers_after_a_rate_limited_start(tmp_path):
    async with Loopback(tmp_path, shards=2) as loopback:
        by_shard = {}
        while len(by_shard) < 2:
            channel = loopback.add_server()
            by_shard[(channel.guild.id >> 22) % 2] = channel
        loopback.api.fail(*SYNC, 429)
        await loopback.start(seed=1)
        for channel in by_shard.values():
            assert not (await loopback.gm.slash("roll", dice=3, channel=channel)).private
        assert loopback.api.count(*SYNC) == 2


@pytest.mark.parametrize(
    ("settings", "explanation"),
    [
        ({"token": None}, "DISCORD_TOKEN is not set"),
        ({"token": "an.old.token"}, "Discord rejected DISCORD_TOKEN"),
        ({"token": "two\nlines"}, "characters that no token has"),
    ],
)
async def test_a_bad_token_is_explained(loopback, settings, explanation):
    bot = loopback.launch(**settings)
    assert await bot.wait() == 1
    assert explanation in bot.output and "Reset Token" in bot.output
    assert "Traceback" not in bot.output and "an.old.token" not in bot.output


async def test_a_file_that_is_no_database_is_explained_and_left_alone(loopback, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The guest list for the ball\n" * 9)
    bot = loopback.launch(database_url=f"sqlite:///{notes}")
    assert await bot.wait() == 1
    assert "Cannot open the database: file is not a database" in bot.output
    assert "Traceback" not in bot.output
    assert notes.read_text() == "The guest list for the ball\n" * 9


# discord.py tries again after a 502, and the bot does after a 503.
@pytest.mark.parametrize("status", [502, 503])
async def test_a_lost_answer_to_making_a_thread_makes_no_second_one(loopback, status):
    bot = await loopback.start()
    loopback.weather.latency, loopback.weather.limited = 0.02, True
    loopback.api.fail("POST", "/channels/*/threads", status, after=True)
    loopback.api.fail("POST", "/interactions/*", 502, after=True)
    # Discord refuses the repeated response, and this once that is no fault of the bot's.
    loopback.strict.faults = deque(maxlen=0)
    opening = await loopback.gm.slash("ball start", name="A Ball")
    await loopback.until(lambda: "The scene is open" in opening.now.text)
    await loopback.until(lambda: "[Join]" in loopback.transcript(loopback.thread()))
    assert sum(channel.is_thread for channel in loopback.env.backend.channels.values()) == 1
    assert loopback.api.count("POST", "/channels/*/threads") == 2
    assert "ERROR" not in bot.output
