"""A pair's picks, rolls, opposition, invoking and costs."""

import pytest

from rules.core.decisions import GM
from rules.temeraire.sheet import Devotion, Resource
from rules.temeraire.terms import DevotionKind, Goal
from tests.rules.ball.ballroom import Ballroom, dancing, npc, pc
from tests.support.dice import hits

DUTY = Devotion(DevotionKind.DUTY, "The Corps", level=2)
DESIRE = Devotion(DevotionKind.DESIRE, "Glory")


def invoke(room, seat, dice=()):
    key = room.decision(seat, "invoke").ask.control("invoke").options[0].key
    room.tap(seat, "invoke", key, dice=dice)


def test_a_pick_can_be_changed_until_the_reveal_and_shows_only_in_the_aside():
    room = Ballroom(pc("Ann"), pc("Bea")).begin().pair("Ann", "Bea")
    room.tap("Ann", "learn")
    assert not room.tap("Ann", "embarrass").events
    assert "Embarrass Bea" in room.say(room.decision("Ann", "learn").ask.aside)
    assert room.waiting_for == {"Bea"}
    room.tap("Bea", "learn")
    assert room.part("Ann").aim == "embarrass" and "learn" not in room.offers("Ann")


@pytest.mark.parametrize(
    ("one", "other", "opposed", "guessed"),
    [
        ("learn", "learn", False, True),
        ("learn", "embarrass", False, False),
        ("learn", "convince", False, True),
        ("learn", "present", True, True),
        ("embarrass", "embarrass", True, True),
        ("embarrass", "convince", False, True),
        ("embarrass", "present", True, True),
        ("convince", "convince", True, False),
        ("convince", "present", False, False),
        ("present", "present", False, True),
    ],
)
def test_the_pairings_table(one, other, opposed, guessed):
    for goals in ((one, other), (other, one)):
        room = dancing(*goals).roll("Ann", 4).roll("Bea", 2)
        assert (room.part("Ann").hits, room.part("Bea").hits) == ((2, 0) if opposed else (4, 2))
        assert room.state.house.guessed(*map(Goal, goals)) is guessed


def test_house_rule_pairings_corrects_a_cell():
    room = dancing("learn", "learn", pairings={"learn/learn": True}).roll("Ann", 4).roll("Bea", 2)
    assert room.part("Bea").hits == 0 and "our guess" not in room.story()


def test_an_opposed_tie_defeats_both_with_no_reroll():
    room = dancing("convince", "convince").roll("Ann", 3).roll("Bea", 3)
    assert room.story().count("**Defeat**") == 2 and "next" in room.offers(GM)


@pytest.mark.parametrize(
    ("goal", "skill"),
    [
        ("learn", "intuition"),
        ("embarrass", "performance"),
        ("convince", "persuasion"),
        ("present", "performance"),
    ],
)
def test_the_suggested_skill_and_its_attribute_for_an_npc(goal, skill):
    room = dancing(goal, goal, bea=npc("Bea"))
    assert room.pool("Ann").skill == skill
    assert room.pool("Bea").attribute is room.pool("Ann").attribute


def test_a_margin_of_one_is_unstable_and_an_accepted_cost_is_marked():
    room = dancing("convince", "convince").roll("Ann", 3).roll("Bea", 2)
    room.tap(GM, "cost", "dishonor-2")
    room.tap("Ann", "accept")
    assert room.track("Ann", "dishonor") == (0, 2)
    assert room.label("Bea", "stress") == "Mark 3 Stress"


def test_refusing_the_cost_is_a_defeat():
    room = dancing("convince", "present").roll("Ann", 1).roll("Bea", 0)
    room.tap(GM, "cost", "stress-2")
    room.tap("Ann", "refuse")
    assert room.stress("Ann") == (0, 0) and "next" in room.offers(GM)


def test_an_npc_with_one_hit_simply_succeeds():
    room = dancing("present", "convince", bea=npc("Bea")).roll("Ann", 0, 1)
    assert "stress" in room.offers("Ann")


@pytest.mark.parametrize("free", [False, True])
def test_house_rule_unstable(free):
    room = dancing("convince", "present", free_unstable=free).roll("Ann", 1).roll("Bea", 0)
    assert room.waiting_for == {"Bea" if free else GM}


@pytest.mark.parametrize(("cap", "left"), [(False, 4), (True, 2)])
def test_house_rule_adept_cap(cap, left):
    ann = pc("Ann", skills={"persuasion": "adept"}, guarantee=True)
    room = dancing("convince", "present", ann, adept_cap=cap).roll("Ann", 4).roll("Bea", 0)
    assert room.part("Ann").hits == left


@pytest.mark.parametrize(("burden", "dice"), [(False, 4), (True, 2)])
def test_house_rule_burden(burden, dice):
    ann = pc("Ann", burden={DevotionKind.DUTY: 1, DevotionKind.DESIRE: 2})
    assert dancing("learn", "learn", ann, burden=burden).pool("Ann").size == dice


def test_a_resource_is_spent_for_the_asset_die():
    room = dancing("learn", "learn", pc("Ann", resources=(Resource("Gossip", 2),)))
    key = room.decision("Ann", "resource").ask.control("resource").options[1].key
    room.tap("Ann", "resource", key)
    room.tap("Ann", "roll", dice=hits(0, of=5))
    assert room.sheets["Ann"].resources == (Resource("Gossip", 1),)


def test_an_npcs_pool_is_in_no_prompt_or_event():
    room = dancing("learn", "learn", bea=npc("Bea", 4), ann=pc("Ann"))
    asked = room.decision("Bea", "roll").ask
    assert asked.prompt is None and all(control.tucked for control in asked.controls)
    assert "Cunning 4" in room.say(asked.aside)
    room.tap("Ann", "skill", "force")
    assert "Cunning" not in room.roll("Ann", 0, 0).story()


def test_an_npc_whose_pool_the_gm_has_touched_waits_for_the_gm():
    room = dancing("learn", "learn", bea=npc("Bea"))
    room.tap("Bea", "asset-on")
    assert room.roll("Ann", 0).waiting_for == {"Bea"}
    room.tap("Bea", "roll", dice=hits(2, of=5))
    assert room.part("Bea").hits == 2


def test_a_pair_of_npcs_rolls_at_the_reveal_unless_it_is_held():
    room = Ballroom(npc("Ann"), npc("Bea")).begin()
    room.tap("Ann", "invite", "Bea")
    room.tap("Ann", "hold-on")
    room.tap("Ann", "learn")
    room.tap("Bea", "learn", dice=hits(1, of=4))
    assert room.waiting_for == {"Ann"}


def test_a_pair_of_npcs_can_be_left_to_narration():
    room = Ballroom(npc("Ann"), npc("Bea")).begin()
    room.tap("Ann", "invite", "Bea")
    assert not room.tap("Ann", "narrate").rolled
    assert "next" in room.offers(GM)


def test_the_trailing_side_invokes_first_and_is_asked_again_if_overtaken():
    ann, bea = pc("Ann", devotions=(DUTY,)), pc("Bea", devotions=(DESIRE,))
    room = dancing("convince", "convince", ann, bea).roll("Ann", 1).roll("Bea", 2)
    assert room.waiting_for == {"Ann"}
    room.tap("Ann", "stand")
    invoke(room, "Bea", dice=[6, 6])
    assert room.waiting_for == {"Ann"}
    invoke(room, "Ann")
    assert (room.part("Ann").hits, room.part("Bea").hits) == (0, 2)
    assert room.sheets["Ann"].devotions[0].marked == 1


@pytest.mark.parametrize(
    ("goal", "rolled", "asked"),
    [("present", 1, True), ("present", 2, False), ("learn", 2, True), ("learn", 3, False)],
)
def test_only_a_guest_who_can_still_gain_is_asked_to_invoke(goal, rolled, asked):
    room = dancing(goal, "convince", pc("Ann", devotions=(DUTY,)))
    room.roll("Ann", rolled).roll("Bea", 0)
    assert ("invoke" in room.offers("Ann")) is asked


def test_losing_a_devotion_while_being_asked_leaves_stand():
    room = dancing("learn", "learn", pc("Ann", devotions=(DUTY,))).roll("Ann", 0).roll("Bea", 0)
    room.edit("Ann", pc("Ann"))
    assert room.offers("Ann") == {"stand", "always"}
