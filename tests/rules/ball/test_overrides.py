"""The GM's adjustments, and undoing a reveal."""

import pytest

from rules.core.decisions import GM
from rules.core.errors import MalformedError
from rules.core.game import Pace
from tests.rules.ball.ballroom import Ballroom, dancing, npc, pc, watching
from tests.support.dice import SeededDice


def adjustments(room):
    return {control.key for control in room.decision(GM, "pace", on_board=True).ask.controls}


def test_setting_the_hits_reads_the_result_afresh():
    room = dancing("convince", "convince").roll("Ann", 3).roll("Bea", 1)
    room.adjust("roll-0", who="Bea", hits="5")
    assert "The GM adjusts **Bea**’s roll: 5 hits." in room.story(room.latest)
    assert room.waiting_for == {"Ann"} and room.label("Ann", "stress").startswith("Mark 6")


def test_adding_dice_rolls_only_the_new_ones_and_can_reopen_a_finished_round():
    room = dancing("convince", "present").roll("Ann", 0).roll("Bea", 0)
    room.act(room.answer(GM, "roll-0", on_board=True, who="Ann", dice="6"), dice=[6, 6])
    assert room.waiting_for == {"Bea"} and "next" not in room.offers(GM)
    room.tap("Bea", "stress")
    assert "next" in room.offers(GM) and room.offers("Bea") == {"type", "aloud"}


def test_a_pool_can_be_adjusted_before_it_is_rolled():
    room = dancing("learn", "learn")
    room.act(room.answer(GM, "roll-0", on_board=True, who="Ann", dice="2", formidable="yes"))
    assert (room.pool("Ann").size, room.pool("Ann").formidable) == (2, True)


def test_an_empty_adjustment_is_refused():
    with pytest.raises(MalformedError, match="error-ball-adjust-nothing"):
        dancing("learn", "learn").adjust("roll-0", who="Ann")


def test_a_roll_whose_effect_has_landed_cannot_be_adjusted():
    room = dancing("convince", "convince").roll("Ann", 3).roll("Bea", 1)
    room.tap("Bea", "stress")
    assert adjustments(room) == {"usual", "pace"}


def test_adjusting_one_partner_does_not_repeat_the_others_effect():
    room = dancing("embarrass", "learn").roll("Ann", 2).roll("Bea", 0)
    room.adjust("harm", "dishonor-Ann")
    room.adjust("roll-0", who="Bea", hits="2")
    assert room.waiting_for == {"Ann"} and room.track("Bea", "dishonor") == (1, 0)


def test_the_gm_can_rule_a_pair_independent():
    room = dancing("convince", "convince").roll("Ann", 2).roll("Bea", 2)
    room.adjust("pairing", "independent-Ann")
    assert room.waiting_for == {"Ann", "Bea"} and "are independent" in room.story(room.latest)


def test_the_gm_can_change_the_order():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()
    room.adjust("order-0", who="Cy", place="1")
    assert room.waiting_for == {"Cy"} and "moves **Cy** to place 1" in room.story(room.latest)


def test_the_order_decides_whom_composure_stops():
    room = watching(pc("Ann"), pc("Bea"), pc("Cy"))
    room.tap("Ann", "composure")
    room.tap("Bea", "convince", "Ann")
    room.tap("Cy", "convince", "Ann")
    room.adjust("order-0", who="Cy", place="1")
    room.roll("Ann", 2).roll("Bea", 2).roll("Cy", 2)
    assert (room.part("Bea").hits, room.part("Cy").hits) == (2, 0)


def test_the_gm_can_change_the_dance_mid_round():
    room = Ballroom(pc("Ann"), pc("Bea")).begin("polonaise").pair("Ann", "Bea")
    room.adjust("dance", "minuet")
    assert "learn" in room.offers("Ann") and "Minuet" in room.story(room.latest)


def test_changing_the_pace_reveals_only_what_is_ready():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di", "Ed", "Flo")), dice=SeededDice(1))
    room.tap(GM, "begin")
    order = list(room.state.round.order)
    for inviter, invitee in zip(order[::2], order[1::2], strict=True):
        room.pair(inviter, invitee)
    for seat in order[:5]:
        room.tap(seat, "learn")
    assert [pair.sealed for pair in room.state.round.pairs] == [False, True, True]
    room.adjust("pace", Pace.PLAY_BY_POST.value)
    assert [pair.sealed for pair in room.state.round.pairs] == [False, False, True]


def test_undoing_a_reveal_clears_its_picks_and_no_others():
    room = Ballroom(pc("Ann"), npc("Bea"), pc("Cy"), pc("Di")).begin()
    room.pair("Ann", "Bea").pair("Cy", "Di")
    for seat in ("Bea", "Cy"):
        room.tap(seat, "learn")
    before = room.snapshot()
    room.tap("Ann", "learn")
    room.undo(before)
    assert room.waiting_for == {"Ann", "Bea", "Di"} and room.sealed("Cy") == "learn"


def test_undoing_a_reveal_clears_planned_picks_too():
    room = Ballroom(pc("Ann"), pc("Bea")).begin()
    room.plan("Ann", goal="learn")
    room.plan("Bea", goal="learn")
    room.tap("Ann", "invite", "Bea")
    before = room.snapshot()
    room.tap("Bea", "accept")
    room.undo(before)
    room.tap("Bea", "accept")
    assert room.state.round.pairs[0].sealed and room.waiting_for == {"Ann", "Bea"}
