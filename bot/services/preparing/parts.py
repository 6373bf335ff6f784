"""What a game adds to the preparation of its conflict."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from rules.core.decisions import Answer, Ask
from rules.core.facts import Item
from rules.core.game import Conflict, ConflictState
from rules.core.marks import Key

if TYPE_CHECKING:
    from bot.services.table import Table

State = TypeVar("State", bound=ConflictState)


class Prepared(Struct, Generic[State], omit_defaults=True):
    """The stored document: the state that the conflict will start in, and its NPCs."""

    state: State
    npcs: list[Key] = []


class Parts(ABC, Generic[State]):
    """The name, the description, the pace and the list of NPCs are the same for every game."""

    game: Conflict[State, Any]

    def terms(self, state: State) -> Ask:
        """The game's own settings."""
        return Ask(None, ())

    def set_terms(self, state: State, answer: Answer) -> None:
        raise NotImplementedError

    @abstractmethod
    def summary(self, state: State, seat: str) -> Item:
        """What an NPC is after, on one line."""

    @abstractmethod
    def npc(self, state: State, seat: str, people: Sequence[str]) -> Ask:
        """The page that sets it. `people` are the others who may come."""

    @abstractmethod
    def set_npc(self, state: State, seat: str, answer: Answer) -> None: ...

    @abstractmethod
    def forget(self, state: State, seat: str) -> None: ...

    @abstractmethod
    def typed(self, state: State) -> Iterable[str]:
        """The GM's own words in these parts, so that `/privacy` finds them in the play."""

    def ready(self, state: State, table: "Table", language: str) -> None:
        """Fill in what is taken from the table at the moment of starting."""
