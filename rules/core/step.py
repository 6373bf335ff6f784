"""The scratch space of one step: an action and its automatic consequences."""

from collections.abc import Collection, Mapping
from typing import Generic

from msgspec import Struct

from rules.core.character import C
from rules.core.dice import Dice
from rules.core.facts import Fact


class Event(Struct, frozen=True, omit_defaults=True):
    topic: str
    fact: Fact
    only: tuple[str, ...] = ()
    """The seats that may see the event. Empty means everyone."""

    def reaches(self, seats: Collection[str]) -> bool:
        """Return whether whoever holds these seats may see the event."""
        return not self.only or any(seat in seats for seat in self.only)


class Step(Generic[C]):
    """Collects events and sheet changes. The caller's sheets are never touched."""

    def __init__(self, sheets: Mapping[str, C], dice: Dice | None = None) -> None:
        self.sheets = dict(sheets)
        self.events: list[Event] = []
        self.rolled = False
        self.taught = False
        """A game sets this when a step shows its maker a secret, so they cannot take it back."""
        self.paused = False
        """The GM has undone a step and has yet to resume, so nothing should start by itself."""
        self.planning: set[str] = set()
        """The seats that wrote on their plans in this step, and may have more to write."""
        self._dice = dice

    def roll(self, sides: int) -> int:
        # Listing questions and drawing boards must be repeatable, so those steps have no dice.
        if self._dice is None:
            raise RuntimeError("dice were rolled while only looking at a play")
        self.rolled = True
        return self._dice.roll(sides)

    def tell(self, topic: str, fact: Fact, only: tuple[str, ...] = ()) -> None:
        self.events.append(Event(topic, fact, only))
