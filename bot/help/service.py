"""Finds the entry of `/rules` that a word means, in any language."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz import fuzz, process

from bot.core.table import Table
from bot.i18n.catalog import DEFAULT, languages, words
from bot.i18n.terms import spellings
from rules.core import limits
from rules.core.facts import Fact, Item, Term
from rules.core.text import fold

SOURCES = ("book", "fan", "ruling")
_LEAST_LIKENESS = 70


@dataclass(frozen=True)
class Entry:
    game: str
    key: str
    terms: Iterable[Term] = ()
    """The game's own terms that it explains, whose every spelling finds it."""
    house: Callable[[Table], Item] | None = None
    """Gives the part that a table's house rules decide."""

    @property
    def id(self) -> str:
        return f"{self.game}-{self.key}"

    @property
    def name(self) -> Fact:
        return Fact(f"rule-{self.id}")

    @cached_property
    def spellings(self) -> frozenset[str]:
        found = {s for term in self.terms for s, t in spellings(type(term)).items() if t is term}
        also = Fact(f"rule-{self.id}-also")
        for catalog in map(words, languages()):
            found.add(fold(catalog.say(self.name)))
            if catalog.has(also.kind):
                found.update(map(fold, catalog.say(also).split(",")))
        return frozenset(found)

    def parts(self, table: Table) -> Iterator[tuple[str, Item]]:
        """Yield what the entry says at this table, each part after its source."""
        for source in SOURCES:
            if words(DEFAULT).has(kind := f"rule-{self.id}-{source}"):
                yield source, Fact(kind)
        if self.house:
            yield "table", self.house(table)


def entries(
    game: str,
    keys: str,
    terms: Mapping[str, Iterable[Term]],
    house: Mapping[str, Callable[[Table], Item]] | None = None,
) -> list[Entry]:
    """Return a game's entries, given their keys between spaces."""
    return [Entry(game, key, terms.get(key, ()), (house or {}).get(key)) for key in keys.split()]


def exactly(text: str, known: Sequence[Entry]) -> list[Entry]:
    typed = fold(text)
    return [entry for entry in known if text == entry.id or typed in entry.spellings]


def resembling(text: str, known: Sequence[Entry]) -> list[Entry]:
    """Return the entries that a part of a word or a mistyped one could mean, likeliest first."""
    typed = fold(text)[: limits.NAME]

    def likeness(entry: Entry) -> float:
        if typed in entry.spellings:
            return 300
        if any(spelling.startswith(typed) for spelling in entry.spellings):
            return 200
        nearest = process.extractOne(typed, list(entry.spellings), scorer=fuzz.ratio)
        inside = any(typed in spelling for spelling in entry.spellings)
        return max(nearest[1] if nearest else 0, _LEAST_LIKENESS * inside)

    scored = sorted(((likeness(entry), entry) for entry in known), key=lambda pair: -pair[0])
    return [entry for score, entry in scored if score >= _LEAST_LIKENESS]
