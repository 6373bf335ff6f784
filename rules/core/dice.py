"""Dice, which are the only way that chance enters the rules, and the rounding of their odds."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Protocol, TypeVar

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """Return one face, from 1 to `sides`."""


def roll_many(dice: Dice, count: int, sides: int = 6) -> tuple[int, ...]:
    return tuple(dice.roll(sides) for _ in range(count))


def shuffled(dice: Dice, items: Iterable[T]) -> list[T]:
    """Shuffle by drawing lots. The last item needs no roll, because it is the only one left."""
    left = list(items)
    drawn = []
    while len(left) > 1:
        drawn.append(left.pop(dice.roll(len(left)) - 1))
    return drawn + left


def whole_percent(share: Fraction) -> int:
    """Round to a whole percent, such that only the impossible reads 0 and only the certain 100."""
    return int(share * 100) if share in (0, 1) else max(1, min(99, round(share * 100)))
