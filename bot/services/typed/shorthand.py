"""What a game gives `/r`, and the words that every game's shorthand is made of."""

import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Protocol, TypeVar

from bot.i18n.terms import UNSPACED, near, spellings
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays.stepping import Stepped
from rules.core import limits
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Term, Text, fact, many
from rules.core.text import tidy

_SHORTEST_ABBREVIATION = 3


class Request(Protocol):
    @property
    def incomplete(self) -> bool:
        """It opens a builder, and rolls nothing yet."""


R = TypeVar("R", bound=Request)


class UnclearError(AmbiguousError):
    """Each of `retypes` is one thing that may have been meant, in full."""

    retypes: tuple[str, ...] = ()

    def offering(self, *retypes: str) -> "UnclearError":
        self.retypes = retypes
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
        """Japanese needs no spaces between its words, or between a word and a number."""
        return self._unspaced.sub(r" \g<0> ", text)

    def term(self, word: str) -> Term:
        """By its whole name, or by a start that only one has."""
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
    """Given the text and a character's name. Every word before a `#` must be understood."""
    vocabulary: Vocabulary
    roll: Callable[[App, Actor, R], Awaitable[Stepped]]
    choices: Callable[[App, Actor, R], Awaitable[tuple[str, ...]]] | None = None
    """The words, one of which must be added before the roll can be made without a question."""


def split_note(text: str) -> tuple[str, Text | None]:
    head, *note = re.split("[#＃♯]", text, maxsplit=1)
    said = tidy("".join(note), fact("roll-note"), limits.TEXT, required=False)
    return head, Text(said) if said else None


def set_once(found: dict[str, object], field: str, value: object, typed: str) -> None:
    # Two numbers may have been meant as a sum, so even equal ones are refused.
    if field in found and (field.endswith("dice") or found[field] != value):
        raise AmbiguousError("error-shorthand-twice", text=Text(typed))
    found[field] = value
