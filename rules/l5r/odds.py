"""The exact chance of a check, with the best keep and no rerolls."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb

from rules.l5r.dice import RING_FACES, SKILL_FACES, TOP_TN, Die

Spread = tuple[Fraction, ...]
"""The chance of each number of successes below the highest TN."""


def chance(
    ring: int, skill: int, tn: int, keep: int | None = None, *, compromised: bool = False
) -> Fraction:
    return 1 - sum(_spread(ring, skill, keep or ring, compromised)[:tn], Fraction())


@lru_cache(maxsize=512)
def exploding(rings: int, skills: int, needed: int, *, compromised: bool = False) -> Fraction:
    """The chance that this many kept explosions add the successes still needed."""
    return 1 - sum(_chains(rings, skills, compromised)[: max(0, needed)], Fraction())


@lru_cache(maxsize=256)
def _spread(ring: int, skill: int, keep: int, compromised: bool) -> Spread:
    """Return a pool's spread. Explosive faces are kept first, and a skill die's before a ring's."""
    keeps: Counter[tuple[int, int, int]] = Counter()
    skill_throws = list(_throws(skill, True, compromised))
    for ring_e, ring_s, ring_ways in _throws(ring, False, compromised):
        for skill_e, skill_s, skill_ways in skill_throws:
            skills = min(skill_e, keep)
            rings = min(ring_e, keep - skills)
            successes = min(skill_e + ring_e + ring_s + skill_s, keep)
            keeps[rings, skills, successes] += ring_ways * skill_ways
    spread = [Fraction()] * TOP_TN
    for (rings, skills, successes), ways in keeps.items():
        for more, share in enumerate(_chains(rings, skills, compromised)):
            if successes + more < TOP_TN:
                spread[successes + more] += ways * share
    throws = len(RING_FACES) ** ring * len(SKILL_FACES) ** skill
    return tuple(ways / throws for ways in spread)


def _sides(skill: bool, compromised: bool) -> tuple[int, int, int]:
    """How many faces explode, merely succeed, or do neither."""
    faces = SKILL_FACES if skill else RING_FACES
    usable = [die for face in faces if not ((die := Die(skill, face)).strife and compromised)]
    explosive, successes = sum(d.explosive for d in usable), sum(d.success for d in usable)
    return explosive, successes - explosive, len(faces) - successes


def _throws(count: int, skill: bool, compromised: bool) -> Iterator[tuple[int, int, int]]:
    """Explosive faces, plain successes, and the number of ways to throw them."""
    explosive, plain, other = _sides(skill, compromised)
    for e in range(count + 1):
        for s in range(count - e + 1):
            places = comb(count, e) * comb(count - e, s)
            if ways := places * explosive**e * plain**s * other ** (count - e - s):
                yield e, s, ways


@lru_cache(maxsize=512)
def _chains(rings: int, skills: int, compromised: bool) -> Spread:
    """The successes that this many kept explosions add."""
    if not rings and not skills:
        return (Fraction(1), *[Fraction()] * (TOP_TN - 1))
    fewer = (
        _chains(rings, skills - 1, compromised) if skills else _chains(rings - 1, 0, compromised)
    )
    explosive, plain, other = sides = _sides(bool(skills), compromised)
    # The new die misses, succeeds, or succeeds and leaves us where we began.
    spread = [other * fewer[0] / sum(sides)]
    for n in range(1, TOP_TN):
        spread.append(
            (other * fewer[n] + plain * fewer[n - 1] + explosive * spread[-1]) / sum(sides)
        )
    return tuple(spread)
