"""Helping, opposing, invoking, odds, typed rolls, hidden rolls and the history."""

import pytest
from msgspec.structs import replace

from bot.games.temeraire.service import shorthand
from rules.temeraire.pool import PoolOptions
from rules.temeraire.sheet import Devotion, Resource
from rules.temeraire.terms import Attribute, DevotionKind, Rank, Skill
from tests.bot.games.temeraire.test_roll import KIT
from tests.support.dice import hits
from tests.support.party import give, sheets

WREN = replace(KIT, name="Wren", skills={Skill.GUILE: Rank.MASTER}, resources=(Resource("Key", 2),))


@pytest.fixture
async def table(world):
    kim, wes = world.member("Kim"), world.member("Wes")
    await give(world, kim, KIT)
    await give(world, wes, WREN)
    await world.gm.slash("table gm", add=world.gm)
    return kim, wes


async def posted_pool(kim):
    builder = await kim.slash("roll")
    assert builder.private
    assert "Defeat 30%" in (await kim.choose("Guile")).text
    posted = await kim.tap("Ask for help")
    assert not posted.message.private
    return posted.message


async def test_the_builder_rolls_in_public(world, table):
    kim, _ = table
    await kim.slash("roll")
    await kim.choose("Guile")
    assert "Roll 4 dice" in (await kim.tap("Favorable")).buttons
    world.dice.script(*hits(2, of=4))
    await kim.tap("Roll 4 dice")
    assert "Success" in world.messages()[-1].text
    assert "Success" in (await world.gm.slash("history")).text


async def test_others_lend_a_skill_pitch_in_and_spend_their_own_resource(world, table):
    kim, wes = table
    card = await posted_pool(kim)
    await wes.tap("Help")
    await wes.tap("Lend the skill, as Adept")
    await wes.tap("Help")
    await wes.tap("Pitch in")
    offer = await wes.tap("Help")
    assert not {"Pitch in (+1 die)", "Lend the skill, as Adept"} & set(offer.buttons)
    await wes.choose("Key")
    assert (await sheets(world))["Wren"].resources == (Resource("Key", 1),)
    assert "lent by Wren · favorable +1 · asset +1" in card.now.text
    world.dice.script(*hits(3, of=5))
    rolled = await kim.tap("Roll 5 dice", on=card)
    assert "Triumphant" in rolled.text and "Help" not in rolled.buttons


@pytest.mark.parametrize(("faces", "size"), [((6, 1), 4), ((1, 1), 3)])
async def test_a_roll_to_set_things_up_helps_only_if_it_succeeds(world, table, faces, size):
    kim, wes = table
    card = await posted_pool(kim)
    await wes.tap("Help")
    await wes.tap("Roll to set it up")
    world.dice.script(*faces)
    await wes.tap("Roll 2 dice", on=card)
    assert "**Wren** sets things up" in card.now.text
    assert f"Roll {size} dice" in card.now.buttons


async def test_nobody_helps_themselves_or_spends_anothers_resource(table):
    kim, _ = table
    await posted_pool(kim)
    assert "own roll" in (await kim.tap("Help")).text
    refused = await kim.slash("roll", skill="guile", helper="Wren", resource="Key")
    assert "“Key” is not among" in refused.text


async def test_the_helper_option_lends_the_skill(world, table):
    kim, wes = table
    world.dice.script(*hits(2, of=3))
    card = await kim.slash("roll", skill="guile", helper="wren", guarantee=False)
    assert "Guile (Adept) +1 · lent by Wren" in card.text
    assert (
        "only an Adept or a Master" in (await wes.slash("roll", skill="guile", helper="Kit")).text
    )


async def test_a_competition_pings_the_opponent_who_builds_their_own_pool(world, table):
    kim, wes = table
    world.dice.script(*hits(3, of=3))
    card = await kim.slash("opposed competition", opponent="Wren", skill="guile")
    assert card.pings == [wes.id] and "6✓" not in card.text
    await wes.tap("Change pool")
    await wes.tap("Asset")
    world.dice.script(*hits(0, of=3))
    assert "Kit wins by 2: Success" in (await wes.tap("Roll 3 dice", on=card)).text


async def test_a_block_shrinks_the_targets_pool(world, table):
    kim, wes = table
    world.dice.script(*hits(2, of=3))
    await kim.slash("opposed block", target="Wren", skill="guile")
    card = await wes.choose("Propriety")
    assert "Manners 3 · Propriety (untrained) · blocked −2" in card.text
    world.dice.script(1)
    assert "Defeat" in (await wes.tap("Roll 1 die")).text.splitlines()[0]


async def test_each_devotion_is_invoked_once_from_the_card(world):
    kim = world.member("Kim")
    vows = Devotion(DevotionKind.DUTY, "The Corps", 3), Devotion(DevotionKind.DESIRE, "Glory")
    denied = Devotion(DevotionKind.DUTY, "Home", denied=True)
    await give(world, kim, replace(KIT, devotions=(*vows, denied)))
    world.dice.script(1, 2, 3)
    assert (await kim.slash("roll", skill="guile")).options == ["The Corps", "Glory"]
    card = await kim.choose("The Corps")
    assert "Unstable" in card.text and "The Corps" not in card.options
    world.dice.script(5, 1)
    await kim.tap("Invoke")
    await kim.choose("Glory")
    assert "✅ Success" in card.now.text
    assert [d.marked for d in (await sheets(world))["Kit"].devotions] == [1, 1, 0]


async def test_the_gm_adjusts_a_card_without_rerolling(world, table):
    kim, _ = table
    world.dice.script(*hits(2, of=3))
    card = await kim.slash("roll", skill="guile")
    assert "Only a GM" in (await kim.tap("GM: adjust")).text
    await world.gm.tap("GM: adjust")
    panel = await world.gm.tap("Formidable")
    assert "Unstable" in card.now.text and "The GM adjusted Kit’s roll" in card.now.text
    await world.gm.submit(await world.gm.tap("Dice or hits", on=panel), {"Hits": 3})
    assert "Triumphant" in card.now.text


async def test_a_gm_who_presses_a_players_menu_is_asked_first(world, table):
    kim, _ = table
    world.dice.script(*hits(1, of=3))
    card = await kim.slash("roll", skill="guile")
    assert "Answer for **Kit**?" in (await world.gm.choose("2 Wounds")).text
    await world.gm.tap("Yes: 2 Wounds")
    assert "The GM answered for Kit" in card.now.text and "cost: 2 Wounds → " in card.now.text


async def test_odds_are_bars_and_show_both_of_an_adepts_choices(table):
    kim, _ = table
    card = await kim.slash("odds", dice=3)
    assert card.private and "`████░░░░░░ 44.4%` Unstable" in card.text
    both = await kim.slash("odds", skill="propriety")
    assert "4 dice" in both.text and "3 dice, with one hit guaranteed" in both.text


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("4", PoolOptions(dice=4)),
        ("4d6+1", PoolOptions(dice=4, modifier=1)),
        ("４ｄ６＋１", PoolOptions(dice=4, modifier=1)),
        ("4　+　1", PoolOptions(dice=4, modifier=1)),
        ("4D6 − 1d6", PoolOptions(dice=4, modifier=-1)),
        ("4b6>=5", PoolOptions(dice=4)),
        ("４Ｂ６＞＝５", PoolOptions(dice=4)),
        ("3 dice, adept, guarantee", PoolOptions(dice=3, rank=Rank.ADEPT, guarantee=True)),
        ("Steel + Guile +2", PoolOptions(Skill.GUILE, Attribute.STEEL, modifier=2)),
        ("guile fav asset", PoolOptions(Skill.GUILE, favorable=True, asset=True)),
        ("guile-1 form", PoolOptions(Skill.GUILE, formidable=True, modifier=-1)),
    ],
)
def test_typed_rolls(text, options):
    assert shorthand.read(text).options == options


async def test_r_rolls_what_was_typed(world, table):
    kim, _ = table
    for text in ("４ｄ６＋１", "4　+　1", "guile fav asset ＃ Past the Sentry"):
        world.dice.script(*hits(2, of=5))
        card = await kim.slash("r", text=text)
        assert "Success" in card.text and not world.dice.left
    assert "Past the Sentry" in card.text


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("4d6x+2", "“x” was not understood"),
        ("4b6>=4", "always a hit"),
        ("per", "could be: Performance, Persuasion"),
        ("guile force", "“force” clashes"),
        ("4 4", "“4” clashes"),
        ("21", "from 0 to 20"),
    ],
)
async def test_r_refuses_what_it_does_not_understand(world, text, named):
    refused = await world.member("Ida").slash("r", text=text)
    assert refused.private and named in refused.text


async def test_a_private_roll_is_the_rollers_until_revealed(world, table):
    kim, wes = table
    world.dice.script(*hits(2, of=3))
    card = await kim.slash("roll", skill="guile", visibility="private", note="hush")
    assert card.private and "hush" in (await kim.slash("history")).text
    for other in (wes, world.gm):
        for command, options in (("history", {}), ("history", {"character": "Kit"})):
            await other.slash(command, **options)
        await other.slash("sheet", character="Kit")
        await other.press(card.custom_id("Reveal"))
        assert "hush" not in world.transcript(viewer=other)
    await kim.tap("Reveal")
    assert "hush" in world.transcript()


async def test_a_gm_roll_is_a_stub_that_only_a_gm_can_view(world, table):
    kim, wes = table
    world.dice.script(*hits(1, of=3))
    await kim.slash("roll", skill="guile", visibility="gm", note="hush")
    for player in (kim, wes):
        assert "Only a GM can view" in (await player.tap("View")).text
        await player.slash("history")
    assert "Unstable" in (await world.gm.tap("View")).text
    await world.gm.tap("Waive")
    assert "🔒 **Success" in (await world.gm.slash("history")).text
    for player in (kim, wes):
        seen = world.transcript(viewer=player)
        assert not any(word in seen for word in ("hush", "Unstable", "Success", "6✓"))


async def test_an_adept_chooses_for_a_gm_roll_without_seeing_it(world, table):
    kim, _ = table
    assert (await kim.slash("roll", skill="propriety", visibility="gm")).private
    world.dice.script(*hits(3, of=4))
    await kim.tap("Roll 4 dice")
    assert "6✓" not in world.transcript(viewer=kim)
    assert "Triumphant" in (await world.gm.tap("View")).text


async def test_a_private_roll_that_is_revealed_can_be_adjusted(world, table):
    kim, _ = table
    world.dice.script(*hits(2, of=3))
    await kim.slash("roll", skill="guile", visibility="private")
    card = (await kim.tap("Reveal")).message
    await world.gm.tap("GM: adjust")
    await world.gm.tap("Formidable")
    assert "Unstable" in card.now.text


async def test_rolls_in_a_thread_stay_out_of_the_channels_history(world, table):
    kim, wes = table
    world.dice.script(*hits(2, of=3))
    await kim.slash("roll", skill="guile", note="aside", channel=(thread := world.add_thread()))
    assert "aside" not in (await wes.slash("history")).text
    assert "aside" in (await wes.slash("history", channel=thread)).text


@pytest.mark.parametrize("place", ["dm", "another server"])
async def test_sheetless_rolls_work_away_from_the_bots_servers(world, place):
    ida = world.member("Ida")
    ida.channel = ida.dm if place == "dm" else world.add_server(bot=False)
    world.dice.script(*hits(1, of=3))
    card = await ida.slash("r", text="3")
    assert not any("GM" in label for label in card.buttons)
    assert "Success (Unstable Result)" in (await ida.choose("2 Stress")).text
    assert "29.6%" in (await ida.slash("odds", dice=3)).text
    await ida.slash("roll")
    await ida.choose("5 dice")
    world.dice.script(*hits(3, of=5))
    assert "Triumphant" in (await ida.tap("Roll 5 dice")).text
    assert "needs a server" in (await ida.slash("roll", skill="guile")).text
