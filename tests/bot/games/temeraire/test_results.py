"""What a result brings: the Adept's cap, the blocker's and the helper's rolls, and reactions."""

import pytest
from msgspec.structs import replace

from tests.support.crew import CAST, Crew
from tests.support.dice import hits
from tests.support.party import give, sheets

ASKED = "How does it show?"


@pytest.fixture
async def crew(world):
    return await Crew(world).muster()


async def test_the_guarantee_rules_out_a_triumph_unless_the_table_lifts_the_cap(world, crew):
    world.dice.script(5, 6, 6)
    card = await crew.harrow.slash("roll", skill="force", guarantee=True)
    assert "Success" in card.text and "Triumph" not in card.text
    assert "(changed)" not in (await crew.gm.slash("table house-rules")).text
    assert "**adept-cap** (changed)" in (await crew.gm.choose("adept-cap")).text
    world.dice.script(5, 6, 6)
    assert "Triumph" in (await crew.harrow.slash("roll", skill="force", guarantee=True)).text


@pytest.mark.parametrize(("count", "button"), [(3, "Benefit"), (0, "Consequence")])
async def test_a_blockers_triumph_or_defeat_is_the_gms_to_follow(world, crew, count, button):
    world.dice.script(*hits(count, of=3))
    card = await crew.kit.slash("opposed block", skill="force", target="Wren")
    form = await crew.gm.tap(f"{button} (GM) · Kit", on=card)
    await crew.gm.submit(form, {"text": "The deck tilts"})
    assert "The deck tilts" in card.now.text


async def set_up(world, helper, count):
    await helper.tap("Roll to set it up")
    world.dice.script(*hits(count, of=3))
    await helper.tap("Roll 3 dice · Vesperia")


async def test_a_helpers_roll_shows_on_a_call(world, crew):
    card = await crew.gm.slash("call", skill="guile", who="Kit")
    await crew.vesperia.tap("Help")
    await set_up(world, crew.vesperia, 3)
    assert "**Vesperia** sets things up: Triumphant Success" in card.now.text
    assert "Benefit (GM) · Vesperia" in card.now.buttons
    world.dice.script(*hits(2, of=4))
    await crew.kit.tap("Roll", on=card)
    assert "sets things up" in card.now.text and "3 hits" in card.now.text


async def test_a_helpers_cost_is_settled_though_the_roller_did_not_wait(world, crew):
    await crew.kit.slash("roll")
    await crew.kit.choose("Guile")
    await crew.kit.tap("Ask for help")
    await crew.vesperia.tap("Help")
    await set_up(world, crew.vesperia, 1)
    world.dice.script(*hits(2, of=3))
    card = await crew.kit.tap("Roll 3 dice")
    world.dice.script(6)
    await crew.vesperia.choose("2 Stress")
    assert "Triumphant Success" in card.now.text and "groundwork" in card.now.text
    assert (await sheets(world))["Vesperia"].dangers["stress"].boxes == 2


async def test_a_risen_stress_level_asks_for_a_reaction(world, crew):
    kit = crew.kit
    assert ASKED not in (await kit.slash("danger mark", danger="stress", boxes=3)).text
    assert ASKED not in (await kit.slash("danger mark", danger="wounds", levels=1)).text
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    await kit.choose("2 Stress")
    assert ASKED in card.now.text
    assert ASKED in (await kit.slash("danger mark", danger="stress", boxes=3)).text
    assert ASKED not in (await kit.slash("danger clear", danger="stress", levels=1)).text


async def test_marking_a_sheet_keeps_its_portrait(world):
    ida, address = world.member("Ida"), "https://example.org/kit.png"
    await give(world, ida, replace(CAST[2], portrait=address))
    await ida.slash("sheet")
    await ida.submit(await ida.tap("Mark"), {"danger": "Wounds"})
    card = world.messages(world.channel, ida)[0]
    assert "■□□□" in card.text and address in str(card.components)
