import random
from itertools import combinations

import pytest

from rules.core.errors import IllegalError, StaleError
from rules.l5r.check import Assistant, Check, Stage, suggested, worth
from rules.l5r.dice import MOST_BONUS_DICE, Die, thrown
from rules.l5r.sheet import after_breath, after_scene
from rules.l5r.solo import CHECK, LoneCheck
from rules.l5r.terms import Ring
from tests.support.dice import ScriptedDice, SeededDice
from tests.support.example_intrigue import faces, sheet
from tests.support.player import Player

ME = "me"


def rolled(shown, skills="", *, own=None, limit=None, **options):
    check = Check(ME, limit or len(shown.split()), len(skills.split()), **options)
    sheets = {ME: own or sheet("Ayame"), "goro": sheet("Goro")}
    return Player(CHECK, LoneCheck(check), sheets, ScriptedDice(*faces(shown, skills)))


def test_derived_values_and_conditions():
    made = sheet("A", (3, 2, 1, 2, 3), strife=8, fatigue=6)
    assert (made.endurance, made.composure, made.focus, made.vigilance) == (6, 8, 4, 3)
    assert made.void_points == 2 and not made.compromised and not made.incapacitated
    over = sheet("A", (3, 2, 1, 2, 3), strife=9, fatigue=7)
    assert over.compromised and over.incapacitated and over.vigilance == 1


@pytest.mark.parametrize(
    ("limit", "before", "after"), [(8, 3, 3), (8, 4, 4), (8, 5, 4), (9, 4, 4), (9, 5, 4)]
)
def test_calming_breath_below_at_and_above_half(limit, before, after):
    numbers = {"composure": limit, "endurance": limit, "strife": before, "fatigue": before}
    eased = after_breath(sheet("A", npc=True, **numbers))
    assert (eased.strife, eased.fatigue) == (after, after)


def test_a_scene_ends_at_half_rounded_up():
    rested = after_scene(sheet("A", npc=True, composure=9, strife=12, fatigue=3))
    assert (rested.strife, rested.fatigue) == (5, 3)


def test_only_kept_explosions_roll_on_and_the_chain_stops_at_a_stated_cap():
    play = rolled("ET ET ET", "E")
    check = play.state.check
    assert check.picked == [0, 1, 3]
    play.tap(ME, "keep", dice=faces("ET ET", "E"))
    assert [die.skill for die in play.state.check.dice[4:]] == [False, False, True]
    play.dice = type("Exploding", (), {"roll": lambda _, sides: sides})()
    while "keep" in play.offers(ME):
        play.tap(ME, "keep")
    assert play.state.check.successes == 3 + MOST_BONUS_DICE
    assert f"{MOST_BONUS_DICE} dice at most" in play.story()


def test_a_bonus_die_can_be_dropped():
    play = rolled("ET")
    play.tap(ME, "keep", dice=faces("ET"))
    play.tap(ME, "off-1")
    play.tap(ME, "keep")
    assert play.state.check.successes == 1 and play.sheets[ME].strife == 1


def test_at_least_one_die_is_kept_unless_compromised():
    play = rolled("ST OT")
    play.tap(ME, "off-0")
    assert "keep" not in play.offers(ME)
    play = rolled("ST OT", own=sheet("A", strife=9))
    assert not {"on-0", "on-1", "off-0"} & play.offers(ME)
    play.tap(ME, "keep")
    assert play.state.check.kept == [] and play.sheets[ME].strife == 9


@pytest.mark.parametrize(
    ("options", "picked"),
    [
        ({"tn": 1}, [1, 3]),
        ({"tn": 2}, [0, 1, 3]),
        ({"tn": 4}, [1, 3]),
        ({}, [0, 1, 2]),
        ({"tn": 1, "secret_tn": True}, [0, 1, 2]),
        ({"tn": 4, "secret_tn": True}, [0, 1, 2]),
    ],
)
def test_the_suggested_keep_avoids_needless_strife_and_ignores_a_hidden_tn(options, picked):
    assert rolled("ST S ST", "O", **options).state.check.picked == picked


def random_check(seed):
    chance, dice = random.Random(seed), SeededDice(seed)
    rings, skills = chance.randint(1, 4), chance.randint(0, 3)
    check = Check(ME, rings, skills, chance.choice(list(Ring)), stance=True, stage=Stage.KEEP)
    check.tn, check.enough = chance.randint(1, 4), chance.choice((None, 1, 2))
    check.greedy, check.compromised, check.provoking = (
        chance.random() < p for p in (0.6, 0.1, 0.1)
    )
    check.dice = [thrown(dice, skill=n >= rings) for n in range(rings + skills)]
    if chance.random() < 0.2:
        check.stage, check.fresh, check.dice[0].kept = Stage.BONUS, 1, True
    return check, chance.choice((None, 0, 1, 2))


def every_keep(check):
    places = check.keepable()
    sizes = range(1, check.limit + 1) if check.stage is Stage.KEEP else range(len(places) + 1)
    return [list(keep) for size in sizes for keep in combinations(places, size)] or [[]]


def result(check, keep):
    """Whether it passes, its momentum and its strife, by the check's own sums."""
    dice = [Die(d.skill, d.face, d.kept or n in keep) for n, d in enumerate(check.dice)]
    kept = Check(ME, 1, 0, check.ring, tn=check.tn, stance=True, dice=dice)
    momentum = min(1 + kept.bonus // 2, check.enough or 99) if check.greedy and kept.passed else 0
    return kept.passed, momentum, kept.strife


def test_the_suggested_keep_against_every_other():
    for seed in range(1500):
        check, margin = random_check(seed)
        keeps = every_keep(check)
        for tn in (None, check.tn):
            picked = suggested(check, tn, margin)
            assert picked in keeps
            assert worth(check, picked, tn, margin) == max(
                worth(check, k, tn, margin) for k in keeps
            )
        if not check.provoking:
            passed, momentum, strife = result(check, picked)
            passing = [(m, s) for p, m, s in (result(check, keep) for keep in keeps) if p]
            safe = [m for m, s in passing if margin is None or s <= margin]
            assert passed == bool(passing)
            assert not any(m >= momentum and s < strife for m, s in passing)
            assert not safe or (momentum == max(safe) and (margin is None or strife <= margin))


def test_a_keep_that_would_compromise_says_so_and_void_shows_no_strife_taken():
    play = rolled("ST", own=sheet("A", strife=8), tn=1)
    assert "would make A Compromised" in play.prompt(ME, "keep")
    play = rolled("ST", own=sheet("A", strife=8), tn=1, ring=Ring.VOID, stance=True)
    assert (
        "Compromised" not in play.prompt(ME, "keep") and play.label(ME, "keep") == "Keep 1 → 1 🎯"
    )
    play.tap(ME, "keep")
    assert "1 success and no strife in the Void" in play.say(play.board().sections[2]).replace(
        ",", " and"
    )


def test_a_distinction_rerolls_up_to_two_dice_once():
    play = rolled("- - -")
    play.tap(ME, "traits", "distinction")
    with pytest.raises(IllegalError):
        play.tap(ME, "on-2")
    play.tap(ME, "reroll", dice=faces("S S"))
    assert [die.face for die in play.state.check.dice] == ["S", "S", ""]
    with pytest.raises(StaleError):
        play.tap(ME, "traits", "distinction")


def test_an_adversity_rerolls_two_successes_and_pays_for_a_failure():
    play = rolled("S S ET -", tn=2)
    play.tap(ME, "traits", "adversity")
    assert "on-3" not in play.offers(ME)
    play.tap(ME, "off-0")
    assert "reroll" not in play.offers(ME)
    play.tap(ME, "on-2")
    play.tap(ME, "reroll", dice=faces("- -"))
    play.tap(ME, "keep")
    assert not play.state.check.passed and play.sheets[ME].void_points == 2
    play = rolled("S -", tn=1)
    play.tap(ME, "traits", "adversity", dice=faces("S"))
    play.tap(ME, "keep")
    assert play.sheets[ME].void_points == 1


@pytest.mark.parametrize(
    ("traits", "strife", "void"),
    [
        (("passion",), 2, 1),
        (("anxiety",), 8, 2),
        (("passion", "anxiety", "distinction", "adversity"), 5, 1),
    ],
)
def test_passions_and_anxieties(traits, strife, void):
    play = rolled("ST", own=sheet("A", strife=4))
    play.tap(ME, "traits", *traits)
    play.tap(ME, "keep")
    assert (play.sheets[ME].strife, play.sheets[ME].void_points) == (strife, void)


def test_an_anxiety_gives_its_void_point_once_a_scene():
    own = sheet("A", (2, 2, 2, 2, 5), void_points=0)
    for wanted in (1, 1):
        play = rolled("S", own=own)
        play.tap(ME, "traits", "anxiety")
        play.tap(ME, "keep")
        own = play.sheets[ME]
        assert own.void_points == wanted


def test_assistance_and_a_void_point_add_dice_and_keeps():
    helpers = [Assistant("goro", True), Assistant(None, False)]
    check = Check(ME, 2, 1, void_point=True, assistants=helpers)
    assert (check.pool, check.limit) == ((4, 2), 5)


def test_a_hidden_tn_gives_a_void_point():
    assert rolled("S", concealed=True).sheets[ME].void_points == 2


def test_a_changed_face_is_shown_and_must_be_on_the_die():
    play = rolled("-")
    with pytest.raises(IllegalError):
        play.tap(ME, "face", die="0", face="SO")
    play.tap(ME, "face", die="0", face="S")
    assert "`d6 blank` → `d6 🎯`" in play.story()


def test_the_any_ring_spend_repeats_and_a_rings_own_is_bought_once():
    play = rolled("OT OT O O", own=sheet("A", strife=4), ring=Ring.WATER)
    play.tap(ME, "on-0")
    play.tap(ME, "on-1")
    play.tap(ME, "keep")
    play.tap(ME, "ring")
    assert "ring" not in play.offers(ME)
    play.tap(ME, "calm")
    play.tap(ME, "calm")
    assert play.sheets[ME].strife == 2 and play.offers(ME) == {"note", "done"}


@pytest.mark.parametrize(
    ("ring", "stance", "strife", "bonus"),
    [
        (Ring.VOID, True, 0, 0),
        (Ring.VOID, False, 1, 0),
        (Ring.FIRE, True, 1, 1),
        (Ring.FIRE, False, 1, 0),
    ],
)
def test_a_ring_has_its_stances_effect_only_as_a_stance(ring, stance, strife, bonus):
    check = Check("a", 1, 0, ring, tn=1, stance=stance, dice=[Die(False, "ST", kept=True)])
    assert (check.strife, check.bonus) == (strife, bonus)
