"""What a kind of play provides to the engine, and what a conflict leaves in the journal."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct, field

from rules.core.character import C
from rules.core.choices import Choices, clear
from rules.core.decisions import Question
from rules.core.facts import Fact, Item, Key, Term, Who, Words, fact, many
from rules.core.step import Step

S = TypeVar("S", bound=Struct)
Mood = Literal["neutral", "bad", "mixed", "good", "great"]
RECAP = "recap"
"""The topic under which a conflict's last step tells its recap."""


class Pace(Term):
    __family__ = "pace"
    LIVE = "live"
    PLAY_BY_POST = "play-by-post"


class ConflictState(Struct, kw_only=True):
    """What every conflict's state begins with."""

    name: Words
    description: Words = ""
    pace: Pace = Pace.LIVE
    secluded: bool = False
    """Whether the conflict is private, so that its words must stay off the public sheets."""


class Dial(Struct, frozen=True):
    """One of the table's clocks, as a scene sees it."""

    name: Words
    size: int
    hits: int
    """The hits that came from anywhere but this scene, which no undo here can change."""


class ClockedState(ConflictState, kw_only=True):
    """The state of a conflict that can fill the table's clocks. Only shown ones reach it."""

    clocks: dict[Key, Dial] = field(default_factory=dict)
    """By id. These are read afresh whenever the running conflict is loaded."""
    filled: dict[Key, int] = field(default_factory=dict)
    """The hits that the scene has put on each clock. The table's clock follows this count."""
    quoted: list[Words] = field(default_factory=list)
    """Every name that those clocks have had, so that erasure finds them in the story."""

    def see(self, clocks: Mapping[str, Dial]) -> None:
        self.clocks = dict(clocks)
        self.quoted += [dial.name for dial in clocks.values() if dial.name not in self.quoted]

    def reading(self, clock: str) -> int:
        return max(0, self.clocks[clock].hits + self.filled.get(clock, 0))


class Board(Struct, frozen=True):
    """A play at a glance: a conflict's pinned board, or a roll's card."""

    sections: tuple[Item, ...]
    mood: Mood = "neutral"


class Note(Struct, frozen=True, omit_defaults=True):
    kind: Literal["promise", "answer", "scene", "note"]
    key: Key
    """The note's key stays the same from step to step, and is unique in its conflict."""
    text: Item
    seat: Key = ""
    """Who made the promise, or who alone may read the answer."""
    other: Key = ""
    """Who is owed the promise."""
    kept_as: Key = ""
    """The key of what the promise put on its maker's sheet."""


class Game(ABC, Generic[S, C]):
    """The rules of one kind of play.

    Methods change the state that they are given: the engine hands them a copy.
    """

    kind: str
    state_type: type[S]

    @abstractmethod
    def questions(self, state: S, step: Step[C]) -> Iterable[Question]:
        """Return every open decision, and change nothing.

        A sheet edited from outside may change a question's options, but must never remove the
        last question that play waits for: nothing would move the play on.
        """

    @abstractmethod
    def advance(self, state: S, step: Step[C]) -> None:
        """Do everything that needs nobody's decision. Doing it twice changes nothing."""

    @abstractmethod
    def board(self, state: S, step: Step[C], seats: Collection[str]) -> Board:
        """Return what the holder of `seats` may see. With no seats, what everyone may."""

    @abstractmethod
    def over(self, state: S) -> bool: ...


class Solo(Game[S, C]):
    """A play that lives on one card, such as a roll."""

    def drafting(self, state: S) -> bool:
        """Return whether the pool is still being built, so that there is nothing to show yet."""
        return False

    def summary(self, state: S, step: Step[C]) -> Item | None:
        """Return one line for the history, if the play belongs there."""
        return None

    def rollers(self, state: S) -> Collection[str]:
        """Return the seats whose dice have fallen."""
        return ()

    def lapses(self, control: str) -> bool:
        """Return whether this optional answer closes once its seat has rolled again, anywhere."""
        return False

    def forget(self, state: S, deleted: Collection[str]) -> None:
        """Stop waiting for characters that no longer exist. Their own questions go unasked."""

    def repeatable(self, state: S) -> bool:
        """Return whether the card offers Roll again, which the game routes as `<kind>-again`."""
        return False

    def takes_help(self, state: S) -> bool:
        return False

    def help(self, state: S, step: Step[C], seat: str) -> None:
        raise NotImplementedError


class Conflict(Game[S, C]):
    """A play with a guest list, run by a GM in a thread."""

    headings: Collection[str] = ()
    """The kinds of fact that are shown again when their topic goes on in a new card."""
    scenes: Collection[str] = ()
    """Those of the headings whose cards are played at once, and each grow in place."""
    speeches: Collection[str] = ()
    """The kinds of fact that are never put above a later one of these."""
    plans: Collection[str] = ()
    """The topics whose answers may settle a seat's other questions, so that one ping will do."""

    @abstractmethod
    def guests(self, state: S) -> Collection[str]:
        """Return everyone who takes part now, or from the next round."""

    @abstractmethod
    def join(self, state: S, step: Step[C], seat: str) -> None: ...

    @abstractmethod
    def stay_away(self, state: S, step: Step[C], seat: str) -> None: ...

    @abstractmethod
    def remove(self, state: S, step: Step[C], seat: str) -> None: ...

    @abstractmethod
    def end(self, state: S, step: Step[C]) -> None: ...

    @abstractmethod
    def gathering(self, state: S) -> bool:
        """Return whether the conflict has yet to begin."""

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        """Return a card's lines as they are shown, which may be reordered or folded together.

        The log keeps them as they were told.
        """
        return told

    def why_unasked(self, state: S, seat: str) -> Fact | None:
        """Return why a guest has no part in a prompt that others share, if the rules can say."""
        return None

    def choices(self, state: S) -> Choices:
        """Return every place where a seat could keep a private choice now, whether it has or not.

        A step that changes nothing else is private: undo passes over it and keeps what it chose.
        A seat's choices are cleared when its character changes owner.
        """
        return ()

    def chosen(self, state: S) -> Choices:
        """Return `choices`, or save time by leaving out those that are not made."""
        return self.choices(state)

    def revealed(self, state: S) -> Collection[str]:
        """Return the keys of the choices that the table has seen, and of the plans behind them."""
        return ()

    def unseal(self, state: S, undone: S) -> None:
        """After an undo from `undone` back to `state`, clear picks that had been revealed."""
        clear(self.choices(state), set(self.revealed(undone)).difference(self.revealed(state)))


def company(told: Sequence[Fact], arrives: str, parted_by: Collection[str]) -> list[Fact]:
    """Return a card's lines with those of the kind `arrives` as one, until someone leaves."""
    shown: list[Fact] = []
    seats: list[Who] = []
    place = 0
    for said in told:
        if said.kind == arrives and isinstance(who := said.values["who"], Who):
            if not seats:
                place = len(shown)
            seats.append(who)
            shown[place : place + 1] = [fact("play-company", who=many(seats))]
            continue
        if said.kind in parted_by:
            seats = []
        shown.append(said)
    return shown
