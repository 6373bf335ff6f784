"""/r asks about words that could change a roll, and ? explains the roll that was made."""

import pytest

from tests.support.dice import hits


@pytest.fixture
async def lucy(world):
    lucy = world.member("Lucy")
    await lucy.slash("character create", name="Lucy", cunning=2)
    await lucy.slash("resource add", name="Prize money", uses=2)
    return lucy


@pytest.mark.parametrize("line", ["guile secret", "guile privately past the sentry"])
async def test_a_secret_roll_is_offered_in_secret(world, lucy, line):
    asked, before = await lucy.slash("r", text=line), world.transcript(world.channel)
    assert asked.private and asked.buttons == ["Only I see it", "Roll"]
    world.dice.script(6, 6)
    rolled = await lucy.tap("Only I see it")
    assert rolled.private and "Success" in rolled.text and "Reveal" in rolled.buttons
    assert world.transcript(world.channel) == before


@pytest.mark.parametrize(
    ("typed", "likely"), [("+1 hit", "master"), ("-1 hit", "formidable"), ("+1ヒット", "master")]
)
async def test_a_hit_is_never_taken_for_a_die(lucy, typed, likely):
    asked = await lucy.slash("r", text=f"guile {typed}")
    assert asked.private and f"guile {likely}" in asked.text and len(asked.buttons) == 2


async def test_a_resource_named_in_the_line_is_spent_if_the_player_says_so(world, lucy):
    assert (await lucy.slash("r", text="guile prize money")).buttons[0] == "Use it (+1 die)"
    world.dice.script(*hits(2, of=3))
    assert "Prize money +1" in (await lucy.tap("Use it")).text
    assert "Prize money · 1 use" in (await lucy.slash("sheet")).text
    world.dice.script(*hits(2, of=2))
    assert "Success" in (await lucy.slash("r", text="guile # prize money")).text


async def test_anyone_can_ask_how_a_roll_was_made(world, lucy):
    world.dice.script(*hits(3, of=3))
    card = await lucy.slash("r", text="guile asset formidable")
    why = await world.member("Aoi").tap("?", on=card)
    assert why.private and "**Cunning** gives 2 dice" in why.text
    assert "**asset** adds a die" in why.text and "one hit is lost" in why.text
    assert "**Success:** it is done" in why.text


async def test_the_explanation_follows_the_result_as_it_is_now(world, lucy):
    world.dice.script(*hits(1, of=2))
    card = await lucy.slash("r", text="guile")
    assert "?" not in card.buttons
    await lucy.tap("⋯", on=card)
    assert "hangs on a cost" in (await lucy.tap("?")).text
    await lucy.tap("Refuse", on=card)
    assert "**Defeat:** it was an Unstable" in (await lucy.tap("?", on=card.now)).text


async def test_a_hidden_roll_is_explained_to_nobody_else(world, lucy):
    await world.gm.slash("table gm", add=world.gm)
    world.dice.script(6, 6)
    card = await lucy.slash("roll", skill="guile", visibility="gm")
    why = (await world.gm.tap("View", on=card)).custom_id("?")
    assert "Success" not in (await lucy.press(why, on=card)).text


async def test_a_check_is_explained(world, lucy):
    world.dice.script(5, 5)
    await lucy.slash("l5r roll", ring_dice=2, tn=1)
    assert "2 ring and 0 skill dice" in (await lucy.tap("?")).text


async def test_an_opposed_pools_panel_is_named_and_stays_open(world, lucy):
    sam = world.member("Sam")
    await sam.slash("character create", name="Sam", cunning=2)
    card = await lucy.slash("opposed competition", opponent="Sam")
    assert {"Change pool… · Lucy", "Change pool… · Sam"} <= set(card.buttons)
    panel = await sam.tap("Change pool… · Sam")
    assert "✓ Favorable" in (await sam.tap("Favorable", on=panel)).buttons
    assert "favorable +1" in card.now.text
