"""The waltz, the quadrille, the minuet and the polonaise."""

import pytest

from rules.core.decisions import GM
from rules.core.step import Step
from rules.temeraire.ball import Ball
from rules.temeraire.ball.floor import BallMarker
from rules.temeraire.ball.terms import Dance
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Sheet, Track
from rules.temeraire.terms import Danger
from tests.rules.ball.ballroom import FULL, Ballroom, dancing, npc, pc, watching

GOALS = ("learn", "embarrass", "convince", "present")


@pytest.mark.parametrize(
    ("dance", "favored", "formidable"),
    [
        (None, set(), set()),
        ("waltz", {"learn", "embarrass"}, set()),
        ("quadrille", {"present"}, {"learn", "convince"}),
        ("minuet", {"learn", "present"}, set()),
        ("polonaise", {"learn", "convince"}, set()),
    ],
)
def test_what_each_dance_favors_and_hinders(dance, favored, formidable):
    pools = {goal: dancing(goal, goal, dance=dance).pool("Ann") for goal in GOALS}
    assert {goal for goal, pool in pools.items() if pool.favorable} == favored
    assert {goal for goal, pool in pools.items() if pool.formidable} == formidable


def test_the_waltz_leaves_a_seductive_convince_to_the_table():
    assert "seductive" in dancing("convince", "learn", dance="waltz").prompt("Ann", "roll")


@pytest.mark.parametrize(("dance", "scandal"), [("waltz", (1, 1)), ("minuet", (0, 3))])
def test_the_dance_changes_scandal_once_a_marking_and_no_other_danger(dance, scandal):
    for danger, track in (("scandal", scandal), ("stress", (1, 0))):
        room = dancing("embarrass", "convince", dance=dance).roll("Ann", 2).roll("Bea", 0)
        if danger == "stress":
            room.adjust("harm", "stress-Ann")
            assert room.scandal("Bea") == (0, 0)
        assert room.track("Bea", danger) == track


@pytest.mark.parametrize(("dance", "boxes"), [("waltz", 2), ("minuet", 0)])
def test_the_dance_changes_a_cost_too(dance, boxes):
    room = dancing("convince", "present", dance=dance).roll("Ann", 1).roll("Bea", 0)
    offered = {option.key for option in room.decision(GM, "cost").ask.control("cost").options}
    assert ("scandal-1" in offered) is bool(boxes)
    room.tap(GM, "other", danger="scandal", boxes="1")
    room.tap("Ann", "accept")
    assert room.scandal("Ann") == (0, boxes)
    assert ("thanks to the minuet" in room.story()) is (boxes == 0)


@pytest.mark.parametrize("dance", ["waltz", "minuet"])
def test_a_dance_touches_neither_levels_nor_watchers(dance):
    room = Ballroom(pc("Ann"), pc("Bea")).begin(dance)
    room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "decline")
    room.tap("Bea", "beside", "Ann")
    room.tap("Ann", "move")
    assert (room.scandal("Ann"), room.scandal("Bea")) == ((1, 0), (1, 1))


def test_watchers_get_neither_a_dances_die_nor_its_difficulty():
    for dance in ("quadrille", "polonaise"):
        room = watching(pc("Ann"), pc("Bea"), dance=dance)
        room.tap("Ann", "convince", "Bea")
        room.tap("Bea", "composure")
        assert not (room.pool("Ann").favorable or room.pool("Ann").formidable)
        assert room.stress("Ann") == (0, 0)


def test_the_quadrilles_hit_is_lost_before_opposition():
    room = dancing("learn", "present", dance="quadrille").roll("Ann", 3).roll("Bea", 4)
    assert (room.part("Ann").hits, room.part("Bea").hits) == (0, 2)


def polonaise(ann=None):
    return Ballroom(ann or pc("Ann"), pc("Bea")).begin("polonaise").pair("Ann", "Bea")


def test_the_polonaise_is_paid_once_both_have_agreed_and_before_the_goals():
    room = polonaise(pc("Ann", stress=Track(0, 3)))
    assert "For Ann that is 1 Stress (level 0 → 1)" in room.prompt("Ann", "dance")
    room.tap("Ann", "dance")
    assert room.stress("Ann") == (0, 3) and room.offers("Ann") == set()
    room.tap("Bea", "dance")
    assert (room.stress("Ann"), room.stress("Bea")) == ((1, 0), (0, 1))
    assert room.offers("Ann") == set(GOALS)


def test_if_either_leaves_the_polonaise_both_watch_and_neither_pays():
    room = polonaise()
    room.tap("Ann", "dance")
    room.tap("Bea", "leave")
    assert room.state.round.watchers.seats == ["Ann", "Bea"] and room.stress("Ann") == (0, 0)


def test_full_stress_leaves_the_polonaise_unasked():
    assert polonaise(pc("Ann", stress=FULL)).state.round.pairs == []


def test_the_gm_pays_for_a_pair_of_npcs_in_one_tap():
    room = Ballroom(npc("Ann"), npc("Bea")).begin("polonaise")
    room.tap("Ann", "invite", "Bea")
    room.tap("Ann", "dance")
    assert room.stress("Bea") == (0, 1)


def test_a_dance_lasts_one_round():
    room = dancing("learn", "learn", dance="waltz").roll("Ann", 0).roll("Bea", 0)
    assert room.begin(control="next").state.round.dance == "plain"


def test_a_waltz_adds_no_box_to_a_whole_level():
    step, house = Step({"Ann": Sheet(name="Ann")}), HouseRules()
    marker = BallMarker(step, "", house, Ball(name="", house=house), Dance.WALTZ)
    marker.mark("Ann", Danger.SCANDAL, levels=1)
    assert step.sheets["Ann"].dangers[Danger.SCANDAL] == Track(1)
