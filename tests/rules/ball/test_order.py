"""Setup, and the roll that decides who chooses first."""

import pytest

from rules.core.decisions import GM
from rules.core.errors import IllegalError
from rules.core.play import Remove
from rules.temeraire.terms import DevotionKind
from tests.rules.ball.ballroom import Ballroom, npc, pc
from tests.support.dice import hits


def order(*guests, dice, **house):
    room = Ballroom(*guests, **house)
    room.tap(GM, "begin", dice=dice)
    return room.state.round.order


@pytest.mark.parametrize(("rounds", "warned"), [(None, False), (4, False), (5, True)])
def test_more_than_four_rounds_is_warned_of(rounds, warned):
    assert ("long evening" in Ballroom(pc("Ann"), rounds=rounds).story()) is warned


def test_a_ball_cannot_begin_empty():
    room = Ballroom(pc("Ann"))
    room.act(Remove("Ann"))
    with pytest.raises(IllegalError, match="error-ball-no-guests"):
        room.tap(GM, "begin")


def test_most_hits_chooses_first():
    assert order(pc("Ann", 2), npc("Bea", 2), dice=[6, 2, 5, 5]) == ["Bea", "Ann"]


def test_a_tied_pc_goes_before_an_npc():
    assert order(npc("Ann", 2), pc("Bea", 1), dice=[6, 2, 6]) == ["Bea", "Ann"]


def test_tied_pcs_go_by_propriety_then_manners():
    guests = pc("Ann", 2), pc("Bea", 3), pc("Cy", 1, skills={"propriety": "trained"})
    assert order(*guests, dice=[2] * 7) == ["Cy", "Bea", "Ann"]


def test_pcs_who_still_tie_reroll():
    assert order(pc("Ann", 1), pc("Bea", 1), dice=[6, 6, 2, 5]) == ["Bea", "Ann"]


@pytest.mark.parametrize(("lot", "first"), [(1, "Ann"), (2, "Bea")])
def test_a_tied_reroll_is_settled_by_lot(lot, first):
    assert order(pc("Ann", 1), pc("Bea", 1), dice=[6, 6, 2, 2, lot])[0] == first


def test_tied_npcs_go_by_manners_then_by_lot():
    guests = npc("Ann", 1), npc("Bea", 1), npc("Cy", 2)
    assert order(*guests, dice=[2, 2, 2, 2, 2]) == ["Cy", "Bea", "Ann"]


def test_an_adept_takes_the_die_unless_they_prefer_the_guarantee():
    adept = {"propriety": "adept"}
    guests = pc("Ann", 1, skills=adept), pc("Bea", 1, skills=adept, guarantee=True)
    assert order(*guests, dice=[2, 2, 2]) == ["Bea", "Ann"]


def test_burden_does_not_weigh_on_the_order_roll():
    ann = pc("Ann", 3, burden=dict.fromkeys(DevotionKind, 2))
    assert order(npc("Bea", 2), ann, dice=[6, 6, *hits(3, of=3)], burden=True) == ["Ann", "Bea"]
