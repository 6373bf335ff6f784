"""The keep that the bot suggests: the best result, for the least strife."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import TYPE_CHECKING

from rules.l5r import odds

if TYPE_CHECKING:
    from rules.l5r.check import Check

LONG_SHOT = Fraction(1, 20)
"""A smaller chance than this is not worth any strife."""

# Within each run, an earlier face is at least as good as a later one for any purpose.
_RUNS = (("E",), ("SO", "S"), ("ET", "ST"), ("OT",))


def worth(
    check: Check, places: list[int], tn: int | None, margin: int | None
) -> tuple[Fraction | int, ...]:
    """How good a keep is for someone who knows `tn`, with what matters most first.

    `margin` is the strife that they can take without becoming Compromised.
    """
    chosen = [check.dice[place] for place in places]
    held = [*check.kept, *chosen]
    successes, symbols = sum(die.success for die in held), sum(die.strife for die in held)
    opportunities, strife = sum(die.opportunity for die in held), 0 if check.serene else symbols
    skills = sum(die.explosive and die.skill for die in chosen)
    rings = sum(die.explosive for die in chosen) - skills
    # With no TN to aim at, every success and every explosion may be the one that counts.
    prospects: tuple[Fraction | int, ...] = (successes, skills + rings)
    momentum = 0
    if tn is not None:
        chance = odds.exploding(rings, skills, tn - successes, compromised=check.compromised)
        prospects = (chance if chance >= LONG_SHOT else 0,)
        if check.greedy and successes >= tn:
            momentum = 1 + (successes - tn + (symbols if check.fiery else 0)) // 2
    return (
        check.provoking and opportunities > 0,
        *prospects,
        margin is None or strife <= max(0, margin),
        min(momentum, check.enough or momentum),
        -strife,
        successes,
        skills + rings,
        opportunities,
        skills,
        -symbols,
    )


def _candidates(check: Check, room: int) -> Iterator[list[int]]:
    """Every keep that could be the best. Opportunity without strife fills the room that is left."""
    places = sorted(check.keepable(), key=lambda place: not check.dice[place].skill)

    def showing(*faces: str) -> list[int]:
        return [place for face in faces for place in places if check.dice[place].face == face]

    runs, spare = [showing(*faces) for faces in _RUNS], showing("O")
    for counts in product(*(range(len(run) + 1) for run in runs)):
        chosen = [place for run, count in zip(runs, counts, strict=True) for place in run[:count]]
        if len(chosen) <= room:
            yield (chosen + spare)[:room]
    yield showing("")[:1]


def best(check: Check, tn: int | None, margin: int | None, *, first: bool) -> list[int]:
    """The `first` keep has a limit and needs a die. Dice from explosions are free of both."""
    keeps = _candidates(check, check.limit if first else len(check.dice))
    allowed = (keep for keep in keeps if keep or not first)
    return sorted(max(allowed, key=lambda keep: worth(check, keep, tn, margin), default=[]))
