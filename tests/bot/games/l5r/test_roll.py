"""/l5r roll and /l5r odds through the real cogs."""

from tests.support.example_intrigue import faces, sheet
from tests.support.party import give, sheets


async def samurai(world, name="Ayame", **numbers):
    player = world.member(f"{name}’s player")
    await give(world, player, sheet(name, **numbers))
    return player


async def test_a_check_from_a_sheet(world):
    ayame = await samurai(world, courtesy=2, strife=8)
    world.dice.script(*faces("ST OT -", "ET O"))
    card = await ayame.slash("l5r roll", ring="air", skill="courtesy", tn=2, void_point=True)
    assert not card.private and "Keep 3 → 2 🎯 · 1 🔷 · 2 ⚡" in card.buttons
    assert "That choice is for **Ayame**" in (await world.member("Kit").tap("Keep")).text
    assert "Only 3 dice" in (await ayame.tap("d6 blank")).text
    world.dice.script(*faces(skill="S"))
    await ayame.tap("Keep")
    await ayame.tap("Keep")
    done = await ayame.tap("🔷 Remove 1 strife")
    assert "Success, with 1 bonus success" in done.text and "**Compromised!**" in done.text
    after = (await sheets(world))["Ayame"]
    assert (after.strife, after.void_points) == (9, 0)
    await ayame.tap("Unmask")
    assert (await sheets(world))["Ayame"].strife == 0
    assert "Courtesy (Air) · TN 2" in (await ayame.slash("history")).text
    refused = await ayame.slash("l5r roll", ring="air", void_point=True)
    assert refused.private and "**Ayame** has no Void point" in refused.text


async def test_bare_numbers_work_in_a_dm_and_sheets_do_not(world):
    kit = world.member("Kit")
    kit.channel = kit.dm
    world.dice.script(*faces("S -", "ST"))
    await kit.slash("l5r roll", ring_dice=2, skill_dice=1)
    assert "2 successes" in (await kit.tap("Keep 2")).text
    assert "Failure" in (await kit.submit(await kit.tap("Enter the TN"), {"tn": 3})).text
    assert "needs a server" in (await kit.slash("l5r create", name="Kit")).text
    assert (
        "65.5% to reach TN 3" in (await kit.slash("l5r odds", ring_dice=3, skill_dice=2, tn=3)).text
    )


async def test_the_largest_pool_fits_on_a_card(world):
    kit = world.member("Kit")
    world.dice.script(*[5] * 11, *[8] * 14)
    card = await kit.slash("l5r roll", ring_dice=10, skill_dice=10, skilled_help=4, void_point=True)
    assert len(card.message.menus["Pick dice…"]) == 25
    await kit.choose("0", "24", menu="Pick dice")
    assert "## 🎲 2 successes" in (await kit.tap("Keep 2")).text


async def test_a_pool_is_built_by_taps_and_another_player_assists(world):
    ayame, goro = await samurai(world, courtesy=1), await samurai(world, "Goro", courtesy=1)
    assert (await ayame.slash("l5r roll")).private
    await ayame.choose("2", menu="TN")
    await ayame.tap("Ask for help")
    await goro.tap("Help")
    assert "2 ring + 2 skill dice, keep 3" in world.transcript(world.channel)
    world.dice.script(*faces("ST -", "S -"))
    await ayame.tap("Roll")
    await ayame.tap("Keep 2")
    await goro.tap("Take 1 strife")
    assert {name: s.strife for name, s in (await sheets(world)).items()} == {"Ayame": 0, "Goro": 1}


async def test_an_npcs_check_is_private_and_a_public_one_hides_its_strife(world):
    await give(world, world.gm, sheet("Ren", npc=True, strife=7))
    world.dice.script(*faces("- -  - -  ST ST"))
    card = await world.gm.slash("l5r roll", ring="air", character="Ren")
    assert card.private and any("Reveal" in label for label in card.buttons)
    await world.gm.slash("sheet", character="Ren")
    await world.gm.tap("Roll")
    await world.gm.tap("Roll")
    assert not world.messages(world.channel)

    await world.gm.slash("l5r roll", ring="air", character="Ren", tn=2, visibility="public")
    card = await world.gm.tap("Keep")
    assert "Success" in card.text and "composure" not in card.text and card.buttons == ["?"]
    assert (await sheets(world))["Ren"].strife == 9


async def test_a_technique_is_written_rolled_with_bonus_dice_and_removed(world):
    ayame = await samurai(world, games=1)
    await ayame.slash("l5r edit")
    check = {"name": "Lingering Cup", "skill": "games", "ring": "water", "tn": "TN 2"}
    await ayame.submit(await ayame.tap("Add a technique"), check)
    effect = {
        "effect": "They stay for more tea",
        "spends": "２： They are 【Flustered】\n🔷 A smile",
    }
    await ayame.submit(await ayame.choose("Lingering Cup", menu="Write a technique"), effect)
    shown = (await ayame.tap("Done")).text
    assert "Scheme · Games · Water · TN 2" in shown and "🔷×2 They are" in shown
    assert (await sheets(world))["Ayame"].techniques[0].spends[0].condition == "Flustered"

    assert len(await ayame.autocomplete("l5r roll", "technique", "cup")) == 1
    world.dice.script(*faces("- - -", "SO SO -"))
    card = await ayame.slash("l5r roll", technique="lingering", bonus_ring=1, bonus_skill=2)
    assert (
        "Lingering Cup · Games (Water) · TN 2" in card.text and "3 skill dice, keep 2" in card.text
    )
    assert "They stay for more tea" in (await ayame.tap("Keep 2")).text
    assert "spends 2 opportunity: They are" in (await ayame.tap("🔷×2")).text
    assert "Lingering Cup" in (await ayame.slash("l5r roll", technique="Open Fan")).text
    too_many = await ayame.slash(
        "l5r roll", ring_dice=10, skill_dice=10, bonus_ring=5, bonus_skill=1
    )
    assert too_many.private and "26 dice" in too_many.text

    await ayame.slash("l5r roll")
    await ayame.choose("Lingering Cup", menu="Use a technique")
    built = await ayame.submit(await ayame.tap("Bonus dice"), {"skills": "1"})
    assert "2 ring + 2 skill dice, keep 2" in built.text and "78%" in built.text

    await ayame.slash("l5r edit")
    await ayame.submit(await ayame.choose("Lingering Cup", menu="Change or remove"), {"name": ""})
    assert not (await sheets(world))["Ayame"].techniques
