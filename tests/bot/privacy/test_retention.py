"""What goes by itself, and when."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from bot.core.actor import Actor
from bot.core.table import Table
from bot.imports import service as imports
from bot.privacy import queries as privacy_queries
from bot.privacy.service import retention
from bot.privacy.service.retention import DAY
from rules.temeraire.sheet import Resource
from tests.bot.games.temeraire import example
from tests.bot.privacy.test_privacy import Loaded, delete
from tests.support import more
from tests.support.dice import hits
from tests.support.example_ball import CAST
from tests.support.party import ball, give
from tests.support.simulator import serializers
from tests.support.stored import everything, holding


async def furnish(world, channel):
    await give(world, world.gm, CAST["Marco"], channel)
    await world.gm.slash("table gm", add=world.gm, channel=channel)
    for _ in range(3):
        world.dice.script(6)
        await world.gm.slash("roll", dice=1, channel=channel)
    actor = Actor(world.gm.id, 1, channel.guild.id, channel.id, Table(channel.id), world.app.games)
    await imports.keep_draft(world.app, actor, imports.PendingImport(typed="Peregrine"))


async def remove_bot(world, **more):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), **more})
    await world.settle()


async def invite_bot(world):
    backend = world.env.backend
    guild = backend.get_guild(world.guild.id)
    backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
    await world.settle()


async def wait(world, seconds):
    """As `world.advance`, without the cost of every other timer going off."""
    world._skipped += seconds
    await world.bot.get_cog("Retention").tidy()
    await world.settle()


async def kept(world):
    return bool(await holding(world.url, "Marco"))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(privacy_queries, "BATCH", 2)


async def test_a_server_goes_whole_30_days_after_it_removes_the_bot(world):
    elsewhere = world.add_server()
    await give(world, world.gm, CAST["Felix"], elsewhere)
    await furnish(world, world.channel)
    await ball(world, ["August", "Julia"])
    await remove_bot(world)
    await wait(world, 29 * DAY)
    assert await kept(world)
    await world.advance(1 * DAY + 3600)
    left = {name: len(rows) for name, rows in (await everything(world.url)).items() if rows}
    assert left.keys() - {"meta", "alembic_version"} == {"characters"} and left["characters"] == 1
    assert await holding(world.url, "Felix")


async def test_a_new_invitation_cancels_it_and_a_second_removal_starts_afresh(world):
    await give(world, world.gm, CAST["Marco"])
    await remove_bot(world)
    await wait(world, 29 * DAY)
    await invite_bot(world)
    await remove_bot(world)
    await wait(world, 29 * DAY)
    await invite_bot(world)
    await wait(world, 90 * DAY)
    assert await kept(world) and not (await everything(world.url))["departures"]


async def test_an_outage_is_not_a_removal(world):
    await give(world, world.gm, CAST["Marco"])
    await remove_bot(world, unavailable=True)
    for _ in range(2):
        await wait(world, 31 * DAY)
    assert await kept(world)


async def test_comings_and_goings_that_the_bot_did_not_see_are_found(world):
    await give(world, world.gm, CAST["Marco"])
    await retention.note_presence(world.app, world.guild.id, present=False)
    await wait(world, 31 * DAY)
    assert await kept(world) and not (await everything(world.url))["departures"]

    world.bot._connection._remove_guild(world.bot.get_guild(world.guild.id))
    await wait(world, 31 * DAY)
    assert await kept(world)
    await wait(world, 31 * DAY)
    assert not await kept(world)


@pytest.mark.slow(postgres=True)
async def test_old_rolls_drafts_and_ended_balls_go_but_sheets_and_running_balls_stay(world):
    async def counts():
        stored = await everything(world.url)
        kinds = [play["kind"] for play in stored["plays"]]
        return len(stored["drafts"]), kinds.count("roll"), kinds.count("ball")

    await furnish(world, world.channel)
    await ball(world, ["August", "Julia"])
    world.gm.channel = world.add_thread()
    await world.gm.slash("ball start", name="Short")
    await world.gm.slash("ball end")
    day = 0
    expected = {29: (1, 3, 2), 179: (0, 3, 2), 181: (0, 0, 2), 364: (0, 0, 2), 366: (0, 0, 1)}
    for then, left in expected.items():
        await wait(world, (then - day) * DAY)
        assert await counts() == left, then
        day = then
    assert await kept(world) and not await holding(world.url, "Short")


def test_the_privacy_page_states_these_figures():
    page = (Path(__file__).parents[3] / "docs" / "privacy.md").read_text(encoding="utf-8")
    stated = re.findall(r"^\|[^|]+\| (\d+) days", page, re.MULTILINE)
    assert list(map(int, stated)) == [
        retention.ROLL_DAYS,
        retention.ROLL_DAYS,
        retention.ENDED_CONFLICT_DAYS,
        retention.PREPARATION_DAYS,
        retention.LOG_DAYS,
        retention.PENDING_IMPORT_DAYS,
        retention.OWN_BACKUP_DAYS,
        retention.DEPARTED_SERVER_DAYS,
    ]


@pytest.mark.parametrize("since", ["its record expired", "its receiver was deleted"])
async def test_erasure_reaches_a_gifts_words(world, since):
    ida, kim = world.member("Ida"), world.member("Kim")
    await give(world, ida, replace(CAST["Julia"], resources=(Resource("Quince tart"),)))
    await give(world, kim, CAST["Marco"])
    await ida.slash("resource give", name="Quince", to="Marco")
    await wait(world, 181 * DAY)
    assert not (await everything(world.url))["edits"]
    world.app.dice = Loaded(2)
    await kim.slash("roll", skill="guile", resource="Quince")
    assert "plays.document: Quince" in await holding(world.url, "Quince")
    if since == "its receiver was deleted":
        await kim.tap("Delete", on=await kim.slash("character delete"))
    await delete(ida)
    assert await holding(world.url, "Quince", ida.id) == set()


@pytest.mark.slow(postgres=True)
async def test_erasure_reaches_a_keepsake_from_a_ball_that_has_expired(world):
    party = await ball(world)
    await example.to_the_reveal(party)
    await example.magnus_and_julia(party)
    await party.Julia.tap("Mark 6 Stress")
    await example.the_watchers(party)
    await party.August.tap("Next: August & Anna Maria")
    world.dice.script(*hits(2, of=4), *hits(0, of=3))
    await party.August.tap("Roll")
    await more.answer_for(party.gm, "August")
    await party.gm.submit(await party.gm.tap("Name"), {"name": "Quince tart"})
    await party.gm.tap("End", on=await party.gm.slash("ball end"))
    await wait(world, 366 * DAY)
    assert await holding(world.url, "Quince") and not (await everything(world.url))["plays"]
    await delete(party.gm)
    assert await holding(world.url, "Quince") == set()
