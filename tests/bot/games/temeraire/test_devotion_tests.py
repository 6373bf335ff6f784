"""/duty test and /desire test."""

from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind
from tests.bot.characters.stored import give, sheet_of

DUTY, DESIRE = DevotionKind


async def ann(world, *others, burden=0, npc=False):
    user = world.member("Ann")
    held = (Devotion(DUTY, "Serve", 4, 3), *others)
    sheet = Sheet(name="Ann", npc=npc, devotions=held, burden={DUTY: burden, DESIRE: 0})
    await give(world, user, sheet)
    return user


async def marks(world):
    sheet = await sheet_of(world, "Ann")
    return [devotion.marked for devotion in sheet.devotions], sheet.burden[DUTY]


async def test_each_hit_is_paid_once_across_a_restart(world, lucy):
    user = await ann(
        world,
        Devotion(DESIRE, "Fly", 4),
        Devotion(DESIRE, "Denied", 3, denied=True),
        Devotion(DUTY, "Cramped", 2, 1),
    )
    world.dice.script(5, 4, 6)
    card = await user.slash("duty test", duty="serve")
    assert "2 boxes clear" in card.text and card.options == ["Fly"] and not card.private
    assert await marks(world) == ([1, 0, 0, 1], 0)
    assert (await lucy.tap("Take 1 Duty Burden (0 → 1)", on=card)).private

    burden = card.custom_id("Take 1")
    await world.together(user.press(burden, on=card), user.press(burden, on=card))
    assert await marks(world) == ([1, 0, 0, 1], 1)
    await world.restart()
    await user.choose("Fly", on=card)
    assert await marks(world) == ([1, 2, 0, 1], 1)
    assert not card.now.buttons and "Marks Fly" in card.now.text


async def test_with_no_room_elsewhere_burden_is_taken_unasked(world):
    user = await ann(world, burden=3)
    world.dice.script(6, 6, 6)
    card = await user.slash("duty test", duty="serve")
    assert await marks(world) == ([0], 5)
    assert "Burden is full" in card.text and not card.buttons
    assert "nothing to test" in (await user.slash("duty test", duty="serve")).text


async def test_full_burden_is_no_free_way_out(world):
    user = await ann(world, Devotion(DESIRE, "Fly", 2), Devotion(DESIRE, "Dine", 2), burden=5)
    world.dice.script(6, 6, 1)
    card = await user.slash("duty test", duty="serve")
    assert card.options == ["Fly", "Dine"] and not card.buttons
    await user.choose("Dine")
    assert await marks(world) == ([1, 2, 2], 5)


async def test_a_test_outlives_the_removal_of_its_other_choice(world):
    user = await ann(world, Devotion(DESIRE, "Fly", 2))
    world.dice.script(6, 1, 1)
    card = await user.slash("duty test", duty="serve")
    await user.slash("desire remove", desire="fly")
    assert "no longer on offer" in (await user.choose("Fly", on=card)).text
    await user.tap("Take 1", on=card)
    assert await marks(world) == ([2], 1)


async def test_an_npcs_test_is_private_and_misses_change_nothing(world):
    user = await ann(world, npc=True)
    world.dice.script(1, 2, 4)
    card = await user.slash("duty test", duty="serve", character="Ann")
    assert card.private and "No box clears" in card.text
    assert await marks(world) == ([3], 0)
