"""Invitations, refusals and standing near."""

import pytest

from rules.core.play import Skip
from rules.temeraire.sheet import Track
from tests.rules.ball.ballroom import Ballroom, npc, pc


def three():
    return Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()


def test_accepting_uses_up_the_invitees_turn_and_the_last_guest_watches_unasked():
    room = three().pair("Ann", "Bea")
    assert room.state.round.watchers.seats == ["Cy"]
    assert room.waiting_for == {"Ann", "Bea", "Cy"}


def test_a_watcher_can_be_invited_and_a_dancer_cannot():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di"))).begin()
    room.tap("Ann", "watch")
    room.pair("Bea", "Di")
    menu = room.decision("Cy", "invite").ask.control("invite")
    assert [option.key for option in menu.options] == ["Ann"]
    assert room.pair("Cy", "Ann").state.round.watchers.seats == []


@pytest.mark.parametrize(
    ("before", "after"), [((2, 1), (3, 1)), ((0, 1), (0, 2)), ((0, 0), (1, 1)), ((2, 2), (3, 3))]
)
def test_a_refusal_shames_the_higher_scandal_level_or_both(before, after):
    ann, bea = pc("Ann", scandal=Track(before[0], 3)), pc("Bea", scandal=Track(before[1]))
    room = Ballroom(ann, bea).begin()
    room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "decline")
    assert (room.scandal("Ann"), room.scandal("Bea")) == ((after[0], 3), (after[1], 0))


def test_the_refused_inviter_watches_and_the_refuser_keeps_their_turn():
    room = three()
    room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "decline")
    assert room.state.round.watchers.seats == ["Ann"]
    assert room.offers("Bea") == {"invite", "beside", "watch"}


def test_an_npc_inviting_an_npc_is_one_step():
    room = Ballroom(npc("Ann"), npc("Bea")).begin()
    room.tap("Ann", "invite", "Bea")
    assert room.state.round.dancers == {"Ann", "Bea"}


def approached():
    room = three()
    room.tap("Ann", "watch")
    room.tap("Bea", "beside", "Ann")
    return room


@pytest.mark.parametrize("action", ["convince", "secret"])
def test_standing_near_someone_who_stays_is_favorable_with_them_only(action):
    for target, favorable in (("Ann", True), ("Cy", False)):
        room = approached()
        room.tap("Ann", "stay")
        room.tap("Cy", "watch")
        room.tap("Ann", "convince", "Bea")
        room.tap("Bea", action, target)
        room.tap("Cy", "composure")
        assert (room.pool("Bea").favorable, room.pool("Ann").favorable) == (favorable, False)


def test_moving_away_costs_the_guest_1_stress_and_1_scandal():
    room = approached()
    room.tap("Ann", "move")
    assert (room.stress("Bea"), room.scandal("Bea"), room.scandal("Ann")) == (
        (0, 1),
        (0, 1),
        (0, 0),
    )


@pytest.mark.parametrize("dancer", ["Ann", "Bea"])
def test_standing_near_lapses_if_either_goes_on_to_dance(dancer):
    room = approached()
    room.tap("Ann", "stay")
    assert room.pair("Cy", dancer).state.round.beside == {}


def test_a_refused_inviter_may_stand_near_and_is_not_waited_for():
    room = three()
    room.tap("Ann", "watch")
    room.tap("Bea", "invite", "Cy")
    room.tap("Cy", "decline")
    assert room.waiting_for == {"Cy"}
    room.tap("Bea", "beside", "Ann")
    assert room.offers("Ann") == {"stay", "move"}


def test_the_watchers_are_not_revealed_until_an_approach_is_answered():
    room = approached()
    room.tap("Cy", "watch")
    for seat in ("Ann", "Bea", "Cy"):
        room.tap(seat, "composure")
    assert room.state.round.watchers.sealed and room.waiting_for == {"Ann"}


def test_skipping_watches_accepts_and_then_presents_or_keeps_composure():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di"))).begin()
    room.act(Skip(("Ann",)))
    room.tap("Bea", "invite", "Cy")
    room.act(Skip(("Cy", "Di")))
    room.act(Skip(("Di",)))
    room.act(Skip(("Ann", "Cy")))
    assert (room.sealed("Ann"), room.sealed("Cy")) == ("composure", "present")
