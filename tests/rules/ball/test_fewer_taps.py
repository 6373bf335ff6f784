"""The usual cost, standing by answering, Say and roll, Next, and the dance card."""

import pytest

from rules.core.decisions import GM
from rules.core.game import Pace
from rules.core.play import End, Remove
from rules.temeraire.sheet import Devotion, Track
from rules.temeraire.terms import DevotionKind
from tests.rules.ball.ballroom import FULL, Ballroom, dancing, npc, pc
from tests.support.dice import SeededDice, hits

DUTY = (Devotion(DevotionKind.DUTY, "Serve", 3),)


def with_usual_cost(*goals, **guests):
    room = dancing(*goals, **guests)
    room.adjust("usual", "stress-2")
    return room


def test_the_usual_cost_is_offered_at_once_and_the_gm_can_change_it_until_it_is_answered():
    room = with_usual_cost("learn", "embarrass", ann=pc("Ann", devotions=DUTY))
    room.roll("Ann", 1).roll("Bea", 0)
    assert room.waiting_for == {"Ann"} and room.offers("Ann") == {"accept", "refuse", "invoke"}
    offered = room.decision("Ann", "accept").id
    room.tap(GM, "cost", "scandal-1")
    assert room.decision("Ann", "accept").id != offered
    room.tap("Ann", "accept")
    assert (room.scandal("Ann"), room.stress("Ann"), room.waiting_for) == ((0, 1), (0, 0), {"Bea"})


def test_the_gm_names_a_cost_where_the_usual_one_cannot_be_paid():
    room = with_usual_cost("learn", "embarrass", ann=pc("Ann", stress=FULL))
    assert room.roll("Ann", 1).roll("Bea", 0).waiting_for == {GM}


def test_a_cost_accepted_in_place_of_stand_is_not_paid_while_another_roll_can_change():
    room = with_usual_cost(
        "learn", "embarrass", ann=pc("Ann", devotions=DUTY), bea=pc("Bea", devotions=DUTY)
    )
    room.roll("Ann", 1).roll("Bea", 0).tap("Ann", "accept")
    assert room.stress("Ann") == (0, 0) and room.waiting_for == {"Bea"}
    room.tap("Bea", "stand")
    assert room.stress("Ann") == (0, 2)


def test_unopposed_composure_is_spent_on_the_card_that_offers_invoking():
    room = Ballroom(pc("Ann", stress=Track(0, 3), devotions=DUTY)).begin().roll("Ann", 2)
    assert room.offers("Ann") == {"stress", "resource", "named", "invoke"}
    room.tap("Ann", "named", name="A fan")
    room.tap("Ann", "stress")
    assert room.stress("Ann") == (0, 2) and room.sheets["Ann"].resources[0].name == "A fan"


def test_a_player_can_turn_the_invoking_question_off_and_on_again():
    room = dancing("learn", "learn", pc("Ann", devotions=DUTY)).roll("Ann", 0).roll("Bea", 0)
    room.tap("Ann", "always")
    room.begin(control="next").tap("Ann", "invite", "Bea")
    room.tap("Bea", "accept-to", "learn")
    room.tap("Ann", "learn")
    assert room.roll("Ann", 0).roll("Bea", 0).waiting_for == {GM}
    room.tap("Ann", "invoking-on", on_board=True)
    assert not room.state.plan("Ann").standing


@pytest.mark.parametrize("count", [0, 2])
def test_say_and_roll_puts_its_question_only_on_a_success(count):
    room = dancing("learn", "embarrass", pace=Pace.PLAY_BY_POST).roll("Bea", 0)
    room.tap("Ann", "say", argument="I lean closer.", words="Was it you?", dice=hits(count, of=4))
    assert "I lean closer." in room.story() and ("Was it you?" in room.story()) is bool(count)
    assert room.waiting_for == {"Bea" if count else GM}


def test_next_is_for_the_gm_or_those_players_and_pings_nobody():
    room = Ballroom(*map(pc, "ABCDEF"), dice=SeededDice(1))
    room.tap(GM, "begin")
    a, b, c, d, e, f = order = list(room.state.round.order)
    room.pair(a, b).pair(c, d).pair(e, f)
    for seat in order:
        room.tap(seat, "learn")
    for seat in (a, b):
        room.adjust("roll-0", who=seat, hits="0")
    offered = [each for each in room.decisions if each.ask.controls[0].key == "next-scene"]
    assert {each.seat for each in offered} == {GM, c, d} and not any(x.pings for x in offered)
    room.tap(d, "next-scene")
    assert room.waiting_for == {c, d}


def test_by_post_every_card_is_asked_for_at_once_and_last_rounds_counts_when_handed_in():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy"), pace=Pace.PLAY_BY_POST).begin()
    assert room.waiting_for == {"Ann", "Bea", "Cy"}
    for seat, control, choice in (("Bea", "reply", "accept"), ("Ann", "turn", "invite-Bea")):
        room.tap(seat, control, choice)
    room.tap("Ann", "learn")
    room.tap("Bea", "learn")
    room.roll("Ann", 0).roll("Bea", 0).roll("Cy", 0).begin(control="next")
    assert "Invite Bea" in room.say(room.decision("Ann", "hand-in").ask.aside)
    room.tap("Ann", "goal", "present")
    assert room.state.round.invitation is None
    room.tap("Ann", "hand-in")
    assert room.state.round.invitation == ("Ann", "Bea")
    room.tap("Bea", "reply", "accept")
    room.tap("Bea", "hand-in", on_board=True)
    assert [room.part(seat).aim for seat in ("Ann", "Bea")] == ["present", "learn"]


def test_a_card_can_say_what_to_do_if_its_person_is_taken_and_whether_to_dance_a_polonaise():
    room = Ballroom(*map(pc, ("Ann", "Bea", "Cy", "Di"))).begin("polonaise")
    room.plan("Cy", **{"turn": "invite-Ann", "else": "invite-Di", "polonaise": "leave"})
    room.pair("Ann", "Bea").tap("Di", "accept")
    assert room.state.round.watchers.seats == ["Cy", "Di"]


def test_a_card_can_stand_near_its_actions_target():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()
    room.plan("Bea", turn="near", action="secret-Ann")
    room.tap("Ann", "watch")
    assert room.state.round.approaching == {"Bea": "Ann"}


def test_a_guest_refused_before_anyone_watches_can_stand_near_a_later_watcher():
    room = Ballroom(pc("Ann"), pc("Bea"), pc("Cy")).begin()
    room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "decline")
    room.tap("Bea", "watch")
    room.tap("Ann", "beside", "Bea")
    room.tap("Bea", "stay")
    assert "**Ann** · near Bea" in "\n".join(map(room.say, room.board().sections))


def test_the_recap_has_a_removed_guests_changes_and_an_npcs_boxes_beside_a_level():
    room = dancing("embarrass", "learn", bea=npc("Bea")).roll("Ann", 3, 0)
    room.act(Remove("Bea"))
    assert "Gained 1 Scandal level, 2 Scandal" in room.story(room.act(End()).events)


@pytest.mark.parametrize("step", [1, -1])
def test_set_hits_and_formidable_come_to_the_same_in_either_order(step):
    room = dancing("learn", "learn").roll("Ann", 1)
    for ruling in ({"hits": "3"}, {"formidable": "yes"})[::step]:
        room.adjust("roll-0", who="Ann", **ruling)
    assert room.part("Ann").attempt.roll.hits == 3


def by_post(goal, other_goal, **options):
    room = dancing(goal, other_goal, pace=Pace.PLAY_BY_POST, **options)
    room.adjust("onward")
    return room


def test_by_post_the_gm_can_call_the_next_round_ahead_and_a_reaction_can_still_be_charged():
    room = by_post("convince", "learn").roll("Ann", 2).roll("Bea", 0)
    room.tap("Bea", "stress", dice=[*hits(2, of=4), *hits(1, of=4)])
    assert room.state.number == 2
    assert [(charge.seat, charge.reason) for charge in room.state.charges] == [("Bea", "reaction")]


def test_a_call_ahead_ends_the_last_round_unless_it_is_withdrawn():
    called, withdrawn = (by_post("learn", "learn", rounds=1) for _ in range(2))
    withdrawn.adjust("wait")
    for room in (called, withdrawn):
        room.roll("Ann", 0).roll("Bea", 0)
    assert (called.state.phase, withdrawn.state.phase) == ("over", "interval")


def test_the_gm_can_choose_an_embarrassments_danger_before_it_lands():
    room = by_post("embarrass", "learn", rounds=1)
    room.tap(GM, "harm", "stress-Ann", on_board=True)
    room.roll("Ann", 2).roll("Bea", 0)
    assert (room.state.phase, room.scandal("Bea"), room.stress("Bea")) == ("over", (0, 0), (1, 0))


def test_a_call_ahead_lapses_with_an_embarrass_that_the_gm_has_not_seen():
    room = Ballroom(pc("Ann"), pc("Bea"), pace=Pace.PLAY_BY_POST).begin().pair("Ann", "Bea")
    room.adjust("onward")
    room.tap("Ann", "embarrass")
    room.tap("Bea", "learn")
    room.roll("Ann", 2).roll("Bea", 0)
    assert room.state.number == 1 and "harm" in room.offers(GM)
