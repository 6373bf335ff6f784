"""A dance card asks whom and what for, and leaves the words and the roll to its player."""

import pytest

from rules.core.decisions import GM
from rules.core.game import Pace
from rules.temeraire.sheet import Track
from tests.rules.ball.ballroom import Ballroom, npc, pc


def by_post(*names):
    return Ballroom(*map(pc, names), pace=Pace.PLAY_BY_POST).begin()


def answer(room, seat, turn, goal="present"):
    room.tap(seat, "goal", goal)
    room.tap(seat, "turn", turn)


def test_two_answers_settle_the_pairing_and_the_pick_and_nobody_is_rolled_for():
    room = by_post("Ann", "Bea", "Cy")
    answer(room, "Bea", "invite-Cy", "learn")
    answer(room, "Cy", "watch")
    answer(room, "Ann", "invite-Bea")
    assert [room.part(seat).aim for seat in ("Ann", "Bea")] == ["present", "learn"]
    assert room.waiting_for == {"Ann", "Bea", "Cy"}
    assert not any(room.part(seat).attempt.roll for seat in room.state.guests)


def test_accepting_with_a_goal_leaves_no_card_to_hand_in():
    room = by_post("Ann", "Bea", "Cy", "Di")
    answer(room, "Ann", "invite-Bea")
    room.tap("Bea", "accept-to", "learn")
    assert room.waiting_for == {"Cy", "Di"}


@pytest.mark.parametrize(("reply", "asked"), [("but-Ann", False), ("ask", True)])
def test_what_a_player_said_about_invitations_outranks_the_cards_yes(reply, asked):
    room = by_post("Ann", "Bea")
    room.tap("Bea", "reply", reply)
    answer(room, "Bea", "watch")
    answer(room, "Ann", "invite-Bea")
    assert not room.state.round.pairs and bool(room.state.round.invitation) is asked


@pytest.mark.parametrize("place", range(4))
def test_a_refusal_counts_wherever_it_comes_among_a_cards_lines(place):
    room = by_post("Ann", "Bea", "Cy")
    answer(room, "Ann", "invite-Bea")
    lines = [("goal", "present"), ("turn", "watch"), ("action", "composure")]
    lines.insert(place, ("reply", "but-Ann"))
    for control, choice in lines:
        room.tap("Bea", control, choice, on_board=room.state.plan("Bea").handed)
    assert not room.state.round.pairs and room.state.round.watchers.seats == ["Ann", "Bea"]


def test_a_player_who_leaves_their_card_accepts_with_anyones_next_step():
    room = by_post("Ann", "Bea", "Cy")
    answer(room, "Ann", "invite-Bea")
    answer(room, "Bea", "watch")
    assert room.state.round.invitation == ("Ann", "Bea")
    room.tap("Cy", "goal", "present")
    assert [pair.seats for pair in room.state.round.pairs] == [["Ann", "Bea"]]


def test_a_refusal_lasts_into_the_next_card_and_an_automatic_roll_does_not():
    room = by_post("Ann", "Bea", "Cy")
    for control, choice in (("reply", "but-Cy"), ("roll", "suggested")):
        room.tap("Bea", control, choice)
    answer(room, "Bea", "watch")
    answer(room, "Cy", "watch")
    room.tap("Ann", "goal", "present")
    room.tap("Ann", "turn", "invite-Bea", dice=[2] * 4)
    room.roll("Ann", 0).roll("Cy", 0).begin(control="next")
    answer(room, "Bea", "watch")
    plan = room.state.plan("Bea").in_force
    assert plan.but == ("Cy",) and not plan.roll


@pytest.mark.parametrize("partner", ["Bea", "Cy"])
@pytest.mark.parametrize("words_first", [False, True])
def test_words_written_for_one_partner_are_said_to_no_other(partner, words_first):
    room = Ballroom(pc("Cy"), pc("Ann"), pc("Bea")).begin()
    for writing in (words_first, not words_first):
        if writing:
            room.tap("Ann", "say", on_board=True, argument="Dearest Bea", words="Will you elope?")
        else:
            room.plan("Ann", turn="invite-Bea")
    room.tap("Cy", "invite", "Ann") if partner == "Cy" else room.tap("Cy", "watch")
    room.tap("Ann" if partner == "Cy" else "Bea", "accept")
    room.tap("Ann", "learn")
    room.tap(partner, "embarrass")
    if room.state.round.scene_of("Ann").sealed:
        room.spotlight(room.state.round.scene_of("Ann").key)
    room.roll(partner, 0).roll("Ann", 2)
    assert [words in room.story() for words in ("Dearest", "elope")] == [partner == "Bea"] * 2


@pytest.mark.parametrize("stress", [0, 1])
def test_an_idle_npcs_spare_composure_never_keeps_the_dancers_waiting(stress):
    room = Ballroom(pc("Ann"), pc("Bea"), npc("Cy", stress=Track(0, stress))).begin()
    room.tap("Ann", "invite", "Bea")
    room.tap("Bea", "accept", dice=[6] * 4)
    room.tap("Ann", "learn")
    room.tap("Bea", "learn")
    assert room.waiting_for - {GM} == {"Ann", "Bea", *["Cy"] * stress}
    assert bool(room.sheets["Cy"].resources) is not bool(stress)


def test_a_watchers_action_answers_the_second_question():
    room = by_post("Ann", "Bea", "Cy")
    room.tap("Cy", "turn", "watch")
    assert "ball-plan-watching" in repr(room.decision("Cy", "action").ask.aside)
    room.tap("Cy", "action", "composure")
    assert room.waiting_for == {"Ann", "Bea"}
