"""/roll: the whole challenge roll, from a sheet or from bare dice."""

import pytest
from msgspec.structs import replace

from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Rank, Skill
from tests.support.dice import hits
from tests.support.party import give, sheets

KIT = Sheet(
    name="Kit",
    attributes=dict(zip(Attribute, (0, 2, 3, 1), strict=True)),
    skills={Skill.GUILE: Rank.TRAINED, Skill.PROPRIETY: Rank.ADEPT, Skill.DIRECTION: Rank.MASTER},
    resources=(Resource("Purse", 1), Resource("Rumour", 1, temporary=True)),
    equipment=("Sabre",),
)


@pytest.fixture
async def kit(world):
    player = world.member("Kim")
    await give(world, player, KIT)
    return player


async def name_gm(world):
    await world.gm.slash("table gm", add=world.gm)
    return world.gm


@pytest.mark.parametrize(
    ("count", "result"),
    [(0, "Defeat"), (1, "Unstable Result"), (2, "Success"), (3, "Triumphant Success")],
)
async def test_the_card_leads_with_the_result(world, count, result):
    world.dice.script(*hits(count, of=4))
    card = await world.member("Ida").slash("roll", dice=4)
    assert card.text.splitlines()[0].split(" ", 2)[2] == result
    assert not card.private and not card.pings


async def test_every_die_is_accounted_for(world, kit):
    world.dice.script(6, 5, 4, 3, 2, 1)
    card = await kit.slash("roll", skill="Guile", favorable=True, asset=True, modifier=1)
    assert "Cunning 2 · Guile (Trained) +1 · favorable +1 · asset +1 · modifier +1" in card.text
    assert "**6✓** **5✓** 4 3 2 1" in card.text


async def test_a_skill_can_roll_with_another_attribute(world, kit):
    world.dice.script(*hits(2, of=4))
    card = await kit.slash("roll", skill="guile", attribute="manners")
    assert "Manners 3 · Guile (Trained) +1" in card.text


async def test_no_dice_keeps_the_lower_of_two(world, kit):
    world.dice.script(6, 4)
    card = await kit.slash("roll", skill="force")
    assert "Defeat" in card.text and "4 ~~6~~" in card.text


async def test_an_adept_is_asked_first_and_shown_the_odds(world, kit):
    card = await kit.slash("roll", skill="propriety")
    assert "Defeat 20%" in card.text and "Defeat 0%" in card.text
    world.dice.script(1, 1, 1)
    card = await kit.tap("Guarantee a hit (3 dice)")
    assert card.updated and "Unstable Result" in card.text


async def test_an_adepts_standing_preference_is_not_asked(world):
    player = world.member("Kim")
    await give(world, player, replace(KIT, guarantee=False))
    world.dice.script(*hits(2, of=4))
    assert "Success" in (await player.slash("roll", skill="propriety")).text


async def test_an_adept_is_warned_that_formidable_cancels_the_guarantee(kit):
    card = await kit.slash("roll", skill="propriety", formidable=True)
    assert "cancels the guaranteed hit" in card.text


@pytest.mark.parametrize(("formidable", "result"), [(False, "Unstable"), (True, "Defeat")])
async def test_formidable_cancels_a_masters_hit(world, kit, formidable, result):
    world.dice.script(1)
    card = await kit.slash("roll", skill="direction", formidable=formidable)
    assert result in card.text.splitlines()[0]


async def test_a_resource_is_the_asset_die_and_is_spent_whatever_happens(world, kit):
    world.dice.script(*hits(0, of=4), *hits(0, of=4))
    await kit.slash("roll", skill="guile", resource="purse", asset=True)
    await kit.slash("roll", skill="guile", resource="Rumour · 1 left")
    assert (await sheets(world))["Kit"].resources == (Resource("Purse", 0),)
    refused = await kit.slash("roll", skill="guile", resource="Purse")
    assert refused.private and "no uses left" in refused.text


async def test_accepting_a_cost_marks_the_sheet(world, kit):
    world.dice.script(*hits(1, of=3))
    await kit.slash("roll", skill="guile")
    await world.restart()
    card = await kit.choose("2 Stress")
    assert "Success (Unstable Result)" in card.text and "**1 hit**" in card.text
    assert (await sheets(world))["Kit"].dangers[Danger.STRESS] == Track(0, 2)


async def test_a_cost_can_be_a_resource_and_nothing_is_invoked_once_it_is_paid(world):
    player = world.member("Kim")
    await give(world, player, replace(KIT, devotions=(Devotion(DevotionKind.DUTY, "The Corps"),)))
    world.dice.script(*hits(1, of=3))
    card = await player.slash("roll", skill="guile")
    assert card.buttons == ["Refuse (Defeat)", "Invoke ⋯", "GM: name the cost"]
    assert "The Corps" not in card.options and "The Corps" in (await player.tap("Invoke")).options
    paid = await player.choose("a use of Purse", on=card)
    assert not paid.options and "Invoke ⋯" not in paid.buttons
    assert (await sheets(world))["Kit"].resources[0] == Resource("Purse", 0)


async def test_refusing_a_cost_is_a_defeat(world, kit):
    world.dice.script(*hits(1, of=3))
    await kit.slash("roll", skill="guile")
    assert "Defeat (Unstable Result)" in (await kit.tap("Refuse")).text
    assert (await sheets(world))["Kit"] == KIT


async def test_the_gm_names_a_cost_and_the_player_answers_on_the_card(world, kit):
    gm = await name_gm(world)
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    assert "Only a GM" in (await kit.tap("GM: name the cost")).text
    panel = await gm.tap("GM: name the cost")
    form = await gm.tap("Other cost", on=panel)
    await gm.submit(form, {"Danger": "Wounds", "Boxes": "５", "A complication": "a *limp*"})
    assert r"5 Wounds (level 0 → 1), a \*limp\*" in card.now.text
    paid = (await kit.tap("Accept (Success)")).text
    assert "→ ⚠️ **level 1**" in paid and paid.count("level 1") == 1
    assert (await sheets(world))["Kit"].dangers[Danger.WOUNDS] == Track(1, 1)


async def test_full_stress_is_not_offered_as_a_cost(world):
    player = world.member("Kim")
    await give(world, player, replace(KIT, dangers=KIT.dangers | {Danger.STRESS: Track(8, 4)}))
    world.dice.script(*hits(1, of=3))
    card = await player.slash("roll", skill="guile")
    assert {"2 Scandal", "a use of Purse", "Sabre, for a while"} <= set(card.options)
    assert not any("Stress" in option for option in card.options)


async def test_someone_elses_press_changes_nothing(world, kit):
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    refused = await world.member("Ida").tap("Refuse")
    assert refused.private and "That choice is for **Kit**" in refused.text
    assert card.now.text == card.text


async def test_a_cost_pressed_twice_at_once_is_paid_once(world, kit):
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    menu = card.custom_id("Accept a cost")
    replies = await world.together(*(kit.press(menu, on=card, values=["stress-2"]) for _ in "ab"))
    assert sorted(reply.private for reply in replies) == [False, True]
    assert (await sheets(world))["Kit"].dangers[Danger.STRESS] == Track(0, 2)


async def test_each_channel_rolls_its_own_character(world, kit):
    other = world.add_channel()
    await give(world, kit, replace(KIT, name="Wren"), other)
    for channel, name in ((world.channel, "Kit"), (other, "Wren")) * 2:
        world.dice.script(*hits(2, of=3))
        assert f"**{name}**" in (await kit.slash("roll", skill="guile", channel=channel)).text


async def test_names_and_notes_stay_text(world):
    player = world.member("Kim")
    await give(world, player, replace(KIT, name="_Wren_ **Hale**"))
    world.dice.script(*hits(2, of=3))
    card = await player.slash("roll", skill="guile", note="@everyone [x](https://example.com)")
    assert r"\_Wren\_ \*\*Hale\*\*" in card.text
    assert r"\@everyone \[x\](https\://example.com)" in card.text
    assert not card.pings


async def test_bad_input_names_its_cause(world, kit):
    for user, options, cause in (
        (kit, {"skill": "guille"}, "“guille” is not one of these: Agility"),
        (kit, {"skill": "guile", "resource": "purze"}, "They include: Purse"),
        (kit, {"dice": 2, "note": "x" * 501}, "500 characters at most"),
        (world.member("Ida"), {"skill": "guile"}, "You have no character"),
        (world.member("Eli"), {"skill": "guile", "character": "Kit"}, "Only **Kit**’s player"),
    ):
        refused = await user.slash("roll", **options)
        assert refused.private and cause in refused.text


async def test_another_server_sees_nothing_of_this_one(world, kit):
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    kit.channel = world.add_server()
    assert "no character called" in (await kit.slash("roll", dice=1, character="Kit")).text
    assert "no rolls" in (await kit.slash("history")).text
    assert "no longer stored" in (await kit.press(card.custom_id("Refuse"))).text


async def test_a_roll_outlives_its_character(world, kit):
    world.dice.script(*hits(1, of=3))
    card = await kit.slash("roll", skill="guile")
    await kit.slash("character delete", character="Kit")
    await kit.tap("Delete")
    assert "Kit" in (await kit.slash("history")).text
    assert "Kit was deleted" in card.now.text and "Refuse" not in card.now.buttons
    assert (await kit.press(card.custom_id("Refuse"), on=card)).private
