"""Reads a game's word, typed in any language."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeVar

from rapidfuzz import fuzz, process

from bot.i18n.catalog import languages, words
from rules.core import limits
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Fact, Many, Term, Text, many
from rules.core.text import fold

T = TypeVar("T", bound=Term)
UNSPACED = re.compile("[\u3005\u3041-\u30ff\u3400-\u9fff\uff66-\uff9f]")
"""Kana and kanji: a word may end after any of them, with no space."""


@cache
def spellings(family: type[T]) -> dict[str, T]:
    """Return every folded name of every term.

    `<key>-also` and `<key>-gloss` add more, between commas.
    """
    found = {fold(term.value): term for term in family}
    for catalog in map(words, languages()):
        for term in family:
            found[fold(catalog.say(term.fact))] = term
            for more in filter(catalog.has, (f"{term.fact.kind}-also", f"{term.fact.kind}-gloss")):
                found |= dict.fromkeys(map(fold, catalog.say(Fact(more)).split(",")), term)
    return found


@cache
def _labels(family: type[T]) -> dict[str, T]:
    """Return the terms by their suggestions' labels.

    Discord sends a suggestion's label, not its value, once the command has been edited.
    """
    catalogs = map(words, languages())
    return {fold(said.say(term.fact, glossed=True)): term for said in catalogs for term in family}


def read_term(family: type[T], text: str) -> T:
    term: T | None = spellings(family).get(fold(text)) or _labels(family).get(fold(text))
    if term is None:
        known = many(term.fact for term in family)
        raise MalformedError("error-unknown-term", text=Text(text[:64]), known=known)
    return term


def near(text: str, names: Iterable[str]) -> Many:
    """Return the few names that look most like `text`."""
    typed, choices = fold(text)[: limits.NAME], list(dict.fromkeys(names))
    scored = process.extract(typed, choices, scorer=fuzz.WRatio, processor=fold, score_cutoff=60)
    return many(Text(name) for name, _, _ in scored)


def scores(
    tokens: list[str], bare: Sequence[T], term_of: Callable[[str], T | None]
) -> dict[T, int] | None:
    """All of `bare` as plain numbers or none of them, and any others after their names."""
    named: list[tuple[T, int]] = []
    plain: list[int] = []
    words: list[str] = []
    for token in tokens:
        if not re.fullmatch("-?[0-9]{1,9}", token):
            words.append(token)
        elif not words:
            plain.append(int(token))
        elif term := term_of(" ".join(words)):
            named.append((term, int(token)))
            words = []
        else:
            return None
    if words or len(plain) not in (0, len(bare)):
        return None
    found = dict(zip(bare, plain, strict=False))
    for term, value in named:
        if term in found:
            raise AmbiguousError("error-npc-twice", attribute=term)
        found[term] = value
    return found
