"""Reads a game's word, typed in any language."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.i18n.catalog import languages, words
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Many, Term, Text, many
from rules.core.typed import fold

T = TypeVar("T", bound=Term)


@cache
def spellings(family: type[T]) -> dict[str, T]:
    """Every folded name of every term. A message `<key>-also` lists more, between commas."""
    found = {fold(term.value): term for term in family}
    for catalog in map(words, languages()):
        for term in family:
            found[fold(catalog.say(term.fact))] = term
            if catalog.has(also := f"{term.fact.kind}-also"):
                found |= dict.fromkeys(map(fold, catalog.say(Fact(also)).split(",")), term)
    return found


def read_term(family: type[T], text: str) -> T:
    term: T | None = spellings(family).get(fold(text))
    if term is None:
        known = many(term.fact for term in family)
        raise MalformedError("error-unknown-term", text=Text(text[:64]), known=known)
    return term


def near(text: str, names: Iterable[str]) -> Many:
    """The few names that look most like `text`."""
    scored = process.extract(
        text, list(dict.fromkeys(names)), scorer=fuzz.WRatio, processor=fold, score_cutoff=60
    )
    return many(Text(name) for name, _, _ in scored)
