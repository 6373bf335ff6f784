"""Private choices, undo and outside edits, as the table meets them."""

import pytest

from tests.support import more
from tests.support.courtiers import Courtiers
from tests.support.example_intrigue import STEPS, Tap, until
from tests.support.party import sheets


@pytest.mark.slow(postgres=True)
async def test_one_undo_takes_a_whole_persuade_and_the_next_is_at_hand(world):
    court = await Courtiers(world).open()
    await court.play(until("provoke"))
    gm, before = court.gm, ((await court.loaded()).board(), await sheets(world))
    await court.play([Tap("Goro", "turn"), Tap("Goro", "stance", "earth")])
    await court.play([Tap("Goro", "stance", "fire"), *STEPS["provoke"][1:]])
    await court.play([Tap("Ren", "turn")])
    await more.undo(gm)
    await gm.tap("Undo")
    now = await court.loaded()
    assert (now.board(), await sheets(world)) == before
    assert now.play.state.guests[court.ids["Ren"]].turn

    assert "Undo" not in (await court["Goro"].tap("Go further back")).buttons
    assert "Undo this?" in (await gm.tap("Go further back")).text
    await more.away(court["Goro"])
    assert court.ids["Goro"] in (await court.loaded()).owing
    await gm.tap("Resume")
    assert "**Goro** passes" in court.story and "wait until the GM" not in court.story


async def test_strife_from_outside_is_judged_and_the_gm_hears_of_a_secret_objective(world):
    court = await Courtiers(world).open()
    await court.play([Tap("Goro", "discredit", "Ren"), Tap("Tam", "discredit", "Goro")])
    await court.play([STEPS["objectives"][-1], *STEPS["initiative"]])
    await court.gm.slash("l5r strife", character="Ren", amount=20)
    await court["Goro"].slash("l5r strife", amount=20)
    objectives = (await court.loaded()).play.state.objectives
    assert [objective.standing for objective in objectives] == ["achieved", "achieved"]
    assert "Discredit Goro" not in court.story
    told = await more.away(court.gm, "Mio")
    assert told.private and "Discredit Goro" in told.text

    await court["Goro"].slash("l5r unmask")
    assert court.story.count("unmasks") == 1

    await court["Goro"].slash("character give", member=court["Mio"])
    assert "**Goro** has changed hands" in court.story


@pytest.mark.slow(postgres=True)
async def test_an_assisted_persuade_leads_with_its_outcome_and_is_one_undo(world):
    court = await Courtiers(world).open()
    await court.play(until("provoke"))
    assert "### Ayame · Air stance\n✅" in court.story
    await more.undo(court.gm)
    await court.gm.tap("Undo")
    assert "works on" not in court.story and "cleared" not in court.story
    assert (await court.loaded()).play.state.guests[court.ids["Ayame"]].assistants


@pytest.mark.slow(postgres=True)
async def test_an_npcs_objective_is_no_step_and_stays_behind_when_it_is_given(world):
    async def aims():
        objectives = (await court.loaded()).play.state.objectives
        return [objective.goal for objective in objectives if objective.secret]

    court = await Courtiers(world).open()
    await court.play([*until("assist"), Tap("Mio", "pass")])
    await court.tap(Tap("Seppun", "appeal", "Goro", on_board=True))
    await more.undo(court.gm)
    await court.gm.tap("Undo")
    assert "passes" not in court.story and await aims() == ["rumor", "own", "appeal"]
    await court.gm.slash("character give", character="Tam", member=court["Mio"])
    await court.gm.tap("Give")
    await more.undo(court.gm)
    await court.gm.tap("Undo")
    assert await aims() == ["rumor", "appeal"]
