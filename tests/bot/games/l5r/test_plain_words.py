"""An intrigue's cards say what a newcomer needs, and keep still under a thumb."""

import itertools

from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import STEPS, Tap, sheet, until


async def test_a_turns_panel_names_its_skill_and_a_spent_turn_says_so(world):
    court = await Courtiers(world).open()
    await court.play(itertools.takewhile(lambda tap: tap.control != "turn", until("keep")))
    ayame = court["Ayame"]
    panel = await ayame.tap("Take my turn")
    assert any("Courtesy (" in line and "keep" in line for line in panel.text.splitlines())
    assert "may be kept" in (await ayame.tap("?", on=panel)).text
    await ayame.tap("Pass", on=panel)
    assert "**Ayame** has had a turn this round" in (await ayame.tap("Take my turn")).text


async def test_npcs_stay_on_their_pages_and_a_shared_objective_warns(world):
    npcs = {name: sheet(name, npc=True) for name in ("Ren", "Sora", "Taka", "Ume", "Wen")}
    court = await Courtiers(world, {"Ayame": sheet("Ayame"), **npcs}).open()
    await court.tap(Tap("Ayame", "appeal", "Wen"))
    before = await world.gm.tap("GM: NPCs")
    options = [option for menu in before.message.components for option in menu.get("options", ())]
    shared = [option for option in options if option["value"].startswith("ally")]
    assert shared and all("The table is told" in option["description"] for option in shared)

    ids = [control.get("custom_id") for control in before.message.components]
    menu = next(id_ for id_ in ids if id_ and ":aim:" in id_)
    after = await world.gm.press(menu, on=before, values=[options[0]["value"]])
    assert after.text != before.text
    assert [control.get("custom_id") for control in after.message.components] == ids


async def test_choosing_an_objective_is_said_once_and_an_npc_takes_one_menu(world):
    npcs = {name: sheet(name, npc=True) for name in ("Ren", "Sora", "Taka")}
    court = await Courtiers(world, {"Ayame": sheet("Ayame"), **npcs}).open()
    await court["Ayame"].tap("Choose my objective")
    chosen = await court["Ayame"].choose("Ren", menu="Appeal")
    assert chosen.text.count("Appeal to Ren") == 1

    await world.gm.tap("GM: NPCs")
    panel = await world.gm.choose("Discredit Ayame", menu="Objective")
    assert panel.text.count("Discredit Ayame") == 1
    assert panel.message.buttons == ["Begin", "More…", "More…", "More…"]
    await world.gm.tap("More", on=panel, nth=0)
    assert "Discredit Ayame" not in (await world.gm.tap("No objective")).text


async def test_initiative_checks_made_at_once_stay_under_their_names(world):
    court = await Courtiers(world).open(pace="play-by-post")
    await court.play(STEPS["objectives"])
    ayame, goro = STEPS["initiative"][:2], STEPS["initiative"][2:4]
    await court.play([ayame[0], goro[0], STEPS["initiative"][-1], ayame[1]])
    await court["Mio"].actor().send(court.thread, "Mio watches the door.")
    await court.play([goro[1]])
    results = [m.text for m in world.messages(court.thread) if "✅" in m.text]
    assert [text.split("**")[1] for text in results] == ["Ayame", "Goro"]
