"""A GM's call for a roll, in both games."""

from types import SimpleNamespace

import pytest

from rules.l5r.sheet import Sheet as Samurai
from rules.l5r.terms import Ring, Skill
from rules.temeraire.sheet import Sheet
from tests.support.crew import THREES, VAN, new_clock, screen
from tests.support.dice import hits
from tests.support.party import give, sheets


async def test_a_clock_follows_invoking_a_ruling_and_a_refused_cost(world, crew):
    gm, kit, wren = crew.gm, crew.kit, crew.wren
    await gm.slash("party")
    await new_clock(gm, size="4")
    assert await gm.autocomplete("call", "who", "cre") == ["Vesperia’s crew", "Vesperia and crew"]
    card = await gm.slash("call", skill="guile", who="vesperia's crew", clock="french van")
    assert set(card.pings) == {crew.harrow.id, kit.id, wren.id}
    assert "was asked of" in (await crew.vesperia.tap("Roll")).text

    world.dice.script(*hits(2, of=3))
    assert (await wren.tap("Roll")).updated
    await world.restart()
    await wren.tap("My roll…")
    await wren.choose("The Corps")
    assert "3/4" in card.now.text and "3/4" in screen(world).text
    assert card.now.buttons == ["Roll", "My roll…", "Help", "GM…", "Benefit (GM) · Wren"]

    world.dice.script(*hits(1, of=3))
    await kit.tap("Roll", on=card)
    assert "4/4" in screen(world).text
    assert "Only a GM" in (await kit.tap("GM…")).text
    await gm.tap("GM…")
    await gm.choose("Kit", menu="Open the roll")
    await gm.choose("2 Stress", menu="Name a cost")
    assert world.messages()[-1].pings == [kit.id]
    await kit.tap("My roll…")
    await kit.tap("Refuse")
    assert "3/4" in screen(world).text and "Consequence (GM) · Kit" in card.now.buttons

    await gm.tap("GM…")
    await gm.choose("Wren", menu="Open the roll")
    await gm.tap("Formidable")
    assert "2/4" in card.now.text
    stale = card.now.custom_id("Roll")
    await gm.tap("‹ The whole call")
    await gm.tap("Close the call")
    assert "**Harrow** did not roll" in card.now.text and "Roll" not in card.now.buttons
    assert "did not roll" in (await crew.harrow.press(stale, on=card)).text
    history = (await kit.slash("history")).text.replace("*", "")
    assert "Called: Guile · ❌ Kit · Defeat" in history and "✅ Wren · Success" in history

    await gm.tap("Reopen")
    world.dice.script(*hits(2, of=3))
    await crew.harrow.tap("Roll")
    assert "4/4" in screen(world).text and "Harrow" not in (await kit.slash("undo")).text
    await crew.harrow.slash("undo")
    await crew.harrow.tap("Undo")
    assert "2/4" in screen(world).text and "**Harrow** · 3 dice" in card.now.text
    for _ in ("Kit’s roll", "Wren’s invocation", "Wren’s roll", "the call"):
        await gm.tap("Undo", on=await gm.slash("undo"))
    assert "0/4" in screen(world).text and not card.now.buttons
    assert (await sheets(world))["Wren"].devotions[0].marked == 0


async def test_who_may_call_whom(world, crew):
    gm = crew.gm
    await give(world, gm, Sheet(name="Lien", npc=True))
    assert "Only a GM" in (await crew.kit.slash("call")).text
    assert "is an NPC" in (await gm.slash("call", who="Lien")).text
    assert "No clock here" in (await gm.slash("call", clock="van")).text
    assert "Nobody plays" in (await gm.slash("l5r call")).text

    card = await gm.slash("call", who="Kit", formidable=True)
    await crew.wren.tap("Help")
    await crew.wren.tap("Pitch in")
    panel = await crew.kit.tap("Roll")
    assert panel.private and "Favorable" in panel.text.title() and "Formidable" not in panel.buttons
    await crew.kit.choose("Guile", menu="Skill")
    world.dice.script(*hits(3, of=4))
    await crew.kit.tap("Roll 4 dice")
    assert "**Kit** · Success" in card.now.text and "Guile" in card.now.text


@pytest.mark.parametrize("visibility", ["private", "gm"])
async def test_secret_results_and_a_hidden_clock_reach_nobody_else(world, crew, visibility):
    gm, kit, wren = crew.gm, crew.kit, crew.wren
    await gm.slash("party")
    await new_clock(gm, "The ambush", seen="Only GMs")
    await new_clock(gm)
    assert "give these hits away" in (await gm.slash("call", clock=VAN, visibility=visibility)).text
    assert not await kit.autocomplete("call", "clock")
    drawn = screen(world).raw.components
    assert (await gm.slash("call", skill="guile", clock="ambush", visibility=visibility)).private
    card = world.messages()[-1]
    world.dice.script(*hits(1, of=3))
    await kit.tap("Roll", on=card)
    own = await kit.tap("My roll…")
    assert ("Unstable" in own.text) == (visibility == "private")
    await wren.press(card.custom_id("My roll…"), on=card, values=[await seat_of(gm, "Kit")])
    await gm.tap("GM…")
    panel = await gm.choose("Kit", menu="Open the roll")
    assert "The ambush** ■□□□□□ 1/6" in panel.text
    await gm.tap("Waive")
    seen = world.transcript(viewer=wren) + (await wren.slash("history")).text
    seen += str((await wren.slash("privacy export")).files)
    assert "has rolled" in seen and not any(s in seen for s in ("Unstable", "waives", "ambush"))
    assert "ambush" not in world.transcript(viewer=kit) and screen(world).raw.components is drawn
    await gm.tap("‹ The whole call")
    await gm.tap("Reveal")
    assert "waives" in card.now.text and "ambush" not in card.now.text


async def seat_of(user, name):
    return (await user.autocomplete("call", "who", name))[0].value


async def test_an_l5r_call_keeps_its_tn_hidden(world):
    gm, aki, ben = world.gm, world.member("Aki"), world.member("Ben")
    rings = dict.fromkeys(Ring, 1) | {Ring.AIR: 2, Ring.VOID: 2}
    for user, name in (aki, "Doji"), (ben, "Hida"):
        await give(world, user, Samurai(name=name, rings=rings, skills={Skill.COURTESY: 1}))
    await gm.slash("table gm", add=gm)
    await gm.slash("party")
    await new_clock(gm)
    made = await gm.slash("l5r call", skill="courtesy", tn=1, hidden_tn=True, clock=VAN)
    card = world.messages()[-1]
    assert made.private and "TN 1" in made.text and set(card.pings) == {aki.id, ben.id}
    assert not any("TN" in menu for menu in (await aki.tap("My roll…")).message.menus)

    world.dice.script(5, 5, 6)
    await aki.tap("Roll", on=card)
    await aki.tap("Keep")
    world.dice.script(1, 1, 1)
    await gm.tap("GM…")
    await gm.tap("Roll for Hida")
    assert "**Doji** · Success\n" in card.now.text and "**Hida** · Failure" in card.now.text
    assert "2/6" in screen(world).text and "Void 2/2" in screen(world).text
    assert {sheet.void_points for sheet in (await sheets(world)).values()} == {2}
    seen = world.transcript() + str((await aki.slash("privacy export")).files)
    assert "hidden TN" in seen and "TN 1" not in seen and "bonus" not in card.now.text


async def test_a_whole_party_taps_at_once_on_one_card(world, monkeypatch):
    players = [world.member(f"Player {n}") for n in range(12)]
    for n, player in enumerate(players):
        await give(world, player, Sheet(name=f"Midwingman {n}", attributes=THREES))
    await world.gm.slash("table gm", add=world.gm)
    await world.gm.slash("party")
    await new_clock(world.gm, size="20")
    form = await world.gm.tap("Call a roll")
    card = await world.gm.submit(form, {"Skill": "Force", "A clock": VAN})
    with monkeypatch.context() as patched:
        # On PostgreSQL these writes collide and roll again, so their dice cannot be scripted.
        patched.setattr(world.app, "dice", SimpleNamespace(roll=lambda sides: 6))
        await world.together(*(player.tap("Roll", on=card) for player in players[:6]))
    world.dice.script(*hits(0, of=3) * 6)
    await world.gm.tap("GM…")
    await world.gm.tap("Roll for the other 6")
    text = card.now.text
    assert (text.count("Triumphant"), text.count("Defeat")) == (6, 6) and "18/20" in text
    assert len(card.now.buttons) == 5 and not card.now.menus
