from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from rules.l5r.dice import MOST_DICE, TOP_TN
from rules.l5r.odds import chance

FACES = {"r": "- OT O ST S ET".split(), "s": "- - O O O ST ST S S SO ET E".split()}  # noqa: SIM905


@pytest.mark.parametrize(
    ("ring", "skill", "tn", "wanted"),
    [
        (1, 0, 1, 0.5),
        (2, 0, 2, 0.333333),
        (4, 0, 3, 0.434028),
        (2, 2, 2, 0.782986),
        (3, 2, 3, 0.654586),
        (1, 1, 2, 0.166667),
        (2, 2, 3, 0.284658),
        (2, 3, 4, 0.110595),
    ],
)
def test_known_odds(ring, skill, tn, wanted):
    assert float(chance(ring, skill, tn)) == pytest.approx(wanted, abs=5e-7)


@cache
def brute_force(kinds, keep, needed, compromised):
    """Every throw, and the best of every legal keep. Explosions are a new throw with no limit."""
    if needed <= 0 or not kinds:
        return Fraction(needed <= 0)
    throws = list(product(*(FACES[kind] for kind in kinds)))

    def best(throw):
        dice = [(k, f) for k, f in zip(kinds, throw, strict=True) if not (compromised and "T" in f)]
        keeps = (kept for size in range(keep + 1) for kept in combinations(dice, size))
        return max(map(worth, keeps))

    def worth(kept):
        exploding = "".join(kind for kind, face in kept if "E" in face)
        successes = len(exploding) + sum("S" in face for _, face in kept)
        return brute_force(exploding, len(exploding), needed - successes, compromised)

    return sum(map(best, throws)) / len(throws)


@pytest.mark.parametrize("compromised", [False, True])
@pytest.mark.parametrize(("ring", "skill", "keep"), [(1, 2, 1), (2, 1, 2), (3, 0, 3), (1, 2, 2)])
def test_the_odds_equal_a_brute_force(ring, skill, keep, compromised):
    for tn in range(1, 6):
        wanted = brute_force("r" * ring + "s" * skill, keep, tn, compromised)
        assert chance(ring, skill, tn, keep, compromised=compromised) == wanted


def test_the_largest_pool():
    shares = [chance(MOST_DICE, MOST_DICE, tn) for tn in range(1, TOP_TN + 1)]
    assert shares[0] == 1 - Fraction(1, 2) ** MOST_DICE * Fraction(5, 12) ** MOST_DICE
    assert shares == sorted(set(shares), reverse=True) and shares[-1] > 0
