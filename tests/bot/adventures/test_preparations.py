"""/ball prepare and /intrigue prepare."""

import pytest
from sqlalchemy import update

from bot.db.schema import preparations
from bot.privacy.service import retention
from rules.core.limits import GUESTS
from tests.support import more
from tests.support.dice import SeededDice
from tests.support.example_ball import CAST
from tests.support.example_intrigue import sheet
from tests.support.party import give, sheets
from tests.support.stored import everything, holding

NAME, PROMISE = "The Regatta Ball", "Lend me your quince tree"


@pytest.mark.slow(postgres=True)
async def test_a_prepared_ball_plays_its_npcs_and_goes_with_its_gm(world):
    gm, ida, world.app.dice = world.gm, world.member("Ida"), SeededDice(1)
    await gm.slash("table gm", add=gm)
    await give(world, ida, CAST["Julia"])
    await give(world, gm, CAST["Magnus"])
    panel = await gm.submit(await gm.slash("ball prepare"), {"name": NAME})
    assert panel.private
    await gm.choose("Round 1: Waltz")
    await gm.tap("NPCs")
    await gm.choose("Magnus", menu="Saved")
    await gm.submit(await gm.tap("Type NPCs"), {"lines": "Lady Ashby 1 3 4 2"})
    file = ("cast.csv", b"name,body,cunning,manners,steel\nMr Fenn,1,3,2,1\n")
    await gm.submit(await gm.tap("From a file"), {"file": [file]})
    listed = await gm.tap("Save")
    assert all(name in listed.text for name in ("Magnus", "Lady Ashby", "Mr Fenn"))
    await gm.choose("Lady Ashby", "Mr Fenn", menu="Leave out")
    await gm.tap("Back")
    await gm.choose("Magnus", menu="What an NPC wants")
    await gm.choose("Convince Julia")
    await gm.submit(await gm.tap("Edit 1"), {"words": PROMISE})
    await world.restart()
    world.app.dice = SeededDice(1)

    assert await gm.autocomplete("ball start", "name", "reg") == [NAME]
    assert not await ida.autocomplete("ball start", "name", "reg")
    stolen = await ida.press(panel.custom_id("NPCs"), on=await ida.slash("help"))
    assert "Magnus" not in stolen.text
    await gm.slash("ball start", name=NAME.lower())
    gm.channel = ida.channel = thread = world.thread(NAME)
    await ida.tap("Join")
    await gm.tap("Begin")
    assert "Waltz" in world.transcript(thread) and "Magnus** asks" in world.transcript(thread)
    assert PROMISE not in world.transcript(thread, ida)
    await ida.choose("Present", menu="Accept, with")
    assert "sets out to **convince** Julia" in world.transcript(thread)

    await gm.slash("ball prepare", name="Another")
    await gm.tap("NPCs")
    assert "Magnus" in (await gm.choose(NAME, menu="The same as")).text
    assert PROMISE in (await gm.slash("privacy export")).files["my-data.json"].decode()
    await gm.tap("Delete everything", on=await gm.slash("privacy delete"))
    assert not await holding(world.url, PROMISE, NAME)


@pytest.mark.slow(postgres=True)
async def test_a_prepared_objective_is_taken_when_its_target_joins_and_is_kept_a_year(world):
    gm, aki = world.gm, world.member("Aki")
    await give(world, aki, sheet("Ayame", (2,) * 5))
    await give(world, gm, sheet("Seppun", (2,) * 5, npc=True))
    await gm.slash("intrigue prepare", name="Tea")
    await gm.tap("NPCs")
    await gm.choose("Seppun", menu="Saved")
    await gm.tap("Back")
    await gm.choose("Seppun", menu="What an NPC wants")
    await gm.choose("Ayame", menu="Discredit")
    await gm.tap("Back")
    await gm.tap("Start")
    gm.channel = aki.channel = world.thread("Tea")
    await aki.tap("Join")
    assert "Discredit Ayame" in (await more.adjust(gm)).text
    assert "Discredit Ayame" not in world.transcript(aki.channel, aki)

    for days, kept in ((364, 1), (2, 0)):
        await world.advance(days * retention.DAY)
        await retention.expire(world.app)
        assert len((await everything(world.url))["preparations"]) == kept


async def test_the_dance_card_the_npc_panel_and_an_agenda_hold_forty_guests(world):
    gm, ida, world.app.dice = world.gm, world.member("Ida"), SeededDice(1)
    await give(world, ida, CAST["August"])
    await gm.slash("ball prepare", name=NAME)
    await gm.choose("Round 1: Polonaise")
    await gm.tap("NPCs")
    await gm.submit(await gm.tap("Type NPCs"), {"lines": "Guard x39 1 1 0 1"})
    await gm.slash("ball start", name=NAME, pace="play-by-post")
    gm.channel = ida.channel = world.thread(NAME)
    await ida.tap("Join")
    panel = await gm.tap("Begin")
    assert panel.private and "Page 1 of" in panel.text
    card = await ida.tap("More", on=await ida.tap("Dance card"))
    assert sum(option.startswith("Learn a secret from") for option in card.options) == 39
    card = await ida.choose("Accept anyone but Guard 39", on=card)
    assert "**Accept anyone but Guard 39**" in card.text and "In the polonaise…" in str(card)
    await gm.choose("Guard 39", menu="Open an agenda", on=panel)
    assert "Convince August" in (await gm.choose("Convince August", menu="Add an aim")).text


async def test_a_scene_with_no_cast_asks_its_gm_for_the_npcs_at_once(world):
    await world.gm.slash("ball start", name="Rout")
    await world.gm.submit(await world.gm.tap("Type NPCs"), {"NPCs": "Hale 1 2 3 2"})
    assert "Hale" in world.transcript(world.thread("Rout"))
    assert "NPCs" not in world.transcript(world.channel)


async def test_four_typed_npcs_with_an_aim_each_take_eight_taps(world):
    gm = world.gm
    await give(world, world.member("Ida"), CAST["Julia"])
    panel = await gm.slash("ball prepare", name=NAME)
    for name in "Hale", "Voss", "Lamb", "Reed":
        form = await gm.choose("A new NPC", on=panel)
        wish = {"goal": "convince", "person": "Julia", "words": PROMISE, "otherwise": "present"}
        await gm.submit(form, {"line": f"{name} 1 2 3 2", **wish})
    assert panel.now.text.count("Convince Julia") == 4 and gm.taps == 8

    form = await gm.choose("A new NPC", on=panel)
    refused = await gm.submit(form, {"line": "Pym 1 1 1 1", "goal": "embarrass", "words": "Boo"})
    assert "no words" in refused.text and "Pym" not in await sheets(world)
    await gm.submit(await gm.choose("Hale", menu="Add an NPC"), {"goal": "learn", "round": 2})
    page = await gm.choose("Hale", menu="What an NPC wants")
    assert all(said in page.text for said in (PROMISE, "in round 2", "Present"))


async def two_gms(world):
    bea = world.member("Bea")
    for gm in world.gm, bea:
        await world.gm.slash("table gm", add=gm)
    return world.gm, bea


async def test_a_second_gm_edits_and_starts_a_preparation_and_takes_only_her_words_away(world):
    gm, bea = await two_gms(world)
    await give(world, gm, CAST["Magnus"], world.add_channel("other"))
    await gm.slash("ball prepare", name=NAME)
    await gm.tap("NPCs")
    await gm.choose("Magnus", menu="Saved")
    await gm.tap("Back")
    await gm.tap("GM’s notes")
    await gm.submit(await gm.tap("New page"), {"name": "Plot", "text": "The butler did it"})

    assert "Magnus" in (await bea.slash("ball prepare", name=NAME)).text
    form = await bea.choose("Magnus", menu="Add an NPC")
    await bea.submit(form, {"goal": "convince", "words": PROMISE})
    await bea.tap("GM’s notes")
    await bea.submit(await bea.tap("Edit"), {"text": "The butler did it\nWith a trowel"})
    await bea.slash("ball start", name=NAME)
    assert "Magnus" in world.transcript(world.thread(NAME))
    assert "trowel" in (await bea.slash("privacy export")).files["my-data.json"].decode()
    await bea.tap("Delete everything", on=await bea.slash("privacy delete"))
    assert not await holding(world.url, PROMISE, "trowel")
    assert "Convince anyone" in (await gm.slash("ball prepare", name=NAME)).text
    assert "The butler did it" in (await gm.tap("GM’s notes")).text


async def test_a_preparation_stored_earlier_is_its_authors_until_shared(world):
    gm, bea = await two_gms(world)
    await gm.slash("ball prepare", name=NAME)
    await world.app.db.write(lambda conn: conn.execute(update(preparations).values(shared=False)))
    panel = await gm.slash("ball prepare", name=NAME)
    assert "you alone" in panel.text and not await bea.autocomplete("ball start", "name")
    assert NAME not in (await bea.press(panel.custom_id("NPCs"), on=await bea.slash("help"))).text
    assert not (await bea.slash("table export")).files
    await gm.tap("Share", on=panel)
    assert await bea.autocomplete("ball start", "name") == [NAME]


async def test_where_no_gm_is_named_a_preparation_is_its_authors(world):
    await world.gm.slash("ball prepare", name=NAME)
    assert not await world.member("Ida").autocomplete("ball start", "name")


async def test_an_edit_keeps_the_npc_that_its_editor_cannot_see(world):
    (gm, bea), cy = await two_gms(world), world.member("Cy")
    other = world.add_channel("other")
    await gm.slash("table gm", add=gm, channel=other)
    await give(world, cy, CAST["Magnus"], other)
    await gm.slash("ball prepare", name=NAME)
    await gm.tap("NPCs")
    await gm.choose("Magnus", menu="Saved")
    assert "Magnus" not in (await bea.slash("ball prepare", name=NAME)).text
    await bea.choose("Round 1: Waltz")
    panel = await gm.slash("ball prepare", name=NAME)
    assert "Magnus" in panel.text and "Waltz" in panel.text


async def test_a_new_character_leads_on_to_a_first_duty_and_desire(world):
    ida = world.member("Ida")
    await ida.slash("help")
    await ida.submit(await ida.tap("Make a character"), {"name": "Ann", "scores": "2 3 1 2"})
    await ida.submit(await ida.tap("A first duty"), {"duty": "Serve", "desire": "Fly"})
    held = (await sheets(world))["Ann"].devotions
    assert [(each.kind, each.text) for each in held] == [("duty", "Serve"), ("desire", "Fly")]


async def test_a_file_with_more_npcs_than_a_preparation_has_room_for_saves_none(world):
    gm = world.gm
    await gm.slash("ball prepare", name=NAME)
    await gm.tap("NPCs")
    await gm.submit(await gm.tap("Type NPCs"), {"lines": "Lady Ashby 1 3 4 2"})
    rows = "".join(f"Guest {n},1,3,2,1\n" for n in range(GUESTS))
    file = ("cast.csv", f"name,body,cunning,manners,steel\n{rows}".encode())
    await gm.submit(await gm.tap("From a file"), {"file": [file]})
    assert str(GUESTS) in (await gm.tap("Save")).text
    assert list(await sheets(world)) == ["Lady Ashby"]
    assert "Lady Ashby" in (await gm.tap("Cancel")).text
