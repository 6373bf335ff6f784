"""How often one user may do a thing. docs/speed.md states these figures."""

from collections import OrderedDict
from dataclasses import dataclass
from math import ceil

from rules.core.errors import IllegalError

MOST_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and then one more every so many seconds."""

    burst: int
    seconds: float
    refusal: str = "error-too-fast"


ANYTHING = Rate(1000, 0.2)
FILES = Rate(60, 10)
PRIVACY = Rate(10, 60)
ONLOOKING = Rate(1, 60, "error-board-fresh")


class Rates:
    def __init__(self) -> None:
        self._rested_at: OrderedDict[tuple[Rate, int], float] = OrderedDict()

    def spend(self, rate: Rate, user_id: int, now: float) -> None:
        """Count one use, or refuse it. A refusal does not lengthen the wait."""
        key = rate, user_id
        owed = max(self._rested_at.get(key, now) - now, 0)
        if (wait := owed - (rate.burst - 1) * rate.seconds) > 0:
            raise IllegalError(rate.refusal, seconds=ceil(wait))
        self._rested_at[key] = now + owed + rate.seconds
        self._rested_at.move_to_end(key)
        if len(self._rested_at) > MOST_REMEMBERED:
            self._rested_at.popitem(last=False)
