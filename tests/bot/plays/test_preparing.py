"""/ball prepare and /intrigue prepare."""

from bot.services import retention
from tests.support.dice import SeededDice
from tests.support.example_ball import CAST
from tests.support.example_intrigue import sheet
from tests.support.party import give
from tests.support.stored import everything, holding

NAME, PROMISE = "The Regatta Ball", "Lend me your quince tree"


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
    listed = await gm.submit(await gm.tap("From a file"), {"file": [file]})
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
    assert "Discredit Ayame" in (await gm.slash("intrigue adjust")).text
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
    card = await ida.tap("Dance card")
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
