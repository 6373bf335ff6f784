"""Exact chances of a pool's four results."""

from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.core import odds
from rules.core.facts import Fact, fact
from rules.temeraire.pool import Pool
from rules.temeraire.terms import Result

_HIT = Fraction(1, 3)


def chances(pool: Pool) -> dict[Result, Fraction]:
    found = dict.fromkeys(Result, Fraction(0))
    for on_dice, chance in enumerate(_hits_on_dice(max(0, pool.size))):
        found[Result.of(pool.read(pool.hits(on_dice)))] += chance
    return found


@lru_cache(maxsize=64)
def _hits_on_dice(size: int) -> tuple[Fraction, ...]:
    if size == 0:
        return 1 - _HIT**2, _HIT**2
    return tuple(comb(size, n) * _HIT**n * (1 - _HIT) ** (size - n) for n in range(size + 1))


def percent(chance: Fraction) -> str:
    """Whole percent, with "<1" and ">99" for chances that would round to 0 or 100."""
    shown = odds.percent(chance)
    if shown == round(chance * 100):
        return str(shown)
    return "<1" if shown == 1 else ">99"


@lru_cache(maxsize=1024)
def summary(pool: Pool) -> Fact:
    defeat, unstable, success, triumph = map(percent, chances(pool).values())
    if pool.hits_only:
        return fact("odds-hits", none=defeat, one=unstable, two=success, more=triumph)
    return fact("odds-line", defeat=defeat, unstable=unstable, success=success, triumph=triumph)
