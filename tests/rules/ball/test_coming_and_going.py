"""Latecomers, absentees, and guests who are removed."""

import pytest

from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.play import Away, Join, Remove, StayAway
from tests.rules.ball.ballroom import Ballroom, dancing, pc, watching


def test_staying_away_costs_what_the_gm_says_and_holds_nothing_up():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy"))
    room.act(StayAway(("Cy",)))
    with pytest.raises(IllegalError, match="error-ball-already-absent"):
        room.act(StayAway(("Cy",)))
    assert room.begin().waiting_for == {"Ann"}
    room.adjust("cost", "scandal-2")
    assert room.scandal("Cy") == (0, 2)


def test_joining_after_all_cancels_the_cost_of_staying_away():
    room = Ballroom(pc("Ann"), others=[pc("Bea")])
    room.act(StayAway(("Bea",)))
    room.act(Join(("Bea",)))
    assert not room.state.charges


def test_a_latecomer_plays_from_the_next_round_and_may_be_charged():
    room = dancing("learn", "learn", dance="waltz", others=[pc("Cy")])
    room.act(Join(("Cy",)))
    room.adjust("cost", "scandal-1")
    assert room.scandal("Cy") == (0, 1) and room.offers("Cy") == set()
    room.roll("Ann", 0).roll("Bea", 0).begin(control="next")
    assert room.state.round.order == ["Ann", "Bea", "Cy"]


def test_a_removed_latecomer_owes_no_reaction():
    room = dancing("learn", "learn", others=[pc("Cy")])
    room.act(Join(("Cy",)))
    room.adjust("other", danger="stress", boxes="4")
    room.act(Remove("Cy"))
    assert room.roll("Ann", 0).roll("Bea", 0).offers("Cy") == set()


def test_an_inviter_whose_invitee_is_removed_chooses_again():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()
    room.tap("Ann", "invite", "Bea")
    room.act(Remove("Bea"))
    assert room.offers("Ann") == {"invite", "watch"}


def test_a_guest_whose_partner_is_removed_watches_and_a_lone_watcher_gets_a_choice():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin("polonaise").pair("Ann", "Bea")
    room.act(Remove("Bea"))
    assert room.waiting_for == {"Ann", "Cy"} and "secret" in room.offers("Cy")


def test_a_guest_whose_partner_is_removed_sits_out_if_the_watchers_have_acted():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin().pair("Ann", "Bea")
    room.act(Remove("Bea"))
    assert room.waiting_for == {"Cy"} and "sits this dance out" in room.story()


def test_removing_a_watcher_does_not_show_who_had_aimed_at_them():
    def after(*pick):
        room = watching(pc("Ann"), pc("Bea"), pc("Cy"))
        room.tap("Ann", *pick)
        return room.act(Remove("Cy"))

    assert after("secret", "Cy") == after("composure")
    assert after("secret", "Cy").play.state.plan("Ann").action is None


@pytest.mark.parametrize(("goal", "waiting_for"), [("convince", GM), ("present", "Ann")])
def test_a_revealed_action_lapses_if_its_target_is_removed(goal, waiting_for):
    room = dancing(goal, "embarrass").roll("Ann", 2)
    room.act(Remove("Bea"))
    assert room.waiting_for == {waiting_for}


def test_play_goes_on_without_the_sheet_of_a_removed_guest():
    room = dancing("convince", "present").roll("Ann", 2).roll("Bea", 0)
    room.tap("Bea", "duty")
    del room.sheets["Bea"]
    room.act(Remove("Bea"))
    assert "**someone** to **Ann**" in room.story(room.tap(GM, "end").events)


def test_a_guest_who_is_away_is_never_waited_for():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.act(Away(("Bea",), True))
    room.tap("Ann", "invite", "Bea")
    room.tap("Ann", "learn", dice=[2, 2, 2, 2])
    assert room.part("Bea").aim == "present" and room.waiting_for == {"Ann"}
