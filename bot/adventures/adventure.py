"""An adventure apart from any table. Its parts know each other by name."""

from collections.abc import Mapping
from typing import Annotated, Any, Generic

from msgspec import Meta, Struct, convert

from bot.core.games import Parts, Prepared, State
from rules.core import limits
from rules.core.character import C
from rules.core.game import Pace

PAGE = 3500
"""The longest page of notes, which leaves room on its card for a title."""
Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME)]


class Scene(Struct, frozen=True):
    kind: str
    name: str
    description: str
    pace: Pace
    terms: dict[str, Any]
    """The plain form of its kind's `terms_shape`."""
    npcs: dict[str, dict[str, Any]]
    """By name, the plain form of its kind's `npc_shape`."""

    def blank(self, parts: Parts[State]) -> State:
        return parts.game.state_type(name=self.name, description=self.description, pace=self.pace)

    def fill(self, parts: Parts[State], state: State, seats: Mapping[str, str]) -> None:
        """Give a blank state what was prepared. `seats` are by the characters' names."""
        for name, written in self.npcs.items():
            parts.read_npc(state, seats[name], convert(written, parts.npc_shape), seats)
        parts.read_terms(state, convert(self.terms, parts.terms_shape), seats)

    def prepared(self, parts: Parts[State], seats: Mapping[str, str]) -> Prepared[State]:
        self.fill(parts, state := self.blank(parts), seats)
        return Prepared(state, [seats[name] for name in self.npcs])


class Clock(Struct, frozen=True, omit_defaults=True):
    name: Name
    size: Annotated[int, Meta(ge=1, le=limits.CLOCK_SIZE)]
    filled: Annotated[int, Meta(ge=0, le=limits.CLOCK_SIZE)] = 0
    hidden: bool = False


class Adventure(Struct, Generic[C], frozen=True):
    sheets: list[C]
    portraits: dict[str, bytes]
    """By the characters' names."""
    scenes: list[Scene]
    clocks: list[Clock]
    notes: dict[str, str]
    """The GM's pages, by title."""
    house_rules: dict[str, bool]
    """By their names in a file."""
