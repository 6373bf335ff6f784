"""The challenge roll, on the rules alone."""

import itertools
from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from rules.temeraire import dangers, resources
from rules.temeraire.house import HouseRules
from rules.temeraire.pool import Pool, PoolOptions, build, chances, percent
from rules.temeraire.roll import Roll, reroll_misses, turn_to_six, with_pool
from rules.temeraire.sheet import Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Rank, Result, Skill
from tests.support.dice import ScriptedDice

HOUSE = HouseRules()


def by_the_book(faces, rank, guarantee, formidable, capped):
    """Written apart from the product's own counting."""
    hits = sum(face in (5, 6) for face in faces)
    if guarantee and hits == 0:
        hits = 1
    if rank is Rank.MASTER:
        hits += 1
    if formidable and hits:
        hits -= 1
    return list(Result)[min(hits, 2 if capped and guarantee else 3)]


@pytest.mark.parametrize("size", range(8))
def test_the_odds_equal_every_throw_counted(size):
    throws = itertools.product(range(1, 7), repeat=size or 2)
    kept = Counter(tuple(sorted(faces)) if size else (min(faces),) for faces in throws)
    skills = [(rank, False) for rank in Rank] + [(Rank.ADEPT, True)]
    for (rank, guarantee), formidable, capped in itertools.product(skills, *[(False, True)] * 2):
        expected = dict.fromkeys(Result, Fraction(0))
        for faces, count in kept.items():
            result = by_the_book(faces, rank, guarantee, formidable, capped)
            expected[result] += Fraction(count, kept.total())
        pool = Pool(0, rank=rank, guarantee=guarantee, formidable=formidable, capped=capped)
        pool = replace(pool, base=size - pool.size)
        assert chances(pool) == expected
        for faces in itertools.islice(kept, 0, None, 7):
            thrown = faces if size else (6, *faces)
            assert Roll(pool, thrown).result is by_the_book(
                faces, rank, guarantee, formidable, capped
            )


@pytest.mark.parametrize(
    ("size", "printed"),
    [(0, [88.9, 11.1, 0, 0]), (3, [29.6, 44.4, 22.2, 3.7]), (7, [5.9, 20.5, 30.7, 42.9])],
)
def test_the_plain_odds(size, printed):
    assert [round(float(c * 100), 1) for c in chances(Pool(size)).values()] == printed


def test_only_the_impossible_reads_as_zero_percent():
    shown = [percent(Fraction(n, 1000)) for n in (0, 1, 999, 1000)]
    assert shown == ["0", "<1", ">99", "100"]


@pytest.mark.parametrize(("cap", "result"), [(False, Result.TRIUMPH), (True, Result.SUCCESS)])
def test_the_guarantee_caps_the_result_only_by_house_rule(cap, result):
    options = PoolOptions(dice=3, rank=Rank.ADEPT, guarantee=True)
    assert Roll(build(options, None, HouseRules(adept_cap=cap)), (6, 6, 6)).result is result


@pytest.mark.parametrize(("burden", "size"), [(False, 4), (True, 1)])
def test_the_higher_burden_is_subtracted_only_by_house_rule(burden, size):
    sheet = Sheet(name="Kit", burden={DevotionKind.DUTY: 3, DevotionKind.DESIRE: 1})
    assert build(PoolOptions(dice=4), sheet, HouseRules(burden=burden)).size == size


@pytest.mark.parametrize(("discard", "track"), [(False, Track(1, 2)), (True, Track(1, 0))])
def test_spare_boxes_carry_over_unless_discarded(discard, track):
    house = HouseRules(discard_overflow=discard)
    assert dangers.mark(Sheet(name="Kit"), Danger.STRESS, house, 6).dangers[Danger.STRESS] == track


def test_at_level_eight_the_boxes_fill_and_stop():
    sheet = dangers.mark(Sheet(name="Kit"), Danger.STRESS, HOUSE, boxes=11, levels=7)
    assert sheet.dangers[Danger.STRESS] == Track(8, 4)
    assert not dangers.can_choose(sheet, Danger.STRESS)


def test_clearing_boxes_never_lowers_a_level_and_a_level_leaves_the_boxes():
    sheet = dangers.mark(Sheet(name="Kit"), Danger.SCANDAL, HOUSE, boxes=2, levels=2)
    assert dangers.clear(sheet, Danger.SCANDAL, boxes=5).dangers[Danger.SCANDAL] == Track(2, 0)
    assert dangers.clear(sheet, Danger.SCANDAL, levels=1).dangers[Danger.SCANDAL] == Track(1, 2)


@pytest.mark.parametrize(
    ("own", "helpers", "used", "lent"),
    [
        (Rank.UNTRAINED, Rank.MASTER, Rank.ADEPT, True),
        (Rank.UNTRAINED, Rank.ADEPT, Rank.TRAINED, True),
        (Rank.UNTRAINED, Rank.TRAINED, Rank.UNTRAINED, False),
        (Rank.TRAINED, Rank.ADEPT, Rank.TRAINED, False),
        (Rank.MASTER, Rank.MASTER, Rank.MASTER, False),
    ],
)
def test_a_skill_is_lent_one_rank_lower_and_does_not_stack(own, helpers, used, lent):
    roller, helper = (Sheet(name="", skills={Skill.GUILE: rank}) for rank in (own, helpers))
    pool = build(PoolOptions(Skill.GUILE, helper="helper"), roller, HOUSE, helper)
    assert (pool.rank, pool.lender is not None, pool.attribute) == (used, lent, Attribute.CUNNING)


def test_a_full_track_that_loses_a_level_is_no_longer_full():
    full = dangers.mark(Sheet(name="Kit"), Danger.STRESS, HOUSE, boxes=4, levels=8)
    assert dangers.clear(full, Danger.STRESS, levels=1).dangers[Danger.STRESS] == Track(7, 3)


def test_a_temporary_resource_goes_only_with_its_last_use():
    sheet = Sheet(name="Kit", resources=(Resource("Fan", 2, temporary=True),))
    (key,) = resources.by_key(sheet)
    once = resources.spend(sheet, key)
    assert once.resources == (Resource("Fan", 1, temporary=True),)
    assert resources.spend(once, key).resources == ()


def test_a_duty_turns_one_miss_into_a_six():
    assert turn_to_six(Roll(Pool(3), (5, 2, 3))).faces == (5, 6, 3)
    assert turn_to_six(Roll(Pool(0), (1, 2))).kept == (6,)


def test_a_desire_rerolls_every_miss_and_both_dice_of_an_empty_pool():
    assert reroll_misses(Roll(Pool(3), (5, 2, 3)), ScriptedDice(6, 1)).faces == (5, 6, 1)
    assert reroll_misses(Roll(Pool(0), (6, 2)), ScriptedDice(3, 5)).kept == (3,)


def test_changing_a_pool_to_and_fro_rerolls_nothing():
    bigger = with_pool(Roll(Pool(2), (1, 2)), Pool(3), ScriptedDice(6))
    smaller = with_pool(bigger, Pool(2), ScriptedDice())
    assert (bigger.hits, smaller.hits) == (1, 0)
    assert with_pool(smaller, Pool(3), ScriptedDice()) == bigger
