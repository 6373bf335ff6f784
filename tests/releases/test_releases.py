"""What any release stored still opens and plays on, and what it offered is still offered."""

import json
import math
import random
import re

import pytest
from msgspec import to_builtins

from bot.db import backups, engines
from rules.temeraire.terms import Danger
from tests.bot.characters.test_portraits import portrait_on
from tests.bot.story.test_notes import CLUE
from tests.bot.story.test_sessions import SUMMARY, close
from tests.releases import frozen
from tests.support import more, tapper
from tests.support.crew import screen
from tests.support.dice import ScriptedDice, SeededDice, hits
from tests.support.party import sheets

pytestmark = pytest.mark.slow(postgres=True)

LONGEST_TEXT = 1000
"""The first release declared no lengths, but kept no option's text that was longer than this."""


@pytest.fixture(params=frozen.RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def dice():
    return SeededDice(1)


def holds(now, then):
    """Whether everything in `then` is still in `now`, which may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def reopen(world, release, tmp_path):
    """Restore the old database under a new server. Its old messages are gone; its ids are not."""
    old = frozen.manifest(release)
    people = {name: world.member(name) for name in old["people"]} | {"gm": world.gm}
    places = {name: world.add_thread(name) for name in old["places"]} | {"table": world.channel}
    ids = {old["guild"]: world.guild.id}
    ids |= {id_: people[name].id for name, id_ in old["people"].items()}
    ids |= {id_: places[name].id for name, id_ in old["places"].items()}
    frozen.thaw(
        (release / "database.sql").read_text(encoding="utf-8"),
        path := tmp_path / "old.sqlite3",
        ids,
    )
    await world.app.db.close()
    await backups.restore(engines.parse_url(world.url), path)
    await world.restart()

    async def press(name, place, button, **how):
        user = people[name]
        user.channel = places[place]
        return await user.press(old["buttons"][button], on=await user.slash("help"), **how)

    return old, people, places, press


async def put_speech_back(world):
    """Give each speech its old card again, since a log leaves out one whose card was deleted."""
    backend = world.env.backend
    async with world.app.db.read() as conn:
        query = "SELECT channel_id, message_id FROM posts WHERE kind = 'speech'"
        cards = (await conn.exec_driver_sql(query)).all()
    for channel_id, message_id in cards:
        card = backend.create_message(channel_id, backend.bot_user.id, "A card", broadcast=False)
        backend.messages[channel_id][message_id] = backend.messages[channel_id].pop(card.id)
        card.id = message_id


async def play_on(world, thread, taps):
    rng = random.Random(0)
    for _ in range(taps):
        async with world.app.db.read() as conn:
            loaded = await tapper.play_in(conn, thread)
        reply = await tapper.decide_at_random(world, thread, loaded, rng)
        assert "Something went wrong" not in reply.text


async def test_its_sheets_and_rolls_are_whole(world, release, tmp_path):
    old, people, _, press = await reopen(world, release, tmp_path)
    assert holds(to_builtins(await sheets(world)), old["sheets"])
    assert "every 48 hours" in (await world.gm.slash("table show")).text
    await press("Kit", "table", "cost", values=["scandal-2"])
    assert "Success (Unstable Result)" in (await people["Kit"].slash("history")).text
    assert any("Roll" in label for label in (await press("Kit", "table", "sheet")).buttons)


async def test_its_ball_plays_on_from_its_old_buttons(world, release, tmp_path):
    _, people, places, press = await reopen(world, release, tmp_path)
    picked = await press("August", "ball", "pick")
    if release.name == "format-1":
        # Its picks had a card of their own, and today's rules have revealed Julia's by themselves.
        assert "out of date" in picked.text
        picked = await people["August"].tap("Present", on=picked)
    else:
        assert "Convince Magnus" in (await press("Julia", "ball", "change pick")).text
    assert "Present" in picked.text
    await press("gm", "ball", "more")
    await world.gm.tap("Undo")
    for _ in range(3):
        assert "Undone" in (await world.gm.tap("Undo")).text
    await world.gm.slash("ball status")
    await play_on(world, places["ball"], 30)
    await world.gm.slash("ball end")
    log, _ = (await more.log(people["Julia"], channel=places["ball"])).files.values()
    assert b"turns **Marco** down" in log
    # The first format has more steps to undo before this secret pick.
    assert release.name != "format-1" or b"means to **embarrass** Felix" in log


async def test_its_guests_count_as_having_accepted(world, release, tmp_path):
    await reopen(world, release, tmp_path)
    await world.gm.slash("table gm", remove=world.gm)
    before = (await sheets(world))["Julia"]
    await world.gm.slash("danger mark", danger="wounds", character="Julia")
    assert (await sheets(world))["Julia"] != before


async def test_its_intrigue_plays_on_from_the_middle_of_a_keep(world, release, tmp_path):
    _, people, places, press = await reopen(world, release, tmp_path)
    await press("Ayame", "intrigue", "keep")
    await press("Goro", "intrigue", "pass")
    await people["Goro"].slash("intrigue status")
    await play_on(world, places["intrigue"], 10)
    log, _ = (await more.log(people["Goro"])).files.values()
    assert b"I pour the tea" in log and b"for Appeal to Seppun" in log


@pytest.mark.parametrize("release", frozen.RELEASES[1:], ids=lambda path: path.name)
async def test_its_campaign_carries_on(world, release, tmp_path):
    """The first format kept nothing between scenes."""
    _, people, places, press = await reopen(world, release, tmp_path)
    gm, wren = world.gm, people["Wren’s player"]
    assert "Stay out of the van" in (await gm.slash("journal")).text
    assert portrait_on(await wren.slash("sheet")).startswith(b"RIFF")
    assert (
        b"All hands, *if* you please" in (await wren.slash("privacy export")).files["my-data.json"]
    )
    assert "Open Fan" in (await gm.slash("sheet", character="Ren")).text
    await gm.slash("ball status", channel=places["ball"])
    await put_speech_back(world)
    log, _ = (await more.log(gm, channel=places["ball"])).files.values()
    assert b"What a *crush*" in log

    await gm.slash("party")
    assert "3/8" in screen(world).text and "**Vesperia** Wounds" in screen(world).text
    await gm.slash("undo")
    await gm.tap("Undo")
    assert "**Vesperia**\n" in screen(world).text and (await press("gm", "table", "mark")).modal
    world.app.dice = ScriptedDice()
    world.app.dice.script(*hits(2, of=3))
    await press(wren.name, "table", "call")
    assert "5/8" in screen(world).text
    # The roll that was made before the upgrade goes, and the one since stays.
    earlier = next(label for label in (await gm.slash("undo")).options if "Triumph" in label)
    await gm.choose(earlier, menu="Something else")
    await gm.tap("Undo")
    assert "2/8" in screen(world).text

    assert "Admiral Crake" in (await press("gm", "table", "prepared")).text
    await gm.tap("Back")
    assert "quince" in (await gm.choose("Admiral Crake", menu="What an NPC wants")).text
    await gm.slash("ball start", name="The Regatta Ball")
    assert "Admiral Crake" in world.transcript(world.thread("The Regatta Ball"))


@pytest.mark.parametrize("release", frozen.RELEASES[2:], ids=lambda path: path.name)
async def test_its_session_and_its_battle_carry_on(world, release, tmp_path):
    """The first two formats had neither."""
    _, _, places, press = await reopen(world, release, tmp_path)
    gm, dice = world.gm, ScriptedDice()
    seeded, world.app.dice = world.app.dice, dice
    dice.script(*hits(1, of=5))
    await press("Pica", "battle", "defend")
    assert (await sheets(world))["Pica"].dangers[Danger.WOUNDS].level == 1
    world.app.dice = seeded
    await play_on(world, places["battle"], 3)

    gm.channel = world.channel
    assert CLUE in (await gm.tap("Notes", on=await gm.slash("journal"))).text
    assert SUMMARY in (await gm.tap("Previously…")).text
    assert "The Pilot" in (await gm.slash("battle prepare", name="The Sands")).text
    assert "in French gold" in (await gm.tap("GM’s notes")).text
    await close(gm, "The convoy got clear.")
    log, _ = next(m for m in reversed(world.messages()) if m.files).files.values()
    assert all(told in log for told in (b"The Convoy", b"Off Dover", b"The Assembly"))
    assert b"The tide turns" not in log


@pytest.mark.parametrize("release", frozen.RELEASES[2:], ids=lambda path: path.name)
async def test_its_adventure_imports_whole(world, release):
    gm, then = world.gm, (release / "adventure.json").read_bytes()
    await gm.slash("table gm", add=gm)
    await gm.tap("Load", on=await gm.slash("table import", file=("adventure.json", then)))
    now = (await gm.slash("table export")).files["adventure.json"]
    assert holds(json.loads(now), json.loads(then))


async def test_its_exports_import_whole(world, release):
    exports = sorted(release.glob("export-*.json"))
    for path in exports:
        await world.gm.slash("character import", file=(path.name, path.read_bytes()))
        await world.gm.tap("Save")
    imported, then = to_builtins(await sheets(world)), frozen.manifest(release)["sheets"]
    assert len(imported) == len(exports) == 2
    assert all(holds(sheet, then[name]) for name, sheet in imported.items())


def removed():
    """The commands in the first column of the changelog's tables of removed commands."""
    changelog = (frozen.FOLDER.parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    cells = re.findall(r"^\| (`/.+?) \| .+ \|$", changelog, re.MULTILINE)
    return set(re.findall(r"`/(.+?)`", " ".join(cells)))


async def test_its_commands_and_options_are_still_there(world, release):
    then, now = frozen.manifest(release)["interface"], frozen.interface(world.bot)
    assert then["commands"].keys() - now["commands"].keys() == removed() & then["commands"].keys()
    for name in then["commands"].keys() - removed():
        options = then["commands"][name]
        old, new = options.split(), now["commands"][name].split()
        assert {option.rstrip("?") for option in old} <= {option.rstrip("?") for option in new}
        assert {option for option in new if "?" not in option} <= set(old), f"/{name} needs more"


def narrowings(then, now):
    """Each way in which a command, an option or a context menu takes less than it did."""
    if now["type"] != then["type"]:
        yield "type"
    for key in "required", "default_member_permissions":
        if now.get(key) and now[key] != then.get(key):
            yield key
    if then.get("autocomplete") and not now.get("autocomplete"):
        yield "autocomplete"
    for key in "choices", "contexts", "integration_types":
        if key in now and not (key in then and set(then[key]) <= set(now[key])):
            yield key
    for key in "min_value", "min_length":
        if now.get(key, -math.inf) > then.get(key, -math.inf):
            yield key
    for key, undeclared in ("max_value", math.inf), ("max_length", LONGEST_TEXT):
        if now.get(key, math.inf) < then.get(key, undeclared):
            yield key


async def test_its_options_and_context_menus_take_all_that_they_took(world, release):
    path = frozen.FOLDER / "commands" / f"{release.name}.json"
    then, now = json.loads(path.read_text(encoding="utf-8")), frozen.declared(world.bot)
    gone = {name for name in then if " ".join(name.split()[1:3]) in removed()}
    assert "user Character sheet" in then and then.keys() - now.keys() == gone
    narrowed = [
        f"{name}: {key} was {then[name].get(key)}, and is {now[name].get(key)}"
        for name in then.keys() - gone
        for key in narrowings(then[name], now[name])
    ]
    assert not narrowed, "\n".join(narrowed)
