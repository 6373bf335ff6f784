"""Competitions and blocks, and random lone rolls of every kind."""

import random

import pytest

from rules.core.decisions import GM
from rules.core.errors import RefusalError
from rules.core.play import Decide, Help
from rules.temeraire.attempt import Attempt
from rules.temeraire.block import BLOCK, Block
from rules.temeraire.challenge import CHALLENGE, Challenge
from rules.temeraire.competition import COMPETITION, Competition
from rules.temeraire.house import HouseRules
from rules.temeraire.pool import PoolOptions
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind, Rank, Skill
from tests.rules.ball.test_random_balls import random_sheet
from tests.support.dice import ScriptedDice, SeededDice
from tests.support.player import Player, random_answer

DUTY = (Devotion(DevotionKind.DUTY, "The Corps", level=2),)


def oppose(game, first, faces, second, devoted=(), **house):
    """Ann has rolled `faces`, and Bea is yet to."""
    sheets = {n: Sheet(name=n, devotions=DUTY if n in devoted else ()) for n in ("Ann", "Bea")}
    state = game.state_type(Attempt("Ann", first), Attempt("Bea", second), HouseRules(**house))
    return Player(game, state, sheets, ScriptedDice(*faces))


def dice(count, **options):
    return PoolOptions(dice=count, **options)


def heading(play):
    return play.say(play.board().sections[0])


def invoke(play, seat):
    menu = play.decision(seat, "invoke").ask.control("invoke")
    play.tap(seat, "invoke", menu.options[0].key)


def test_the_winner_reads_the_margin():
    play = oppose(COMPETITION, dice(3), (6, 6, 6), dice(2))
    assert "6" not in " ".join(map(play.say, play.board().sections))
    play.tap("Bea", "roll", dice=(5, 1))
    assert "Ann wins by 2: Success" in heading(play) and not play.owed


def test_a_winner_by_one_who_refuses_the_cost_still_wins_and_the_loser_is_offered_none():
    play = oppose(COMPETITION, dice(2), (6, 1), dice(2))
    play.tap("Bea", "roll", dice=(5, 5))
    assert play.waiting_for == {"Bea"}
    play.tap("Bea", "refuse")
    assert "Bea wins by 1: Defeat" in heading(play)


def test_a_tie_keeps_its_hits_and_rerolls_the_rest_until_it_breaks():
    play = oppose(COMPETITION, dice(3), (6, 1, 1), dice(2))
    play.tap("Bea", "roll", dice=(5, 1, *(2, 2, 2), *(5, 6, 3)))
    assert "Ann wins by 2" in heading(play) and play.story().count("Tied at 1") == 2


def test_a_tie_with_no_die_left_defeats_both():
    play = oppose(COMPETITION, dice(1), (6,), dice(1))
    play.tap("Bea", "roll", dice=(5,))
    assert "Both suffer a Defeat" in heading(play) and not play.owed


def test_a_guaranteed_hit_is_kept_through_a_tie():
    play = oppose(COMPETITION, dice(1, rank=Rank.ADEPT, guarantee=True), (1,), dice(1))
    play.tap("Bea", "roll", dice=(5, 6))
    assert "Ann wins by 1" in heading(play)


def test_formidable_is_deducted_once_through_a_tie():
    play = oppose(COMPETITION, dice(3, formidable=True), (6, 1, 1), dice(0))
    play.tap("Bea", "roll", dice=(6, 1, *(5, 5), *(1, 6)))
    assert "Ann wins by 2" in heading(play)


def test_devotions_come_before_the_comparison_with_the_trailing_side_first():
    play = oppose(COMPETITION, dice(2), (6, 1), dice(2), devoted=("Ann", "Bea"))
    play.tap("Bea", "roll", dice=(1, 1))
    assert play.waiting_for == {"Bea"}
    invoke(play, "Bea")
    play.tap("Ann", "stand", dice=(6, 1))
    assert "Ann wins by 1" in heading(play) and "invoke" not in play.offers("Ann")


def test_a_side_that_stood_is_asked_again_when_the_other_invokes():
    play = oppose(COMPETITION, dice(3), (6, 1, 1), dice(2), devoted=("Ann", "Bea"))
    play.tap("Bea", "roll", dice=(1, 1))
    play.tap("Bea", "stand")
    invoke(play, "Ann")
    assert play.waiting_for == {"Bea"}


def test_a_capped_guarantee_blocks_two_dice_at_most():
    sure = dice(3, rank=Rank.ADEPT, guarantee=True)
    assert oppose(BLOCK, sure, (6, 6, 6), dice(4), adept_cap=True).state.actor.options.blocked == 2


def test_a_block_takes_a_die_for_each_hit():
    play = oppose(BLOCK, dice(3), (6, 6, 1), dice(3))
    play.tap("Bea", "roll", dice=(5,))
    assert play.state.actor.roll.pool.size == 1


@pytest.mark.parametrize(("answer", "left"), [(("cost", "stress-2"), 2), (("refuse",), 3)])
def test_an_unstable_block_counts_only_if_it_is_paid_for(answer, left):
    play = oppose(BLOCK, dice(1), (6,), dice(3))
    assert play.waiting_for == {"Ann"}
    play.tap("Ann", *answer)
    play.tap("Bea", "roll", dice=[1] * left)
    assert "Defeat" in heading(play)


def test_a_masters_hit_cannot_be_blocked():
    play = oppose(BLOCK, dice(3), (6, 6, 6), dice(1, rank=Rank.MASTER))
    play.tap("Bea", "roll", dice=(1, 1))
    assert "Unstable" in heading(play)


@pytest.mark.parametrize("game", [CHALLENGE, COMPETITION, BLOCK], ids=lambda game: game.kind)
@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 100), marks=pytest.mark.slow)])
def test_random_rolls_always_finish(game, seeds):
    for seed in seeds:
        rng = random.Random(seed)
        sheets = {seat: random_sheet(rng, seat, npc=False) for seat in "abc"}
        house = HouseRules({}, *(rng.random() < 0.3 for _ in range(5)))
        a, b = (Attempt(seat, PoolOptions(rng.choice(list(Skill)))) for seat in "ab")
        state = {
            "roll": Challenge(a, house, building=True),
            "competition": Competition(a, b, house),
            "block": Block(a, b, house),
        }[game.kind]
        play = Player(game, state, sheets, SeededDice(seed))
        while play.owed:
            play.reload()
            shown = (*play.board().sections, *(event.fact for event in play.latest))
            assert 0 < len("".join(map(play.say, shown))) < 4000
            if rng.random() < 0.1:
                play.edit(seat := rng.choice("abc"), random_sheet(rng, seat, npc=False))
                assert play.owed
            decision = rng.choice(play.decisions)
            helps = game.takes_help(play.state) and rng.random() < 0.3
            answer = random_answer(decision.ask, rng)
            try:
                play.act(Help(rng.choice("bc")) if helps else Decide(decision.id, answer))
            except RefusalError as refusal:
                fair = ("error-cost-incomplete", "error-stress-full", "error-help-again")
                full = ("error-range", "error-too-many-entries")
                if not refusal.fact.kind.startswith((*fair, "error-aftermath", *full)):
                    raise
        assert game.over(play.state) and play.offers(GM)
