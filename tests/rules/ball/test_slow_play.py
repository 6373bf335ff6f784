"""The two paces, and planning ahead."""

import pytest

from rules.core.decisions import GM
from rules.core.game import Pace
from tests.rules.ball.ballroom import Ballroom, npc, pc
from tests.rules.ball.test_example import begun, play
from tests.support.example_ball import CAST, STEPS, TAPS, order_dice

POST = Pace.PLAY_BY_POST


def two_pairs(pace):
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di")), pace=pace).begin()
    return room.pair("Ann", "Bea").pair("Cy", "Di")


@pytest.mark.parametrize("pace", Pace)
def test_a_pair_waits_for_the_spotlight_only_at_a_live_table(pace):
    room = two_pairs(pace)
    room.tap("Cy", "learn")
    room.tap("Di", "learn")
    assert room.state.round.scene_of("Cy").sealed is (pace is Pace.LIVE)


def test_while_one_scene_plays_the_gm_can_start_another_from_the_board():
    room = two_pairs(Pace.LIVE)
    for seat in room.state.guests:
        room.tap(seat, "learn")
    room.tap(GM, "Cy")
    assert room.waiting_for == {"Cy", "Di"}
    room.tap(GM, "Ann", on_board=True)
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


PLANS = {
    "Magnus": {"turn": "invite-Julia", "goal": "convince"},
    "August": {"turn": "invite-Anna Maria", "goal": "present", "roll": "suggested"},
    "Constance": {"turn": "watch", "reply": "but-Marco", "goal": "embarrass", "roll": "suggested"},
    "Anna Maria": {"reply": "accept", "goal": "convince"},
    "Marco": {"turn": "invite-Constance", "action": "convince-Chiara", "roll": "guile"},
    "Chiara": {"turn": "watch", "action": "composure"},
    "Felix": {"turn": "invite-Constance", "goal": "learn"},
    "Julia": {"reply": "accept", "goal": "convince", "roll": "endurance"},
}


def serial_waits(room, taps):
    """Sittings until round 2. In one, a person answers what was already waiting for them when it
    began, and whatever their own answers lead to."""

    def person(seat):
        return GM if seat == GM or CAST[seat].npc else seat

    left, waits = list(taps), 0
    while room.state.number == 1:
        waits += 1
        seen, before = {decision.id for decision in room.decisions}, len(left)
        for tap in list(left):
            if tap is not next(t for t in left if t.seat == tap.seat):
                continue
            if (
                tap.control in room.offers(tap.seat)
                and room.decision(tap.seat, tap.control).id in seen
            ):
                old = {decision.id for decision in room.decisions}
                play(room, [tap])
                left = [other for other in left if other is not tap]
                mine = {d.id for d in room.decisions if person(d.seat) == person(tap.seat)}
                seen |= mine - old
        assert len(left) < before
    assert (room.stress("Julia"), room.scandal("Felix")) == ((1, 2), (1, 2))
    return waits


def test_planning_ahead_cuts_the_example_round_to_at_most_7_serial_waits():
    spotlights = (*CAST, "watchers")
    unplanned = [tap for tap in TAPS if tap.control not in spotlights]
    without_plans = serial_waits(begun(pace=POST), unplanned)

    room = Ballroom(*CAST.values(), pace=POST)
    for seat, menus in PLANS.items():
        room.plan(seat, **menus)
    rolls = [tap.dice for step in (4, 7, 8, 6) for tap in STEPS[step]]
    room.tap(GM, "begin", dice=order_dice() + [face for dice in rolls for face in dice])
    rest = [tap for step in (4, 5, 6, 7, 8, 9) for tap in STEPS[step]]
    rest = [tap for tap in rest if tap.control not in (*spotlights, "skill", "roll")]
    # The planning itself is one wait.
    with_plans = 1 + serial_waits(room, rest)

    assert with_plans <= 7 < without_plans
