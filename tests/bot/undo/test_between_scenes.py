"""/undo and /history between scenes, in both games."""

import re

from rules.l5r.sheet import Sheet as Samurai
from rules.temeraire.sheet import Sheet, Track
from rules.temeraire.terms import Danger
from tests.support.crew import new_clock, screen
from tests.support.dice import hits
from tests.support.party import Party, give, sheets
from tests.support.stored import holding


async def undo(user, label="Undo"):
    return await user.tap(label, on=await user.slash("undo"))


async def test_a_roll_goes_with_all_that_it_spent_and_marked(world, crew):
    gm, kit = crew.gm, crew.kit
    await kit.slash("resource add", name="Rum", uses=2)
    before = await sheets(world)
    world.dice.script(*hits(1, of=4))
    card = await kit.slash("roll", skill="guile", resource="rum")
    await gm.tap("GM: name the cost")
    await gm.choose("2 Stress", menu="Name a cost")
    await kit.tap("Accept", on=card)
    assert "nothing here" in (await crew.wren.slash("undo")).text
    await world.restart()

    await undo(kit)
    assert (await sheets(world))["Kit"].dangers == before["Kit"].dangers
    await kit.tap("Accept", on=card)
    offered = await kit.choose("Success", menu="Something else", on=await kit.slash("undo"))
    assert offered.private and "Rum ×1 → ×2" in offered.text and "Stress" in offered.text
    again = offered.custom_id("Undo")
    await kit.tap("Undo", on=offered)
    assert await sheets(world) == before
    assert f"{kit.mention} undid" in world.messages()[-1].text
    assert "Undone" in card.now.text and not card.now.buttons
    assert "nothing was undone" in (await kit.press(again, on=offered)).text
    history = (await crew.wren.slash("history", character="Kit")).text
    assert "Recent rolls" not in history and history.count("(undone)") == 3

    world.dice.script(*hits(3, of=3))
    card = await kit.slash("roll", skill="guile")
    await gm.submit(await gm.tap("Benefit"), {"A resource": "A map"})
    assert "only a GM" in (await kit.slash("undo")).text
    await undo(gm)
    await undo(gm)
    assert await sheets(world) == before and "Undone" in card.now.text


async def test_a_call_goes_a_roll_at_a_time_and_empties_its_clock(world, crew):
    gm = crew.gm
    await gm.slash("party")
    await new_clock(gm)
    card = await gm.slash("call", skill="guile", clock="van")
    for player in (crew.kit, crew.wren):
        world.dice.script(*hits(2, of=3))
        await player.tap("Roll", on=card)
    await undo(crew.wren)
    assert "2/6" in screen(world).text and card.now.text.count("Success") == 1
    assert all(said in world.messages()[-1].text for said in ("**Wren**", "Success"))
    await undo(gm)
    assert "0/6" in screen(world).text and "nothing here" in (await crew.kit.slash("undo")).text
    await undo(gm)
    assert "Undone: the call for Guile" in card.now.text


async def test_a_gift_is_taken_back_whole_unless_it_has_been_used(world, crew):
    gm, kit, wren = crew.gm, crew.kit, crew.wren
    await kit.slash("resource add", name="Rum", temporary=True)
    before = await sheets(world)
    await kit.slash("resource give", name="rum", to="Wren")
    await undo(kit)
    assert await sheets(world) == before

    await kit.slash("resource give", name="rum", to="Wren")
    await wren.slash("resource spend", name="rum", channel=world.add_thread("Aside"))
    refused = await kit.slash("undo")
    assert "stands in the way" in refused.text and not refused.buttons
    assert not (await gm.slash("undo")).buttons


async def test_others_pcs_are_never_changed_in_silence_and_npcs_never_in_public(world, crew):
    gm, kit = crew.gm, crew.kit
    await give(world, gm, Sheet(name="Lien", npc=True))
    await kit.slash("duty add", text="My own")
    await gm.slash("danger mark", danger="Wounds", boxes=2, character="Lien")
    await undo(gm)
    await gm.slash("resource add", name="Poison", character="Lien")
    told = len(world.messages())
    assert not re.search("Lien|My own", world.transcript())

    await gm.slash("duty add", text="The King", character="Kit")
    await gm.slash("danger mark", danger="Wounds", character="Kit")
    world.dice.script(*hits(2, of=4))
    await gm.slash("resource add", name="Rum", character="Kit")
    await gm.slash("roll", skill="guile", character="Kit", resource="rum", visibility="private")
    duty, _, _ = (message.text for message in world.messages()[told:])
    assert "**Kit:** gains Duty “The King”" in duty and f"an edit · by {gm.mention}" in duty
    assert "My own" in (await kit.slash("undo")).text
    await undo(gm)
    assert len(world.messages()[told:]) == 3

    assert "Poison" in (await gm.slash("history")).text
    seen = (await kit.slash("history")).text
    assert "Wounds □□□□ → ■□□□" in seen and "Lien" not in seen
    await gm.slash("character give", character="Lien", member=kit)
    await gm.tap("Give")
    await kit.slash("resource add", name="Jade", character="Lien")
    assert not re.search("Poison|Jade", (await kit.slash("history", character="Lien")).text)

    card = await gm.slash("call", skill="guile", who="Wren", visibility="gm")
    world.dice.script(*hits(3, of=3))
    await crew.wren.tap("Roll", on=card)
    await gm.tap("GM…", on=card)
    await gm.choose("Wren", menu="Open the roll")
    await gm.submit(await gm.tap("Benefit"), {"A resource": "A map"})
    assert "A map" not in world.transcript()
    await gm.slash("character delete", character="Wren")
    await gm.tap("Delete")
    assert f"{gm.mention} deleted **Wren**" in world.messages()[-1].text

    await world.advance(181 * 86_400)
    assert not any(place.startswith("edits") for place in await holding(world.url, "The King"))


async def test_a_samurais_strife_is_undone_in_japanese(world):
    aya = world.member("Aya", locale="ja")
    await give(world, aya, Samurai(name="Ayame"))
    await aya.slash("l5r strife", amount=3)
    assert "葛藤 0 → 3" in (await aya.slash("history")).text
    await undo(aya, "巻き戻す")
    assert (await sheets(world))["Ayame"].strife == 0
    assert "葛藤 3 → 0" in world.messages()[-1].text


async def test_in_a_scene_it_is_the_scenes_undo_unless_something_later_was_marked(world):
    party = await Party(world, ["August", "Constance", "Julia"]).write_sheets()
    await (await party.open()).begin()
    assert "only your own last step" in (await party.Julia.slash("undo")).text
    await party.August.tap("Watch")
    await undo(party.August, "Take back")
    await party.August.tap("Watch")
    await party.Julia.slash("danger mark", danger="Wounds")
    await undo(party.Julia)
    assert (await sheets(world))["Julia"].dangers[Danger.WOUNDS] == Track()
    await undo(party.gm)
    assert "The GM undid a step" in party.story
