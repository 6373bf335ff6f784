"""Undoing an import deletes its new characters, but never one that someone has used."""

import pytest

from bot.privacy.service import retention
from tests.bot.imports.test_commands import upload
from tests.support.dice import SeededDice
from tests.support.party import sheets

CAST = b"Name,Body,NPC\nAnn,1,no\nBob,2,no\nThe Spy,3,yes\n"


async def imported(world):
    world.app.dice = SeededDice(1)
    await world.gm.slash("table gm", add=world.gm)
    await world.gm.tap("Save and post", on=await upload(world.gm, CAST))
    return world.gm


async def preview(gm):
    shown = await gm.slash("undo")
    return shown if "An import of" in shown.text else await gm.choose("An import of")


async def test_a_cast_goes_whole_and_only_for_its_gm(world):
    gm, ida = await imported(world), world.member("Ida")
    await world.restart()
    undo = (await preview(gm)).custom_id("Undo")
    nothing = await ida.slash("undo")
    assert "nothing here" in nothing.text
    await ida.press(undo, on=nothing)
    assert len(await sheets(world)) == 3
    assert "Spy" not in (await ida.slash("history")).text

    await gm.tap("Undo", on=await preview(gm))
    assert await sheets(world) == {}
    seen = world.transcript(world.channel, ida)
    assert "undid an import" in seen and "Spy" not in seen


async def claim(world):
    await world.member("Ida").tap("Claim Ann")


async def mark(world):
    await world.gm.slash("danger mark", character="Ann", danger="stress")


async def roll(world):
    await world.gm.slash("roll", character="Ann", skill="guile")


async def prepare(world):
    await world.gm.submit(await world.gm.slash("ball prepare"), {"name": "A Rout"})
    await world.gm.tap("NPCs")
    await world.gm.choose("The Spy", menu="Saved")


async def invite(world):
    await world.gm.slash("ball start", name="A Rout")
    await world.gm.choose("The Spy")


async def invite_in_private(world):
    world.gm.channel = thread = world.add_thread("Plots", private=True)
    world.env.backend.add_thread_member(thread.id, world.bot.user.id)
    await invite(world)
    world.gm.channel = world.channel


@pytest.mark.parametrize("use", [claim, mark, roll, prepare, invite, invite_in_private])
async def test_a_character_in_use_stays(world, use):
    gm = await imported(world)
    await use(world)
    shown = await preview(gm)
    assert "2 new characters are deleted" in shown.text and "stay: 1" in shown.text
    await gm.tap("Undo", on=shown)
    assert list(await sheets(world)) == ["Ann" if use in (claim, mark, roll) else "The Spy"]


async def test_a_hidden_roll_does_not_show_in_its_owners_preview(world):
    gm, ida, world.app.dice = world.gm, world.member("Ida"), SeededDice(1)
    await gm.slash("table gm", add=gm)
    await ida.tap("Save", on=await upload(ida, b"Name,Body\nAnn,1\n"))
    before = (await ida.slash("undo")).text
    rolled = await gm.slash("roll", character="Ann", skill="guile", visibility="private")
    assert "Reveal" in rolled.buttons
    assert (await ida.slash("undo")).text == before and "new character is deleted" in before
    await ida.tap("Undo")
    assert await sheets(world) == {}


async def test_a_claim_after_the_preview_stops_the_undo(world):
    shown = await preview(gm := await imported(world))
    await claim(world)
    assert "nothing was undone" in (await gm.tap("Undo", on=shown)).text
    assert len(await sheets(world)) == 3


async def test_an_update_goes_back_as_its_new_character_goes(world):
    gm = await imported(world)
    before = await sheets(world)
    await gm.tap("Update", on=await upload(gm, b"Name,Body\nAnn,4\nCat,2\n"))
    assert (await sheets(world))["Ann"] != before["Ann"] and len(await sheets(world)) == 4
    await gm.tap("Undo", on=await gm.slash("undo"))
    assert await sheets(world) == before


async def test_an_import_in_a_session_cannot_outlive_the_record_of_a_later_change(world):
    await world.gm.slash("session start")
    gm = await imported(world)
    await gm.slash(
        "danger mark", character="Ann", danger="stress", channel=world.add_channel("aside")
    )
    world._skipped += (retention.ROLL_DAYS + 1) * retention.DAY
    await retention.expire(world.app)
    shown = await gm.slash("undo")
    assert "import" not in shown.text + str(shown.options)
