"""A play as it is stored, and what one step makes of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from msgspec import Struct

from rules.core.decisions import Decision
from rules.core.game import S
from rules.core.marks import Key
from rules.core.step import C, Event

Ids = Callable[[], str]

ASIDES = "asides"
"""The topic of events that belong to no prompt."""
SETUP = "setup"
"""The topic whose message carries Join, Stay away and Add NPCs while a conflict gathers."""
ADJUST = "adjust"
"""The topic of a conflict's overrides, which its `adjust` command opens."""
RESUME = "resume"
"""The topic and the key of the GM's question while play is paused after an undo."""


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
    """Whether it changed private choices and nothing else."""
    taught: bool = False
    """Whether the game says that it showed its maker a secret."""
    planners: frozenset[str] = frozenset()
    """The seats whose plans it played out in front of the table."""
    cleared: frozenset[str] = frozenset()
    """The seats whose private choices an undo had to clear."""
