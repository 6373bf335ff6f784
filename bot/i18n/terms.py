"""Reads a game's word, typed in any language."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.i18n.catalog import languages, words
from rules.core import limits
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Many, Term, Text, many
from rules.core.text import fold

T = TypeVar("T", bound=Term)

UNSPACED = re.compile("[\u3005\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f]")
"""Kana and kanji: a word may end after any of them, with no space."""


@cache
def spellings(family: type[T]) -> dict[str, T]:
    """Every folded name of every term. `<key>-also` and `<key>-gloss` add more, between commas."""
    found = {fold(term.value): term for term in family}
    for catalog in map(words, languages()):
        for term in family:
            found[fold(catalog.say(term.fact))] = term
            for more in filter(catalog.has, (f"{term.fact.kind}-also", f"{term.fact.kind}-gloss")):
                found |= dict.fromkeys(map(fold, catalog.say(Fact(more)).split(",")), term)
    return found


@cache
def _labels(family: type[T]) -> dict[str, T]:
    """Discord sends a suggestion's label, not its value, once the command has been edited."""
    catalogs = map(words, languages())
    return {fold(said.say(term.fact, glossed=True)): term for said in catalogs for term in family}


def read_term(family: type[T], text: str) -> T:
    term: T | None = spellings(family).get(fold(text)) or _labels(family).get(fold(text))
    if term is None:
        known = many(term.fact for term in family)
        raise MalformedError("error-unknown-term", text=Text(text[:64]), known=known)
    return term


def near(text: str, names: Iterable[str]) -> Many:
    """The few names that look most like `text`."""
    typed, choices = fold(text)[: limits.NAME], list(dict.fromkeys(names))
    scored = process.extract(typed, choices, scorer=fuzz.WRatio, processor=fold, score_cutoff=60)
    return many(Text(name) for name, _, _ in scored)
