"""After the dice: costs, benefits, consequences, rolling again, and handing things over."""

import pytest
from msgspec.structs import replace

from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Danger, DevotionKind, Kind
from tests.bot.games.temeraire.test_at_the_table import WREN, posted_pool
from tests.bot.games.temeraire.test_roll import KIT
from tests.support.dice import hits
from tests.support.party import give, sheets


@pytest.fixture
async def table(world):
    kim, wes = world.member("Kim"), world.member("Wes")
    await give(world, kim, replace(KIT, devotions=(Devotion(DevotionKind.DUTY, "The Corps", 3),)))
    await give(world, wes, replace(WREN, kind=Kind.DRAGON, equipment=()))
    await world.gm.slash("table gm", add=world.gm)
    return kim, wes


async def test_a_benefit_is_two_taps_and_a_consequence_loses_equipment_until_recovered(
    world, table
):
    (kim, wes), gm = table, world.gm
    world.dice.script(*hits(3, of=3))
    card = await kim.slash("roll", skill="guile")
    assert "Only a GM" in (await kim.tap("Benefit")).text
    await gm.submit(await gm.tap("Benefit"), {"A resource": "A map", "Its uses": "2"})
    assert (await sheets(world))["Kit"].resources[-1] == Resource("A map", 2)
    assert card.now.buttons == ["GM: adjust", "Roll again", "?"]

    assert "That choice is for" in (await wes.tap("Roll again")).text
    world.dice.script(*hits(0, of=3))
    assert "Defeat" in (await kim.tap("Roll again")).text
    lost = {"Danger": "Wounds", "Something lost": "Sabre, for a while"}
    await gm.submit(await gm.tap("Consequence"), lost)
    kit = (await sheets(world))["Kit"]
    assert (kit.dangers[Danger.WOUNDS], kit.equipment) == (Track(0, 2), ())
    assert "lost for now" in (await kim.slash("roll", skill="guile", resource="sabre")).text
    assert "lost for now" in (await kim.slash("resource give", name="sabre", to="Wren")).text
    assert "Lost equipment" in (await kim.slash("sheet")).text
    await kim.choose("Sabre", menu="Recover")
    world.dice.script(*hits(2, of=4))
    assert "Sabre +1" in (await kim.slash("roll", skill="guile", resource="sabre")).text

    assert not (await kim.slash("resource give", name="sabre", to="Wren")).private
    assert "from 1 to 2" in (await kim.slash("resource give", name="map", to="Wren", uses=3)).text
    await kim.slash("resource give", name="map", to="Wren", uses=1)
    kit, wren = (await sheets(world))["Kit"], (await sheets(world))["Wren"]
    assert (kit.equipment, wren.equipment) == ((), ("Sabre",))
    assert kit.resources[-1] == wren.resources[-1] == Resource("A map", 1)


async def test_a_named_cost_is_changed_or_waived_and_a_stale_accept_pays_nothing(world, table):
    (kim, _), gm = table, world.gm
    world.dice.script(*hits(1, of=3))
    card = await kim.slash("roll", skill="guile")
    await gm.tap("GM: name the cost")
    panel = await gm.choose("1 Stress", menu="Name a cost")
    stale = card.now.custom_id("Accept")
    await gm.choose("2 Wounds", on=panel)
    assert (await kim.press(stale, on=card)).private and "2 Wounds" in card.now.text
    await gm.tap("Waive")
    assert "Success" in card.now.text and (await sheets(world))["Kit"].dangers == KIT.dangers

    world.dice.script(*hits(1, of=3))
    await kim.slash("roll", skill="guile", visibility="gm")
    seen = await gm.tap("View")
    assert seen.options.count("2 Wounds") == 1 and "table will be told" not in seen.text


async def test_help_gives_one_asset_die_and_a_lent_skill_goes_with_the_skill(world, table):
    kim, wes = table
    card = await posted_pool(kim)
    await wes.tap("Help")
    await wes.tap("Lend the skill")
    await wes.tap("Help")
    await wes.choose("Key")
    assert "Purse" not in (await kim.tap("Change pool")).options
    await kim.tap("Formidable")
    await kim.choose("modifier +2")
    await kim.choose("Force", on=card)
    assert "no longer lends Guile" in card.now.text
    assert "asset +1 · modifier +2 · formidable" in card.now.text
    assert "lent by" not in (await kim.choose("Guile", on=card)).text


async def test_an_npc_rolls_hits_in_private_and_its_notes_are_for_gms(world, table):
    (kim, _), gm = table, world.gm
    await give(world, gm, Sheet(name="Rankin", npc=True, attributes=KIT.attributes))
    world.dice.script(*hits(1, of=2))
    card = await gm.slash("roll", character="Rankin", attribute="cunning")
    assert card.private and "1 hit" in card.text and "Unstable" not in card.text
    sheet = await gm.slash("sheet", character="Rankin")
    builder = await gm.tap("Roll", on=sheet)
    world.dice.script(*hits(1, of=3))
    assert (await gm.tap("Roll 3 dice", on=builder)).private
    await gm.submit(await gm.tap("🔒 GM notes", on=sheet), {"GM notes": "A spy"})
    assert (await sheets(world))["Rankin"].gm_notes == "A spy"
    assert "A spy" not in (await gm.slash("sheet", character="Rankin")).text
    assert not (await kim.press(sheet.custom_id("🔒 GM notes"))).modal
    assert "Rankin" not in world.transcript()
    await gm.slash("table gm", remove=gm)
    await gm.slash("table gm", add=world.roles(world.guild, manager=True)[1])
    assert b"A spy" in (await gm.slash("privacy export")).files["my-data.json"]


async def test_a_breed_brings_its_weight_and_a_crew_is_suggested(world, table):
    kim, wes = table
    await wes.slash("character edit")
    saved = await wes.submit(await wes.tap("Breed"), {"Breed: or": "Longwing"})
    assert "**Breed:** Longwing · **Weight class:** Middle" in saved.text
    await kim.slash("character edit")
    await kim.submit(await kim.tap("Rank and crew"), {"Rank": "Ensign", "Crew of: or": "Wren"})
    assert "**Rank:** Ensign · **Crew of:** Wren" in (await kim.slash("sheet")).text


async def test_invoking_closes_when_that_character_next_rolls(world, table):
    kim, wes = table
    world.dice.script(*hits(0, of=3), *hits(2, of=2), *hits(2, of=3))
    await kim.slash("roll", skill="guile")
    await wes.slash("roll", skill="guile")
    assert "Invoke" in world.transcript()
    second = await kim.slash("roll", skill="guile")
    assert "Invoke" not in world.transcript().split("Wren")[0]
    builder = await kim.slash("roll", skill="propriety")
    await wes.slash("roll")
    assert "Triumphant" in (await kim.choose("The Corps", on=second)).text

    world.dice.script(*hits(0, of=3), *hits(2, of=4))
    third = await kim.slash("roll", skill="guile")
    await world.restart()
    await kim.tap("Roll 4 dice", on=builder)
    assert not third.now.menus
    (menu,) = (part for part in third.message.components if part.get("options"))
    late = await kim.press(menu["custom_id"], on=third, values=[menu["options"][0]["value"]])
    assert "too late" in late.text
    assert (await sheets(world))["Kit"].devotions[0].marked == 1


async def test_a_blocks_target_and_a_competitions_starter_are_pinged_for_their_move(world, table):
    kim, wes = table
    world.dice.script(*hits(2, of=3))
    assert not (await kim.slash("opposed block", target="Wren", skill="guile")).pings
    await kim.tap("Stand")
    assert world.messages()[-1].pings == [wes.id]

    world.dice.script(*hits(0, of=3), *hits(0, of=2))
    card = await kim.slash("opposed competition", opponent="Wren", skill="guile")
    await wes.tap("Roll 2 dice", on=card)
    assert world.messages()[-1].pings == [kim.id]
