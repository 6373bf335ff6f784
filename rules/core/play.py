"""A play as it is stored, the actions that people take in it, and what one step makes of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from msgspec import Struct

from rules.core.character import C
from rules.core.decisions import Answer, Decision
from rules.core.facts import Key
from rules.core.game import S
from rules.core.step import Event

Ids = Callable[[], str]


class Play(Struct, Generic[S], frozen=True, omit_defaults=True):
    """Everything that is stored between two steps."""

    state: S
    ids: dict[Key, Key] = {}
    """The id of each open question, by its key.

    Ids are random rather than counted, so a question that an undo reopens gets a new one, and
    the buttons from the first time that it was asked stay dead.
    """
    away: tuple[Key, ...] = ()
    """The seats whose owed questions get their default answers without being asked."""
    revisions: dict[Key, int] = {}
    """Tells an undo which private choices are newer than the state that it goes back to."""
    paused: bool = False
    """No plan or default is taken, because it would at once redo what the GM has undone."""


class Decide(Struct, frozen=True):
    decision: str
    answer: Answer


class Help(Struct, frozen=True):
    seat: str
    roller: str = ""
    """Who is helped, on a card of several rolls."""


class Join(Struct, frozen=True):
    seats: tuple[str, ...]


class StayAway(Struct, frozen=True):
    seats: tuple[str, ...]


class Remove(Struct, frozen=True):
    seat: str


class Skip(Struct, frozen=True):
    """Take the cautious default of what these seats owe now."""

    seats: tuple[str, ...]


class Away(Struct, frozen=True):
    """Keep taking the cautious default for these seats, or stop."""

    seats: tuple[str, ...]
    away: bool


class End(Struct, frozen=True):
    pass


class HandOn(Struct, frozen=True):
    """This seat's character has a new owner, who must find none of the last one's secrets."""

    seat: str


Action = Decide | Help | Join | StayAway | Remove | Skip | Away | End | HandOn


@dataclass(frozen=True, slots=True)
class Outcome(Generic[S, C]):
    play: Play[S]
    decisions: tuple[Decision, ...]
    events: tuple[Event, ...]
    changed: dict[str, C]
    """The sheets that this step changed, by seat."""
    rolled: bool
    """Whether this step rolled any dice."""
    private: bool = False
    """Whether this step changed private choices and nothing else."""
    chose: tuple[str, ...] = ()
    """The keys of the private choices that this step changed."""
    taught: bool = False
    """Whether the game says that this step showed its maker a secret."""
    planners: frozenset[str] = frozenset()
    """The seats whose plans this step played out in front of the table."""
    cleared: frozenset[str] = frozenset()
    """The seats whose private choices an undo had to clear."""
