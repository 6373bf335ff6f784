"""How often one user may do a thing. docs/speed.md states these figures."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from discord import app_commands

from rules.core.errors import IllegalError

MOST_REMEMBERED = 10_000


@dataclass(frozen=True, slots=True)
class Rate:
    """A number of uses in a number of seconds.

    A route takes one, and a command has it in `extras`.
    """

    uses: int
    seconds: float
    refusal: str = "error-too-fast"


ANYTHING = Rate(1000, 200)
FILES = Rate(60, 600)
PRIVACY = Rate(10, 600)
ONLOOKING = Rate(1, 60, "error-board-fresh")


def _cooldown(rate: Rate, user_id: int) -> app_commands.Cooldown:
    return app_commands.Cooldown(rate.uses, rate.seconds)


class Rates:
    """One cooldown for each user and rate."""

    def __init__(self) -> None:
        self._cooldown = lru_cache(MOST_REMEMBERED)(_cooldown)

    def spend(self, rate: Rate, user_id: int, now: float) -> None:
        """Count one use, or refuse it. A refusal does not lengthen the wait."""
        if wait := self._cooldown(rate, user_id).update_rate_limit(now):
            raise IllegalError(rate.refusal, seconds=ceil(wait))
