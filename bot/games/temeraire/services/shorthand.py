"""Reads a roll typed as text: `guile fav asset # past the sentry`, `4d6+1`, `4b6>=5`."""

import re
from functools import cache
from typing import Any

from bot.games.temeraire.services.rolls import Request
from bot.i18n.terms import UNSPACED, near, spellings
from rules.core import limits
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Term, Text, fact, many
from rules.core.text import fold, tidy, within
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, PoolOptions
from rules.temeraire.terms import Attribute, Rank, Skill


class Flag(Term):
    __family__ = "flag"
    FAVORABLE = "favorable"
    ASSET = "asset"
    FORMIDABLE = "formidable"
    GUARANTEE = "guarantee"
    DIE = "die"


_TOKEN = re.compile(
    r"""(?P<modifier>[+-]\ ?[0-9]{1,9})(?:[db]6?(?![0-9a-z]))?
      | (?P<dice>[0-9]{1,9})(?:\ ?[db](?:6(?![0-9])|(?![0-9a-z]))|\ ?dice\b)?
      | (?P<target>(?:>=|≧|≥)\ ?5(?![0-9]))
      | (?P<gap>[ ,、・+]+?)
      | (?P<word>[^ ,、・+-]+|-)""",
    re.VERBOSE,
)
_COUNTER = re.compile("(?<=[0-9]) ?(?:個|ダイス)")
# A Japanese keyboard's minus key gives a long vowel.
_LONG_VOWEL = re.compile("(?<![ァ-ヶ])ー(?= ?[0-9])")
_SHORTEST_ABBREVIATION = 3
_FIELDS: dict[type[Term], str] = {Skill: "skill", Attribute: "attribute", Rank: "rank"}


@cache
def _vocabulary() -> dict[str, Term]:
    return {word: term for family in (*_FIELDS, Flag) for word, term in spellings(family).items()}


@cache
def _unspaced_words() -> re.Pattern[str]:
    known = sorted(filter(UNSPACED.match, _vocabulary()), key=len, reverse=True)
    return re.compile("|".join(map(re.escape, known)))


def _spaced(text: str) -> str:
    """Japanese needs no spaces between its words, or between a word and a number."""
    text = _unspaced_words().sub(r" \g<0> ", _COUNTER.sub(" ", text))
    return _LONG_VOWEL.sub("-", text)


def read(text: str) -> Request:
    head, *note = re.split("[#＃♯]", text, maxsplit=1)
    found: dict[str, Any] = {}
    modifier = 0
    for token in _TOKEN.finditer(_spaced(fold(head))):
        if token["modifier"]:
            modifier += int(token["modifier"].replace(" ", ""))
        elif token["dice"]:
            dice = within(int(token["dice"]), fact("shorthand-dice"), 0, MOST_DICE)
            _set(found, "dice", dice, token[0])
        elif token["word"]:
            _set(found, *_meaning(_term(token[0])), token[0])
    within(modifier, fact("shorthand-modifier"), -MOST_MODIFIER, MOST_MODIFIER)
    said = tidy("".join(note), fact("roll-note"), limits.TEXT, required=False)
    return Request(PoolOptions(modifier=modifier, **found), note=Text(said) if said else None)


def _term(word: str) -> Term:
    vocabulary = _vocabulary()
    if word in vocabulary:
        return vocabulary[word]
    if len(word) >= _SHORTEST_ABBREVIATION:
        meant = list(dict.fromkeys(t for known, t in vocabulary.items() if known.startswith(word)))
        if len(meant) == 1:
            return meant[0]
        if meant:
            terms = many(term.fact for term in meant)
            raise AmbiguousError("error-shorthand-ambiguous", text=Text(word), terms=terms)
    names = near(word, vocabulary) if len(word) >= _SHORTEST_ABBREVIATION else many(())
    raise MalformedError(
        "error-shorthand", text=Text(word[:64]), names=names, near=bool(names.items)
    )


def _meaning(term: Term) -> tuple[str, object]:
    if term is Flag.DIE:
        return "guarantee", False
    return (term.value, True) if isinstance(term, Flag) else (_FIELDS[type(term)], term)


def _set(found: dict[str, Any], field: str, value: object, typed: str) -> None:
    # Two numbers may have been meant as a sum, so even equal ones are refused.
    if field in found and (field == "dice" or found[field] != value):
        raise AmbiguousError("error-shorthand-twice", text=Text(typed))
    found[field] = value
