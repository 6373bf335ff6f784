"""The scratch space of one step: an action and its automatic consequences."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from rules.core.character import Character
from rules.core.dice import Dice
from rules.core.facts import Fact

C = TypeVar("C", bound=Character)


class Event(Struct, frozen=True, omit_defaults=True):
    topic: str
    fact: Fact
    only: tuple[str, ...] = ()
    """The seats that may see it. Empty means everyone."""


class Step(Generic[C]):
    """Collects events and sheet changes. The caller's sheets are never touched."""

    def __init__(self, sheets: Mapping[str, C], dice: Dice | None = None) -> None:
        self.sheets = dict(sheets)
        self.events: list[Event] = []
        self.rolled = False
        self.taught = False
        """Set it when a step shows its maker a secret, so that they cannot take the step back."""
        self.paused = False
        """The GM has undone a step and has yet to resume, so nothing should start by itself."""
        self._dice = dice

    def roll(self, sides: int) -> int:
        # Listing questions and drawing boards must be repeatable, so those steps have no dice.
        if self._dice is None:
            raise RuntimeError("dice were rolled while only looking at a play")
        self.rolled = True
        return self._dice.roll(sides)

    def tell(self, topic: str, fact: Fact, only: tuple[str, ...] = ()) -> None:
        self.events.append(Event(topic, fact, only))
