"""The two paces, and planning ahead."""

import pytest

from rules.core.game import Pace
from tests.rules.ball.ballroom import Ballroom, npc, pc

POST = Pace.PLAY_BY_POST


def two_pairs(pace):
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di")), pace=pace).begin()
    return room.pair("Ann", "Bea").pair("Cy", "Di")


@pytest.mark.parametrize("pace", Pace)
def test_the_first_ready_pair_opens_by_itself_and_by_post_so_does_every_other(pace):
    room = two_pairs(pace)
    for seat in ("Cy", "Di", "Ann", "Bea"):
        room.tap(seat, "learn")
    assert [pair.sealed for pair in room.state.round.pairs] == [pace is Pace.LIVE, False]


def test_while_one_scene_plays_the_gm_can_start_another_from_the_board():
    room = two_pairs(Pace.LIVE)
    for seat in room.state.guests:
        room.tap(seat, "learn")
    assert room.waiting_for == {"Ann", "Bea"}
    room.spotlight("Cy")
    assert room.waiting_for == {"Ann", "Bea", "Cy", "Di"}


@pytest.mark.parametrize("pace", Pace)
def test_play_by_post_confirms_a_decline_and_the_pick_that_reveals(pace):
    def confirms(seat, control):
        return room.decision(seat, control).ask.control(control).confirm is not None

    room = Ballroom(pc("Ann"), pc("Bea"), pace=pace).begin()
    room.tap("Ann", "invite", "Bea")
    assert (confirms("Bea", "accept"), confirms("Bea", "decline")) == (False, pace is POST)
    room.tap("Bea", "accept")
    assert not confirms("Bea", "learn")
    room.tap("Ann", "learn")
    assert (confirms("Ann", "learn"), confirms("Bea", "learn")) == (False, pace is POST)


def test_a_plan_is_told_to_nobody_and_can_be_withdrawn():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.plan("Bea", reply="decline")
    assert not room.latest
    assert "Decline everyone" in room.say(room.decision("Bea", "reply", on_board=True).ask.aside)
    room.plan("Bea", reply="ask")
    room.tap("Ann", "invite", "Bea")
    assert room.waiting_for == {"Bea"}


def test_a_plan_that_no_longer_fits_is_asked_instead():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di"))).begin()
    room.plan("Bea", turn="invite-Cy", action="secret-Cy")
    assert room.pair("Ann", "Cy").waiting_for == {"Bea"}
    room.tap("Bea", "watch")
    room.tap("Di", "watch")
    assert "Bea" in room.waiting_for


def test_a_plan_lets_one_npc_decline_another():
    room = Ballroom(npc("Ann"), npc("Bea")).begin()
    room.plan("Bea", reply="but-Ann")
    room.tap("Ann", "invite", "Bea")
    assert room.scandal("Ann") == (1, 0)


def test_a_plan_lasts_one_round():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.plan("Bea", reply="accept", goal="learn", roll="force")
    room.tap("Ann", "invite", "Bea")
    room.tap("Ann", "learn", dice=[2] * 4)
    assert room.part("Bea").attempt.roll.pool.skill == "force"
    room.roll("Ann", 0).begin(control="next").tap("Ann", "invite", "Bea")
    assert room.waiting_for == {"Bea"}
