"""A form changes only what its user changed in it, however long it has been open."""

from rules.core.decisions import GM
from rules.temeraire.sheet import Sheet
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import Tap, faces, sheet
from tests.support.party import give, sheets


async def test_an_objectives_form_keeps_the_momentum_earned_while_it_was_open(world):
    cast = {"Ayame": sheet("Ayame", (2,) * 5), "Ren": sheet("Ren", (1,) * 5, npc=True)}
    court = await Courtiers(world, cast).open()
    await court.play([Tap("Ayame", "discern", "Ren"), Tap(GM, "begin")])
    await court.play([Tap("Ayame", "earth", dice=faces("- -")), Tap("Ayame", "keep")])
    await court.play([Tap(GM, "roll-npcs", dice=faces("-"))])
    now = await court.loaded()
    await court.press(court.gm, f":open:{now.id}:adjust:")
    form = await court.press(court.gm, ":objective-of-1:")
    await court.play([Tap("Ayame", "turn"), Tap("Ayame", "persuade", dice=faces("S S"))])
    await court.play([Tap("Ayame", "keep")])
    await world.restart()

    await court.gm.submit(form, {"shown": "yes"})
    (objective,) = (await court.loaded()).play.state.objectives
    assert (objective.momentum, objective.standing, objective.shown) == (1, "achieved", True)


async def test_two_forms_of_a_preparation_each_keep_the_others_change(world):
    gm = world.gm
    await gm.slash("ball prepare", name="The Regatta")
    first, second = [await gm.tap("Describe it") for _ in range(2)]
    await gm.submit(first, {"description": "Lanterns on the water"})
    panel = await gm.submit(second, {"name": "The Assembly"})
    assert "The Assembly" in panel.text and "Lanterns on the water" in panel.text


async def test_gm_notes_that_were_only_read_undo_nothing(world):
    gm = world.gm
    await give(world, gm, Sheet(name="Rankin", npc=True, gm_notes="A bore"))
    card = await gm.slash("sheet", character="Rankin")
    read, written = [await gm.tap("🔒 GM notes", on=card) for _ in range(2)]
    await gm.submit(written, {"notes": "A spy"})
    await gm.submit(read)
    assert (await sheets(world))["Rankin"].gm_notes == "A spy"

    await gm.submit(await gm.tap("🔒 GM notes", on=card), {"notes": ""})
    assert (await sheets(world))["Rankin"].gm_notes == ""


async def test_a_rank_and_a_crew_saved_from_two_forms_both_stay(world):
    kim = world.member("Kim")
    await give(world, kim, Sheet(name="Kit"))
    await kim.slash("character edit")
    first, second = [await kim.tap("Rank and crew") for _ in range(2)]
    await kim.submit(first, {"service_rank": "Ensign"})
    await kim.submit(second, {"crew": "Wren"})
    kit = (await sheets(world))["Kit"]
    assert (kit.service_rank, kit.crew) == ("Ensign", "Wren")


async def test_a_forms_id_changes_with_its_prefilled_text(world):
    kim = world.member("Kim")
    await give(world, kim, Sheet(name="Kit"))
    card = await kim.slash("say", text="Good morning.")
    stale, form = [await kim.tap("Edit", on=card) for _ in range(2)]
    await kim.submit(form, {"text": "Good evening."})
    again = await kim.tap("Edit", on=card)
    assert stale.modal.custom_id == form.modal.custom_id != again.modal.custom_id

    await kim.submit(stale)
    assert "Good evening." in world.transcript() and "morning" not in world.transcript()
