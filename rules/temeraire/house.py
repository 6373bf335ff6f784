"""House rules: the places where a table may read the game differently."""

from msgspec import Struct

from rules.core.facts import Key
from rules.temeraire.terms import Goal


def pairing(one: Goal, other: Goal) -> str:
    """The key of a cell in the pairings table, whichever partner is named first."""
    return "/".join(sorted((one.value, other.value)))


KNOWN_PAIRINGS = {
    pairing(Goal.LEARN, Goal.EMBARRASS): False,
    pairing(Goal.CONVINCE, Goal.CONVINCE): True,
    pairing(Goal.CONVINCE, Goal.PRESENT): False,
}
"""Whether each is opposed. The Quickstart's example shows only these three."""

GUESSED_PAIRINGS = {
    pairing(Goal.LEARN, Goal.LEARN): False,
    pairing(Goal.LEARN, Goal.CONVINCE): False,
    pairing(Goal.LEARN, Goal.PRESENT): True,
    pairing(Goal.EMBARRASS, Goal.EMBARRASS): True,
    pairing(Goal.EMBARRASS, Goal.CONVINCE): False,
    pairing(Goal.EMBARRASS, Goal.PRESENT): True,
    pairing(Goal.PRESENT, Goal.PRESENT): False,
}


class HouseRules(Struct, frozen=True, omit_defaults=True):
    pairings: dict[Key, bool] = {}
    """The cells that a GM has set: True is opposed."""
    discard_overflow: bool = False
    adept_cap: bool = True
    free_unstable: bool = False
    present_per_hit: bool = False
    burden: bool = False

    def opposed(self, one: Goal, other: Goal) -> bool:
        return (KNOWN_PAIRINGS | GUESSED_PAIRINGS | self.pairings)[pairing(one, other)]

    def guessed(self, one: Goal, other: Goal) -> bool:
        cell = pairing(one, other)
        return cell in GUESSED_PAIRINGS and cell not in self.pairings
