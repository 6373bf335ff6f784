"""A result depends on the dice, the invocations and the rulings, and never on their timing."""

import itertools
import random

import pytest
from msgspec import json
from msgspec.structs import replace

from rules.temeraire.attempt import Attempt
from rules.temeraire.block import BLOCK
from rules.temeraire.challenge import CHALLENGE, Challenge
from rules.temeraire.competition import COMPETITION
from rules.temeraire.house import HouseRules
from rules.temeraire.pool import Pool
from rules.temeraire.roll import Roll, reroll_misses, throw, turn_to_six, with_pool
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind, Rank
from tests.rules.temeraire.test_opposed import dice, heading, invoke, oppose
from tests.support.dice import ScriptedDice, SeededDice
from tests.support.player import Player

SURE = {"rank": Rank.ADEPT, "guarantee": True}


def challenge(options, faces, *kinds, **house):
    held = tuple(Devotion(DevotionKind(kind), f"Vow {n}") for n, kind in enumerate(kinds))
    state = Challenge(Attempt("Ann", options), HouseRules(**house))
    sheets = {"Ann": Sheet(name="Ann", devotions=held)}
    return Player(CHALLENGE, state, sheets, ScriptedDice(*faces))


def by_the_book(pool, first, invocations):
    """The hits, had the pool been right from the start. Written apart from the product's."""
    zero = pool.size <= 0
    hit = [min(first[:2]) >= 5] if zero else [face >= 5 for face in first[: pool.size]]
    for made in invocations:
        again = iter(made.rerolls)
        if made.duty:
            hit = [True, *sorted(hit)[1:]]
        else:
            hit = [h or (min(next(again), next(again)) if zero else next(again)) >= 5 for h in hit]
    return pool.hits(sum(hit))


def test_the_order_of_rulings_never_matters():
    for seed in range(300):
        rng, chance = random.Random(seed), SeededDice(seed)
        pool = Pool(rng.randint(0, 4), favorable=True, **rng.choice(({}, SURE)))
        rulings = [{"favorable": False}, {"formidable": True}, {"modifier": rng.randint(-2, 2)}]
        vows = rng.choices(("duty", "desire"), k=rng.randint(1, 3))
        for order in itertools.permutations(rulings):
            steps = list(vows)
            for place, ruling in zip(sorted(rng.sample(range(6), 3)), order, strict=True):
                steps.insert(place, ruling)
            roll = throw(pool, chance)
            first = roll.faces
            for step in steps:
                if step == "duty":
                    roll = turn_to_six(roll)
                elif step == "desire":
                    roll = reroll_misses(roll, chance)
                else:
                    roll = with_pool(roll, replace(roll.pool, **step), chance)
            fell = roll.first or roll.faces
            assert fell[: len(first)] == first
            assert [made.duty for made in roll.invocations] == [v == "duty" for v in vows]
            assert roll.hits == by_the_book(roll.pool, fell, roll.invocations)


def test_a_competition_ends_alike_in_every_order_of_rulings():
    for seed in range(40):
        rng = random.Random(seed)
        play = oppose(COMPETITION, dice(2, **SURE), (rng.randint(3, 6), 1), dice(2))
        play.dice = SeededDice(seed)
        play.tap("Bea", "roll")
        before = [side.roll.hits for side in play.state.sides]
        ends = set()
        for order in itertools.permutations(("formidable", "favorable", "asset")):
            for flag in order:
                play.tap("gm", f"{flag}-on")
            ends.add(tuple(side.roll.hits for side in play.state.sides))
            for flag in order:
                play.tap("gm", f"{flag}-off")
            assert [side.roll.hits for side in play.state.sides] == before
        assert len(ends) == 1


def test_formidable_after_a_tie_with_a_guarantee_gives_the_hits_that_it_would_have_had():
    play = oppose(COMPETITION, dice(1, **SURE), (1,), dice(1))
    play.tap("Bea", "roll", dice=(5, 6))
    play.tap("gm", "formidable-on")
    assert "Bea wins by 1" in heading(play) and play.story().count("Tied") == 1


def test_a_dutys_six_outlasts_the_die_that_it_was_on():
    play = challenge(dice(2, favorable=True), (5, 3, 1), "duty")
    invoke(play, "Ann")
    play.tap("gm", "favorable-off")
    assert play.state.attempt.roll.kept == (5, 6)


def test_a_ruling_on_a_block_reaches_the_roll_that_it_blocked():
    play = oppose(BLOCK, dice(3), (6, 6, 6), dice(4))
    play.tap("Bea", "roll", dice=(5,))
    ruling = play.answer("gm", "formidable-on")
    play.act(replace(ruling, decision=play.play.ids["roll/adjust/Ann"]), dice=(6,))
    assert play.state.actor.roll.kept == (5, 6)


@pytest.mark.parametrize("pool", [dice(3, **SURE), dice(3, formidable=True)])
@pytest.mark.parametrize(
    ("kinds", "alone"),
    [(["duty"], []), (["duty", "duty"], [False, False]), (["duty", "desire"], [False, True])],
)
def test_invoking_is_offered_only_where_it_can_change_the_hits(pool, kinds, alone):
    play = challenge(pool, (4, 4, 1), *kinds)
    options = [
        o for d in play.decisions for c in d.ask.controls if c.key == "invoke" for o in c.options
    ]
    assert ["another" not in play.say(option.hint) for option in options] == alone


def test_a_capped_success_has_nothing_to_gain():
    assert not challenge(dice(3, **SURE), (6, 6, 1), "duty", adept_cap=True).offers("Ann")


def test_a_roll_stored_without_its_facts_keeps_its_result_and_takes_rulings():
    roll = json.decode('{"pool":{"base":3},"faces":[6,6,1]}', type=Roll)
    assert (roll.hits, with_pool(roll, Pool(3, formidable=True), ScriptedDice()).hits) == (2, 1)
