"""The only way chance enters the rules."""

from collections.abc import Iterable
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
