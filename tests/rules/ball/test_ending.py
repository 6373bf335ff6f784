"""The end of a round, and of the ball."""

import pytest

from rules.core.decisions import GM
from rules.core.play import End
from rules.temeraire.ball import BALL
from rules.temeraire.sheet import Resource
from tests.rules.ball.ballroom import Ballroom, dancing, pc


def stressed(**options):
    room = dancing("convince", "present", **options).roll("Ann", 2).roll("Bea", 0)
    room.tap("Bea", "stress")
    return room


def test_a_reaction_never_holds_up_the_round_and_its_prompt_outlasts_next_round():
    room = stressed()
    assert room.offers("Bea") == {"type", "aloud"} and room.waiting_for == {GM}
    button = room.answer("Bea", "aloud")
    room.begin(control="next")
    assert room.waiting_for == {"Ann"} and "free" not in room.offers(GM)
    assert room.decision(GM, "free", on_board=True)
    room.act(button)
    assert "The strain tells on **Bea**" in room.story(room.latest) and not room.offers("Bea")


def test_a_reaction_that_is_never_played_lapses_with_the_next_round():
    room = stressed().begin(control="next").pair("Ann", "Bea")
    for seat in ("Ann", "Bea"):
        room.tap(seat, "learn")
    assert "type" in room.offers("Bea")
    assert not room.roll("Ann", 0).roll("Bea", 0).offers("Bea")
    assert not room.begin(control="next").state.charges


def test_the_gm_may_charge_for_a_reaction_and_the_dance_is_over_by_then():
    room = stressed(dance="waltz")
    room.adjust("cost", "scandal-2")
    assert room.scandal("Bea") == (0, 2)


@pytest.mark.parametrize(("rounds", "label"), [(1, "One more round"), (2, "Next round")])
def test_the_announced_rounds_guide_the_gm_without_binding_them(rounds, label):
    room = stressed(rounds=rounds)
    assert room.label(GM, "next") == label
    assert room.begin(control="next").state.number == 2


def test_the_recap_tells_promises_questions_and_sheet_changes():
    room = dancing("convince", "learn").roll("Ann", 2).roll("Bea", 1)
    room.tap(GM, "cost", "stress-2")
    room.tap("Bea", "accept")
    room.tap("Bea", "own", words="Save the last dance", kind="desire")
    room.tap("Bea", "type", words="Are you rich?")
    room.tap("Ann", "no")
    recap = room.story(room.tap(GM, "end").events)
    assert "**Bea** to **Ann**, as a Desire\n> Save the last dance" in recap
    assert "**Ann** said **no**\n> Are you rich?" in recap
    assert "Stress: level 0 □□□□ → ■■□□" in recap
    assert BALL.over(room.state) and room.decisions == ()


def test_ending_mid_round_forgets_the_sealed_picks():
    def ended(goal):
        room = Ballroom(pc("Ann"), pc("Bea")).begin().pair("Ann", "Bea")
        room.tap("Ann", goal)
        room.act(End())
        return room.state, room.events

    assert ended("learn") == ended("embarrass")


def gifted():
    earlier = Resource("From before", temporary=True)
    room = dancing("present", "present", pc("Ann", resources=(earlier,)))
    room.roll("Ann", 2).roll("Bea", 2)
    room.tap("Ann", "named", name="A rose")
    room.tap("Bea", "resource")
    room.tap(GM, "end")
    return room, earlier


def test_the_gm_drops_only_this_balls_temporary_resources():
    room, earlier = gifted()
    room.tap(GM, "drop")
    assert (room.sheets["Ann"].resources, room.sheets["Bea"].resources) == ((earlier,), ())


def test_the_gm_can_drop_one_and_keep_the_rest_for_good():
    room, earlier = gifted()
    room.tap(GM, "one", room.decision(GM, "one").ask.control("one").options[1].key)
    room.tap(GM, "keep")
    assert room.sheets["Ann"].resources == (earlier, Resource("A rose"))
    assert room.sheets["Bea"].resources == () and room.decisions == ()
