"""A battle in a thread, with the table's clocks, undo, preparing, the log and the journal."""

import json
import re

import pytest

from tests.support import more
from tests.support.crew import new_clock, screen
from tests.support.dice import hits
from tests.support.party import sheets
from tests.support.squadron import CONVOY, Squadron, battle
from tests.support.stored import holding

FEW = "Vesperia", "Tully", "Bise"


async def work_on_the_convoy(squadron, count=2):
    await squadron.Tully.tap("Act")
    await squadron.Tully.choose(f"Work on: {CONVOY}")
    squadron.world.dice.script(*hits(count, 3))
    await squadron.Tully.tap("Roll")


async def test_a_battle_plays_to_its_recap_its_log_and_the_journal(world):
    squadron = await battle(world, FEW)
    gm, dragon = world.gm, squadron.Vesperia
    assert "this bot’s own rules" in squadron.story
    await gm.tap("GM: NPCs")
    world.dice.script(*hits(3, 4))
    await gm.tap("Roll")
    await world.restart()
    assert "2 Wounds a hit that gets through" in squadron.last.text
    world.dice.script(*hits(1, 4))
    await dragon.tap("Force")
    assert "**Vesperia** marks 4 Wounds" in squadron.story
    await work_on_the_convoy(squadron)
    await dragon.tap("Act")
    form = await dragon.tap("Say and roll")
    world.dice.script(*hits(4, 4))
    panel = await dragon.submit(form, {"What do you say or do?": "Off my convoy!"})
    assert "Off my convoy!" not in panel.text
    card = squadron.last.text
    assert all(s in card for s in ("attacks **Bise**", "Off my convoy!", "Bise is defeated"))
    await gm.tap("End the battle")
    assert all(s in squadron.story for s in ("**Defeated:** Bise", "What it cost", "■■□□□□□□"))
    files = (await more.log(gm)).files
    assert 'class="ties"' in files["off-dover.html"].decode()
    assert "Off my convoy!" in files["off-dover.md"].decode()
    assert "Off Dover" in (await gm.slash("journal", channel=world.channel)).text


async def test_a_defence_against_a_boarder_is_not_priced_in_wounds(world):
    squadron = await battle(world, ("Vesperia", "Duval"))
    await world.gm.tap("GM: NPCs")
    world.dice.script(*hits(2, 4))
    await world.gm.tap("Roll")
    assert "they are aboard" in squadron.last.text and "Wounds" not in squadron.last.text


async def test_an_objective_is_the_tables_clock_through_a_tick_and_an_undo(world):
    squadron = await battle(world, FEW)
    gm = world.gm
    await work_on_the_convoy(squadron)
    assert "2/8" in screen(world).text
    await gm.tap("Clocks", on=screen(world))
    await gm.tap("+1", channel=world.channel)
    assert f"{CONVOY} ■■■□□□□□" in squadron.board.text
    await gm.tap("Undo", on=await more.undo(gm))
    assert "1/8" in screen(world).text and f"{CONVOY} ■□□□□□□□" in squadron.board.text


async def test_a_new_clock_joins_the_board_and_a_hidden_one_never_shows(world):
    squadron = await battle(world, FEW)
    gm = world.gm
    gm.channel = world.channel
    await new_clock(gm, "The squall", seen="Only GMs")
    await new_clock(gm, "The signal")
    panel = await squadron.Tully.tap("Act")
    assert "The signal" in squadron.board.text and "Work on: The signal" in panel.options
    assert "squall" not in f"{squadron.story} {panel.options}"


async def test_a_panel_whose_target_has_fallen_rolls_at_nobody_else(world):
    squadron = await battle(world, ("Vesperia", "Pica", "Bise", "Tonnerre"))
    stale = await squadron.Pica.tap("Act")
    assert "Attack Bise" in stale.text
    await squadron.Vesperia.tap("Act")
    world.dice.script(*hits(4, 4))
    await squadron.Vesperia.tap("Roll")
    again = await squadron.Pica.tap("Roll", on=stale)
    assert "out of date" in again.text and "Attack Tonnerre" in again.text


async def test_a_prepared_battle_starts_with_its_roles_and_keeps_a_track_hidden(world):
    squadron = await Squadron(world, ("Vesperia", "Duval", "Roche")).muster()
    gm = world.gm
    await gm.slash("battle prepare", name="Off Dover")
    await gm.tap("NPCs")
    await gm.choose("Duval", "Roche", menu="Saved")
    await gm.tap("Back")
    await gm.choose("Duval", menu="What an NPC wants")
    await gm.submit(await gm.tap("Side and place"), {"build": "A heavy dragon"})
    await gm.submit(await gm.tap("Resistance"), {"resistance": "13", "hidden": "Yes"})
    await gm.tap("Back")
    await gm.choose("Roche", menu="What an NPC wants")
    await gm.submit(await gm.tap("Side and place"), {"captain": "Duval"})
    await squadron.open()
    await gm.tap("Begin")
    assert "🐉 **Duval** ⏳\n╰ **Roche** ⏳ (captain) □□" in squadron.board.text
    assert "□" * 13 in (await gm.tap("GM: NPCs")).text
    assert "Only a GM" in (await squadron.Vesperia.tap("GM: sides")).text


async def test_the_battle_goes_on_once_a_defender_is_removed_and_deleted(world):
    squadron = await battle(world, FEW)
    await world.gm.tap("GM: NPCs")
    world.dice.script(*hits(3, 4))
    await world.gm.tap("Roll")
    await world.gm.tap("Remove", on=await more.remove(world.gm, "Vesperia"))
    await squadron.Vesperia.slash("character delete", character="Vesperia")
    await squadron.Vesperia.tap("Delete")
    assert "Vesperia" not in await sheets(world) and "defend against" not in squadron.last.text
    await work_on_the_convoy(squadron)
    assert "Next round" in squadron.last.buttons


async def test_erasure_takes_a_players_words_and_a_clocks_name_out_of_the_story(world):
    squadron = await battle(world, FEW)
    tully, gm = squadron.Tully, world.gm
    await tully.tap("Act")
    form = await tully.tap("Say and roll")
    world.dice.script(*hits(2, 3))
    await tully.submit(form, {"words": "Signal the Indiaman"})
    (export,) = (await tully.slash("privacy export")).files.values()
    assert "Signal the Indiaman" in json.dumps(json.loads(export))
    for person, words in (tully, "Indiaman"), (gm, CONVOY):
        assert words in (await more.log(squadron.Vesperia)).files["off-dover.md"].decode()
        await person.slash("privacy delete")
        await person.tap("Delete")
        files = (await more.log(squadron.Vesperia)).files.values()
        assert not any(words in file.decode() for file in files)


@pytest.mark.parametrize("renamed", [False, True])
async def test_erasure_takes_a_clocks_name_out_of_a_battle_that_another_gm_runs(world, renamed):
    squadron, bea = await Squadron(world, FEW).muster(), world.member("Bea")
    await world.gm.slash("table gm", add=bea)
    await bea.slash("party")
    await new_clock(bea, "The quince barge")
    await (await squadron.open()).add_foes()
    await world.gm.tap("Begin")
    await squadron.Tully.tap("Act")
    await squadron.Tully.choose("Work on: The quince barge")
    world.dice.script(*hits(2, 3))
    await squadron.Tully.tap("Roll")
    if renamed:
        await bea.tap("Clocks", on=screen(world))
        await bea.submit(await bea.choose("The quince barge", menu="Change"), {"name": "The hoy"})
        assert "The hoy" in squadron.board.text
    await bea.tap("Delete everything", on=await bea.slash("privacy delete"))
    assert not await holding(world.url, "quince")
    assert CONVOY in squadron.board.text and "quince" not in squadron.board.text


async def test_each_defence_is_shown_under_its_attack_on_the_card_and_in_the_picture(world):
    squadron = await battle(world, ("Vesperia", "Tonnerre", "Bise"))
    await world.gm.tap("GM: NPCs")
    world.dice.script(*hits(1, 4), *hits(2, 4), *hits(3, 4), *hits(4, 4))
    await world.gm.tap("Roll for all")
    for _ in range(2):
        await squadron.Vesperia.tap("Force")
    assert re.findall(r"(\d) hit", squadron.last.text) == ["1", "3", "2", "4"]
    page = (await more.log(world.gm)).files["off-dover.html"].decode()
    assert re.findall(r"<small>(\d) hit", page) == ["1", "3", "2", "4"]


async def test_a_battle_in_a_private_thread_stays_out_of_the_channels_journal(world):
    squadron = await Squadron(world, FEW).muster()
    world.gm.channel = thread = world.add_thread(private=True)
    await world.gm.actor().send(thread, world.bot.user.mention)
    await world.gm.slash("battle start", name="The Ambush")
    await squadron.add_foes()
    await world.gm.tap("Begin")
    await world.gm.slash("battle end")
    assert "Ambush" in (await world.gm.slash("journal", channel=thread)).text
    assert "Ambush" not in (await squadron.Tully.slash("journal")).text + world.transcript()


async def test_act_and_invoke_each_open_their_own_panel(world):
    squadron = await battle(world, FEW)
    dragon = squadron.Vesperia
    await world.gm.tap("GM: NPCs")
    world.dice.script(*hits(3, 4))
    await world.gm.tap("Roll")
    world.dice.script(*hits(1, 4))
    await dragon.tap("Force")
    act = await dragon.tap("Act", on=squadron.last)
    assert "Attack Bise" in act.text and "invoke" not in act.text
    invoke = await dragon.tap("Invoke", on=squadron.last)
    assert "Your defence" in invoke.text and "Attack Bise" not in invoke.text


async def test_the_players_buttons_come_before_the_gms(world):
    squadron = await battle(world, FEW)
    await work_on_the_convoy(squadron, 1)
    await world.gm.choose("2 Stress", menu="Or make one")
    for_gm = [label.startswith("GM:") for label in squadron.last.buttons if label != "⋯"]
    assert any(for_gm) and for_gm == sorted(for_gm)


@pytest.mark.parametrize("foe_falls", [False, True])
async def test_equipment_is_kept_only_for_the_same_deed(world, foe_falls):
    squadron = await Squadron(world, ("Vesperia", "Bise", "Duval")).muster(equipment=("Spurs",))
    await (await squadron.open()).add_foes()
    gm, dragon = world.gm, squadron.Vesperia
    await gm.tap("Begin")
    await dragon.tap("Act")
    await dragon.choose("Spurs")
    world.dice.script(*hits(5 if foe_falls else 0, 5))
    await dragon.tap("Roll")
    await gm.tap("Pass", on=await gm.tap("GM: NPCs"))
    await gm.tap("Next round")
    panel = await dragon.tap("Act")
    if not foe_falls:
        assert "Spurs +1" in panel.text
        panel = await dragon.choose(f"Work on: {CONVOY}")
    assert CONVOY in panel.text and "Spurs +1" not in panel.text
    assert "Spurs +1" in (await dragon.choose("Spurs")).text


async def test_the_log_asks_nobody_to_play_out_their_stress(world):
    squadron = await battle(world, FEW)
    await squadron.Tully.slash("danger mark", danger="stress", boxes=3)
    await work_on_the_convoy(squadron, 1)
    await world.gm.choose("2 Stress", menu="Or make one")
    await squadron.Tully.tap("Accept")
    assert "Play it out" in squadron.story
    assert "Play it out" not in (await more.log(world.gm)).files["off-dover.md"].decode()


@pytest.mark.parametrize(
    ("pace", "late"), [("live", False), ("play-by-post", False), ("play-by-post", True)]
)
async def test_a_cost_is_told_under_its_own_action_however_late(world, pace, late):
    squadron = await battle(world, FEW, pace=pace)
    await work_on_the_convoy(squadron, 1)
    if late:
        await squadron.Vesperia.tap("Act")
        world.dice.script(*hits(0, 4))
        await squadron.Vesperia.tap("Roll")
    await world.gm.choose("2 Stress", menu="Name a cost")
    await squadron.Tully.tap("Accept")
    (card,) = (m.text for m in world.messages(squadron.thread) if "accepts the cost" in m.text)
    assert card.startswith(f"🎯 **Tully** works on **{CONVOY}**") and "attacks" not in card
    assert ("(continued)" in card) == (pace != "live")
    assert (await more.log(world.gm)).files["off-dover.md"].decode().count("continued") == late
