"""Each seat has one plan, and a choice made by hand overwrites it."""

import pytest

from rules.core.decisions import GM
from rules.core.game import Pace
from tests.rules.ball.ballroom import Ballroom, npc, pc


def test_a_goal_that_was_changed_is_not_played_after_an_undo():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.plan("Ann", goal="embarrass")
    room.tap("Ann", "invite", "Bea")
    before = room.snapshot()
    room.tap("Bea", "accept")
    assert room.tap("Ann", "learn").private
    assert not room.undo(before).cleared
    room.tap("Bea", "accept-to", "present")
    assert room.part("Ann").aim == "learn"


def test_a_watchers_action_that_was_changed_is_not_played_after_an_undo():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.plan("Ann", action="secret-Bea")
    room.tap("Ann", "watch")
    before = room.snapshot()
    room.tap("Bea", "watch")
    room.tap("Ann", "composure")
    room.undo(before)
    room.tap("Bea", "watch")
    room.tap("Bea", "composure")
    assert room.part("Ann").aim == "composure"


def test_a_pick_that_an_undo_kept_does_not_hold_for_another_partner():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()
    before = room.snapshot()
    room.pair("Ann", "Bea")
    room.tap("Ann", "embarrass")
    room.undo(before)
    assert room.pair("Ann", "Cy").sealed("Ann") is None


def test_an_npcs_pick_follows_its_agenda_until_the_gm_picks_by_hand():
    room = Ballroom(npc("Ann"), pc("Bea"))
    room.adjust("agenda", "Ann")
    room.adjust("aim", "learn-Bea")
    room.begin().tap("Bea", "accept")
    room.adjust("aim", "embarrass-Bea")
    room.adjust("aim-0-learn", place="0")
    assert room.sealed("Ann") == "embarrass"
    room.tap("Ann", "present")
    room.tap("Bea", "learn")
    assert room.part("Ann").aim == "present"


def test_last_rounds_lines_are_neither_played_nor_shown_after_ask_me_as_it_comes():
    room = Ballroom(pc("Ann"), pc("Bea"), pace=Pace.PLAY_BY_POST).begin().pair("Ann", "Bea")
    for seat in ("Ann", "Bea"):
        room.tap(seat, "learn")
    room.roll("Ann", 0).roll("Bea", 0).begin(control="next")
    room.tap("Ann", "later")
    assert "Invite Bea" not in room.say(room.decision("Ann", "turn", on_board=True).ask.aside)
    assert room.pair("Ann", "Bea").sealed("Ann") is None


@pytest.mark.parametrize(("answer", "kept"), [("stress", True), ("duty", False)])
@pytest.mark.parametrize("by", ["agenda", "line", "hand"])
def test_an_npc_keeps_its_aim_until_it_has_the_promise(by, answer, kept):
    room = Ballroom(npc("Ann"), pc("Bea"))
    if by == "agenda":
        room.adjust("agenda", "Ann")
        room.adjust("aim", "convince-Bea")
    room.begin()
    if by == "line":
        room.adjust("line", "convince-Bea")
        room.adjust("confirm")
    elif by == "hand":
        room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "accept-to", "present")
    if by == "hand":
        room.tap("Ann", "convince")
    room.roll("Bea", 0, 2).tap("Bea", answer)
    plan = room.state.plan("Ann")
    aims = (plan.agenda if by == "agenda" else plan.line).aims
    assert [(aim.goal, aim.person) for aim in aims] == [("convince", "Bea")] * kept


@pytest.mark.parametrize(("answer", "kept"), [("stress", True), ("yes", False)])
def test_an_npc_keeps_its_aim_until_it_has_the_secret(answer, kept):
    room = Ballroom(npc("Ann"), pc("Bea"))
    room.adjust("agenda", "Ann")
    room.adjust("aim", "learn-Bea")
    room.plan("Ann", turn="watch")
    room.begin().tap("Bea", "watch")
    room.tap("Bea", "composure")
    room.roll("Bea", 0, 2).tap("Bea", answer)
    assert room.waiting_for == {GM} and bool(room.state.plan("Ann").agenda.aims) is kept
