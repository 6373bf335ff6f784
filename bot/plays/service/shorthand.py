"""What a game gives `/r`, the words that shorthand is made of, and plain sums such as `1d20+3`."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, Protocol, TypeVar

from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import GameRules
from bot.i18n.terms import UNSPACED, near, spellings
from bot.plays.service.actions import Stepped, Visibility
from rules.core import limits
from rules.core.character import C
from rules.core.dice import Dice
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Fact, Term, Text, fact, many
from rules.core.text import fold, tidy, within

_SHORTEST_ABBREVIATION = 3
MOST_DICE = 20
MOST_SIDES = 1000
MOST_TERMS = 10
MOST_ADDED = 9999
_SUM_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9}|%)|([0-9]{1,9}))")


Twist = Literal["", "private", "gm", "spend"]
"""What a button adds to a line that no word can: who sees it, or that its note is to be spent."""


class Request(Protocol):
    @property
    def note(self) -> Text | None: ...

    @property
    def incomplete(self) -> bool:
        """Return whether the request opens a builder, and rolls nothing yet."""


R = TypeVar("R", bound=Request)


class UnclearError(AmbiguousError):
    """A line could mean several things. Each of `retypes` is one of them, in full."""

    retypes: tuple[str, ...] = ()
    likelier: tuple[tuple[str, Twist], ...] = ()
    """Meanings that need a twist, which are offered first."""

    def offering(self, *retypes: str, likelier: Iterable[tuple[str, Twist]] = ()) -> "UnclearError":
        self.retypes, self.likelier = retypes, tuple(likelier)
        return self


class Vocabulary:
    def __init__(self, *families: type[Term]) -> None:
        self._families = families

    @cached_property
    def words(self) -> Mapping[str, Term]:
        return {w: term for family in self._families for w, term in spellings(family).items()}

    @cached_property
    def _unspaced(self) -> re.Pattern[str]:
        known = sorted(filter(UNSPACED.match, self.words), key=len, reverse=True)
        return re.compile("|".join(map(re.escape, known)))

    def spaced(self, text: str) -> str:
        """Put spaces around the Japanese words in a text.

        Japanese needs no spaces between its words, or between a word and a number.
        """
        return self._unspaced.sub(r" \g<0> ", text)

    def term(self, word: str) -> Term:
        """Return the term meant by its whole name, or by a start that only one has."""
        if word in self.words:
            return self.words[word]
        long = len(word) >= _SHORTEST_ABBREVIATION
        meant = list(dict.fromkeys(t for w, t in self.words.items() if long and w.startswith(word)))
        if len(meant) == 1:
            return meant[0]
        if meant:
            terms = many(term.fact for term in meant)
            raise AmbiguousError("error-shorthand-ambiguous", text=Text(word), terms=terms)
        names = near(word[:64], self.words) if long else many(())
        raise MalformedError(
            "error-shorthand", text=Text(word[:64]), names=names, near=bool(names.items)
        )


@dataclass(frozen=True, kw_only=True)
class Shorthand(Generic[R]):
    read: Callable[[str, str | None], R]
    """Reads a text, given a character's name. Every word before a `#` must be understood."""
    vocabulary: Vocabulary
    roll: Callable[[App, Actor, R, Visibility | None], Awaitable[Stepped]]
    choices: Callable[[App, Actor, R], Awaitable[tuple[str, ...]]] | None = None
    """The words, one of which must be added before the roll can be made without a question."""
    spending: Callable[[App, Actor, R], Awaitable[R | None]] | None = None
    """The same roll with its note as a thing to spend, if the roller has such a thing."""


def split_note(text: str) -> tuple[str, Text | None]:
    head, *note = re.split("[#＃♯]", text, maxsplit=1)
    said = tidy("".join(note), fact("roll-note"), limits.TEXT, required=False)
    return head, Text(said) if said else None


def set_once(found: dict[str, object], field: str, value: object, typed: str) -> None:
    # Two numbers may have been meant as a sum, so even equal ones are refused.
    if field in found and (field.endswith("dice") or found[field] != value):
        raise AmbiguousError("error-shorthand-twice", text=Text(typed))
    found[field] = value


@dataclass(frozen=True, slots=True)
class Sum:
    dice: tuple[tuple[int, int], ...]
    """Each term's number of dice, which is negative if they are taken away, and their sides."""
    added: int
    note: Text | None
    incomplete: bool = False

    @property
    def written(self) -> str:
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        return f"{terms}{f'{self.added:+}' if self.added else ''}".lstrip("+").replace("-", "−")


def read_sum(text: str, character: str | None = None) -> Sum:
    head, note = split_note(text)
    written = re.sub(" ?([+-]) ?", r"\1", fold(head).replace("ー", "-"))
    written = written if written.startswith(("+", "-")) else f"+{written}"
    terms = list(_SUM_TERM.finditer(written))
    if character or "".join(t[0] for t in terms) != written or not any(t[3] for t in terms):
        raise MalformedError("error-shorthand", text=Text(head[:64]), names=many(()), near=False)
    within(len(terms), fact("sum-terms"), 1, MOST_TERMS)
    dice = tuple(
        (
            int(t[1] + str(within(int(t[2] or 1), fact("shorthand-dice"), 1, MOST_DICE))),
            within(100 if t[3] == "%" else int(t[3]), fact("sum-sides"), 2, MOST_SIDES),
        )
        for t in terms
        if t[3]
    )
    within(sum(abs(count) for count, _ in dice), fact("shorthand-dice"), 1, MOST_DICE)
    added = sum(int(t[0]) for t in terms if t[4])
    return Sum(dice, within(added, fact("shorthand-modifier"), -MOST_ADDED, MOST_ADDED), note)


def _face(dice: Dice, sides: int) -> int:
    """Roll one die. On a random table, a d66 is two six-sided dice read as tens and units."""
    return 10 * dice.roll(6) + dice.roll(6) if sides == 66 else dice.roll(sides)


def roll_sum(asked: Sum, dice: Dice) -> Fact:
    faces = [
        face if count > 0 else -face
        for count, sides in asked.dice
        for face in (_face(dice, sides) for _ in range(abs(count)))
    ]
    shown = " ".join(f"{n:+}" for n in (*faces, *filter(None, [asked.added]))).lstrip("+")
    working = shown.replace("+", "+ ").replace("-", "− ")
    return fact("sum-rolled", total=str(sum(faces) + asked.added), working=working)


@dataclass(frozen=True, kw_only=True)
class WithShorthand(GameRules[C]):
    """The part of a game's manifest that reads `/r`."""

    shorthand: Shorthand[Any]
