"""What a kind of play provides to the engine."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from rules.core.choices import Choices, clear
from rules.core.decisions import Question
from rules.core.facts import Fact, Item, Term
from rules.core.marks import Words
from rules.core.step import C, Step

S = TypeVar("S", bound=Struct)

Mood = Literal["neutral", "bad", "mixed", "good", "great"]


class Pace(Term):
    __family__ = "pace"
    LIVE = "live"
    PLAY_BY_POST = "play-by-post"


class ConflictState(Struct, kw_only=True):
    """What every conflict's state begins with."""

    name: Words
    description: Words = ""
    pace: Pace = Pace.LIVE


class Board(Struct, frozen=True):
    """A play at a glance: a conflict's pinned board, or a roll's card."""

    sections: tuple[Item, ...]
    mood: Mood = "neutral"


class Game(ABC, Generic[S, C]):
    """Methods change the state that they are given: the engine hands them a copy."""

    kind: str
    state_type: type[S]

    @abstractmethod
    def questions(self, state: S, step: Step[C]) -> Iterable[Question]:
        """Every open decision. Changes nothing.

        A sheet edited from outside may change a question's options, but must never remove the
        last question that play waits for: nothing would move the play on.
        """

    @abstractmethod
    def advance(self, state: S, step: Step[C]) -> None:
        """Do everything that needs nobody's decision. Doing it twice changes nothing."""

    @abstractmethod
    def board(self, state: S, step: Step[C], seats: Collection[str]) -> Board:
        """What the holder of `seats` may see. With no seats, what everyone may."""

    @abstractmethod
    def over(self, state: S) -> bool: ...


class Solo(Game[S, C]):
    """A play that lives on one card, such as a roll."""

    def drafting(self, state: S) -> bool:
        """Whether its pool is still being built, so that there is nothing to show yet."""
        return False

    def summary(self, state: S, step: Step[C]) -> Item | None:
        """One line for the history, if it belongs there."""
        return None

    def rollers(self, state: S) -> Collection[str]:
        """The seats whose dice have fallen."""
        return ()

    def lapses(self, control: str) -> bool:
        """Whether this optional answer closes once its seat has rolled again, anywhere."""
        return False

    def repeatable(self, state: S) -> bool:
        """Whether its card offers Roll again, which the game routes as `<kind>-again`."""
        return False

    def takes_help(self, state: S) -> bool:
        return False

    def help(self, state: S, step: Step[C], seat: str) -> None:
        raise NotImplementedError


class Conflict(Game[S, C]):
    """A play with a guest list, run by a GM in a thread."""

    @abstractmethod
    def guests(self, state: S) -> Collection[str]:
        """Everyone who takes part now, or from the next round."""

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
        """Whether it has yet to begin."""

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        """A card's lines in the order to show them. The log keeps the order that they came in."""
        return told

    def choices(self, state: S) -> Choices:
        """Every place where a seat could keep a private choice now, whether it has or not.

        A step that changes nothing else is private: undo passes over it and keeps what it chose.
        A seat's choices are cleared when its character changes owner.
        """
        return ()

    def chosen(self, state: S) -> Choices:
        """The same, though it may save time by leaving out choices that are not made."""
        return self.choices(state)

    def revealed(self, state: S) -> Collection[str]:
        """The keys of the choices that the table has seen, and of the plans behind them."""
        return ()

    def unseal(self, state: S, undone: S) -> None:
        """After an undo from `undone` back to `state`, clear picks that had been revealed."""
        clear(self.choices(state), set(self.revealed(undone)).difference(self.revealed(state)))
