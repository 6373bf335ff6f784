"""What Learn, Embarrass, Convince and Present do on a success."""

import pytest

from rules.core import limits
from rules.core.decisions import GM
from rules.temeraire.sheet import Devotion, Resource, Track
from rules.temeraire.terms import Danger, DevotionKind
from tests.rules.ball.ballroom import FULL, dancing, npc, pc
from tests.support.dice import hits


def won(goal, count, ann=None, bea=None, **options):
    """Ann succeeds unopposed."""
    other = "present" if goal == "convince" else "convince"
    return dancing(goal, other, ann, bea, **options).roll("Ann", count).roll("Bea", 0)


@pytest.mark.parametrize(("count", "questions"), [(2, 1), (3, 2), (4, 2)])
def test_learn_asks_one_question_and_a_follow_up_with_three_hits(count, questions):
    room = won("learn", count)
    for _ in range(questions):
        assert room.waiting_for == {"Bea"} and room.offers("Ann") == {"type", "pass"}
        assert room.offers("Bea") == {"yes", "no", "aloud"}
        room.tap("Bea", "no")
    assert len(room.state.exchanges) == questions and "next" in room.offers(GM)


@pytest.mark.parametrize("danger", ["dishonor", "stress"])
def test_embarrass_marks_two_scandal_a_hit_and_the_gm_can_change_the_danger(danger):
    room = won("embarrass", 3, bea=pc("Bea", scandal=Track(0, 1)))
    assert room.scandal("Bea") == (1, 3)
    room.adjust("harm", f"{danger}-Ann")
    assert (room.scandal("Bea"), room.track("Bea", danger)) == ((0, 1), (1, 2))
    assert room.state.round.reacting == ["Bea"] * (danger == "stress")
    room.adjust("harm", "scandal-Ann")
    assert (room.scandal("Bea"), room.track("Bea", danger)) == ((1, 3), (0, 0))
    assert not room.state.round.reacting
    room.begin(control="next")
    assert "harm" not in [c.key for c in room.decision(GM, "pace", on_board=True).ask.controls]


@pytest.mark.parametrize(("discard", "track"), [(False, (1, 2)), (True, (1, 0))])
def test_convince_costs_three_stress_a_hit_under_house_rule_overflow(discard, track):
    room = won("convince", 2, discard_overflow=discard)
    room.tap("Bea", "stress")
    assert room.stress("Bea") == track


def test_live_a_question_waits_for_the_promise_so_that_one_screen_holds_each():
    room = dancing("learn", "convince").roll("Ann", 2).roll("Bea", 2)
    assert "type" not in room.offers("Ann") and room.waiting_for == {"Ann"}
    room.tap("Ann", "duty")
    assert "yes" in room.offers("Bea")


def test_a_promise_lands_on_the_sheet_as_it_was_worded():
    room = won("convince", 2)
    assert room.waiting_for == {"Bea"}
    room.tap("Ann", "word", words="  Write to  me ")
    room.tap("Bea", "desire")
    promise = Devotion(DevotionKind.DESIRE, "Write to me", promised_to="Ann")
    assert room.sheets["Bea"].devotions == (promise,)


def test_a_promise_can_be_worded_by_its_giver_or_only_said_aloud():
    typed, aloud = won("convince", 2), won("convince", 2)
    typed.tap("Bea", "own", words="Never again", kind="duty")
    aloud.tap("Bea", "duty")
    assert typed.sheets["Bea"].devotions[0].text == "Never again"
    assert aloud.sheets["Bea"].devotions == (Devotion(DevotionKind.DUTY, "", promised_to="Ann"),)


def test_full_stress_cannot_hold_out_and_a_full_sheet_does_not_stop_the_promise():
    vows = tuple(
        Devotion(DevotionKind.DUTY, f"Vow {n}", denied=True) for n in range(limits.ENTRIES)
    )
    room = won("convince", 2, bea=pc("Bea", stress=FULL, devotions=vows))
    assert "stress" not in room.offers("Bea")
    room.tap("Bea", "duty")
    assert room.sheets["Bea"].devotions == vows and len(room.state.promises) == 1


@pytest.mark.parametrize(
    ("before", "benefit", "after"),
    [((2, 3), "scandal", (2, 0)), ((2, 1), "scandal", (2, 0)), ((2, 3), "level", (1, 3))],
)
def test_present_lowers_scandal_by_boxes_or_by_a_level(before, benefit, after):
    room = won("present", 2, pc("Ann", scandal=Track(*before)))
    room.tap("Ann", benefit)
    assert room.scandal("Ann") == after


@pytest.mark.parametrize(
    ("per_hit", "left"), [(False, set()), (True, {"favor", "resource", "named"})]
)
def test_house_rule_present(per_hit, left):
    room = won("present", 3, pc("Ann", scandal=Track(2, 3)), present_per_hit=per_hit)
    room.tap("Ann", "level")
    assert room.offers("Ann") == left


def test_harm_lands_before_presents_relief():
    room = dancing(
        "present", "embarrass", pairings={"embarrass/present": False}, free_unstable=True
    )
    assert room.roll("Ann", 2).roll("Bea", 1).scandal("Ann") == (0, 2)
    room.tap("Ann", "scandal")
    assert room.scandal("Ann") == (0, 0)


def test_presents_favor_counts_for_every_roll_until_scandal_is_marked():
    room = won("present", 2)
    room.tap("Ann", "favor")
    room.tap(GM, "next", dice=hits(5, of=5) + hits(0, of=4))
    room.pair("Ann", "Bea").tap("Ann", "learn")
    room.tap("Bea", "embarrass")
    assert room.pool("Ann").favorable
    room.roll("Ann", 0).roll("Bea", 2)
    assert room.state.guests["Ann"].favor is None and "loses the room’s favor" in room.story()
    room.adjust("harm", "dishonor-Bea")
    assert room.state.guests["Ann"].favor is not None


def test_scandal_marked_by_hand_ends_the_favor_before_the_very_next_roll():
    room = won("present", 2)
    room.tap("Ann", "favor")
    room.set_track("Ann", Danger.SCANDAL, Track(0, 1))
    room.tap(GM, "next", dice=hits(4, of=4) + hits(0, of=4))
    assert room.state.guests["Ann"].favor is None


def test_the_only_benefit_on_offer_is_taken_without_asking():
    hoard = tuple(Resource(f"Gift {n}") for n in range(limits.ENTRIES))
    room = won("present", 2, pc("Ann", resources=hoard))
    assert room.state.guests["Ann"].favor is not None and room.waiting_for == {GM}


def test_an_npcs_track_is_not_shown_but_a_rise_is_announced():
    room = dancing("embarrass", "learn", bea=npc("Bea", scandal=Track(0, 1))).roll("Ann", 2, 0)
    story = room.story(room.latest)
    assert "4 Scandal" in story and "■" not in story and "rises to **level 1**" in story
