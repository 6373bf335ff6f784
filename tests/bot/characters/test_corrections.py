"""Who plays and changes which character, and settings and forms that can be put right."""

from bot.chat import layout
from bot.chat.card import Form
from bot.chat.router import _fields
from bot.i18n.catalog import words
from rules.core.decisions import Field, Option
from rules.core.facts import Text, fact
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger
from tests.support.party import ball, give, sheets


async def test_nobody_plays_a_character_that_they_did_not_choose(world, lucy):
    assert "You still play **Julia**" in (await lucy.slash("character create", name="Ann")).text
    assert "## Julia" in (await lucy.slash("sheet")).text
    await lucy.tap("Play Ann instead")
    assert "## Ann" in (await lucy.slash("sheet")).text

    await world.gm.slash("table gm", add=world.gm)
    await give(world, world.gm, Sheet(name="Pregen"))
    world.dice.script(6, 6, 2, 6, 6, 2)
    assert "Pregen" not in (await world.gm.slash("roll", dice=3)).text
    await world.gm.slash("character use", character="Pregen")
    assert "Pregen" in (await world.gm.slash("roll", dice=3)).text


async def test_another_channels_gm_neither_deletes_nor_takes_a_pc(world, lucy):
    other = world.add_channel("elsewhere")
    sam = world.member("Sam", channel=other)
    await world.gm.slash("table gm", add=sam, channel=other)
    assert "one of their GMs" in (await sam.slash("character delete", character="Julia")).text
    assert "can give" in (await sam.slash("character give", character="Julia", member=sam)).text
    await world.gm.slash("table gm", add=sam)
    assert "Delete" in (await sam.slash("character delete", character="Julia")).buttons


async def test_a_scenes_leader_marks_its_guests_until_it_ends(world, lucy):
    party = await ball(world, ["Marco", "Constance", "Magnus"])
    mark = {"danger": "wounds", "character": "Marco"}
    await party.gm.slash("danger mark", **mark)
    assert "Edit" in (await party.gm.slash("sheet", character="Marco")).buttons
    refusals = [
        await party.Constance.slash("danger mark", **mark),
        await party.gm.slash("danger mark", danger="wounds", character="Julia"),
        await party.gm.slash("character delete", character="Marco"),
    ]
    if "End it now" in (await party.gm.slash("ball end")).buttons:
        await party.gm.tap("End it now")
    refusals.append(await party.gm.slash("danger mark", **mark))
    assert all("Only" in refusal.text for refusal in refusals)
    assert (await sheets(world))["Marco"].dangers[Danger.WOUNDS].boxes == 1


async def test_a_channels_settings_say_what_they_displace_and_can_be_cleared(world, lucy):
    gm = world.gm
    await gm.slash("table gm", add=gm, scope="server")
    assert f"no longer GMs here: {gm.mention}" in (await gm.slash("table gm", add=lucy)).text
    await gm.slash("table reminders", hours=6, scope="server")
    await gm.slash("table reminders", hours=2)
    await gm.slash("table language", language="ja")
    await lucy.slash("table show")
    await lucy.tap("Language: follow the server")
    await lucy.tap("Reminders: follow the server")
    shown = await lucy.slash("table show")
    assert "English" in shown.text and "every 6 hours" in shown.text
    assert not any("server" in label for label in shown.buttons)


async def test_the_history_reveals_a_private_roll_and_outlives_a_character(world, lucy):
    world.dice.script(6, 6, 2)
    await lucy.slash("roll", dice=3, visibility="private")
    (option,) = (await lucy.slash("history")).options
    await lucy.choose(option, menu="Reveal")
    assert "Julia" in world.transcript(world.channel)

    sam = world.member("Sam")
    await give(world, sam, Sheet(name="Ann"))
    await world.gm.slash("table gm", add=world.gm)
    world.dice.script(6, 6, 2)
    await world.gm.slash("roll", dice=3, character="Ann")
    await sam.slash("privacy delete")
    await sam.tap("Delete")
    assert "**someone**" in (await lucy.slash("history")).text


async def test_a_long_menu_in_a_form_is_split_and_read_as_one():
    options = tuple(Option(str(n), Text(f"Guest {n}")) for n in range(40))
    form = Form("id", Text("Form"), [Field("who", fact("npcs-field"), options=options)])
    labels = layout.modal(form, words("en")).to_components()
    first, second = (label["component"] for label in labels)
    assert len(first["options"]) + len(second["options"]) == 40
    first["values"], second["values"] = [], ["39"]
    assert _fields(labels) == {"who": "39"}
