"""Labelled values: what a CSV file, a spreadsheet and pasted text all become."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bot.i18n.terms import spellings
from rules.core.facts import Fact, Term
from rules.core.text import fold

_NUMBER_FIRST = re.compile(r"([0-9]{1,9}) ([^\W\d_]++)")
# "2 Steel" alone may be an entry of a list, and "1 Cunning 3 Steel" the end of a longer line.
_NUMBERS_FIRST = re.compile(rf"{_NUMBER_FIRST.pattern}(?: ?[,;/|] ?{_NUMBER_FIRST.pattern})+\.?")


class Part(Term):
    """A heading that every game has."""

    __family__ = "import-part"
    NAME = "name"
    NPC = "npc"
    KIND = "kind"
    PRONOUNS = "pronouns"
    PORTRAIT = "portrait"
    NOTES = "notes"
    GM_NOTES = "gm-notes"
    SKILLS = "skills"
    PLAYER = "player"
    COUNT = "count"
    """The level or the uses of the entry before it."""


class Caption(Term):
    """A line that only introduces the lines below it."""

    __family__ = "import-caption"
    ATTRIBUTES = "attributes"
    STATE = "state"
    CAST = "cast"


class Role(Term):
    __family__ = "import-role"
    PC = "pc"
    NPC = "npc"


Pair = tuple[Term, str]


class Value(NamedTuple):
    heading: Term
    text: str
    place: Fact
    whole: bool = False
    """It is known to be one entry, whatever punctuation it holds."""


@dataclass
class Entry:
    """One character's values."""

    place: Fact
    values: list[Value] = field(default_factory=list)
    section: bool = False
    """A row that is probably a heading over the rows below it."""
    doubtful: bool = False
    """A row that is a heading or a character with only a name. The preview asks."""

    @property
    def name(self) -> str:
        return next((v.text for v in self.values if v.heading is Part.NAME and v.text.strip()), "")


@dataclass(frozen=True, kw_only=True)
class Labels:
    """A game's own headings, by the kind of value that each takes."""

    scores: Sequence[Term]
    """A number."""
    main: Sequence[Term]
    """Those of them that may be given as bare numbers, in this order."""
    ranked: Sequence[Term] = ()
    """A number, or a word that `is_rank` knows."""
    is_rank: Callable[[str], bool] = lambda word: False
    words: Sequence[Term] = ()
    """One short text."""
    prose: Sequence[Term] = ()
    lists: Sequence[Term] = ()
    skill_lists: Sequence[Term] = ()
    """Lists in which a comma always separates, as under `Part.SKILLS`."""
    groups: Sequence[Term] = ()
    """Either a number, or a list of skills."""
    sentences: Sequence[Term] = ()
    """Lists whose entries may hold commas."""
    counted: Sequence[Term] = ()
    """Those of the lists whose entries have a level or uses."""
    kinds: Collection[Term] = ()
    """What `Part.KIND` can be, besides a PC or an NPC."""
    subtitle: Term | None = None
    """The score that the bot's own card shows under the name."""
    small_print: tuple[Term, Term] | None = None
    """A list on that card, and the heading for the lines below each of its entries."""
    card_line: Callable[[str], list[Pair] | None] = lambda line: None
    """Reads a line that only the bot's own card has."""

    @cached_property
    def headings(self) -> dict[str, Term]:
        own = (self.scores, self.ranked, self.words, self.prose, self.lists, self.sentences)
        return spelled(
            term for terms in (*own, self.skill_lists, self.groups, Part) for term in terms
        )

    @cached_property
    def _score(self) -> re.Pattern[str]:
        names = sorted(spelled([*self.scores, *self.ranked, *self.groups]), key=len, reverse=True)
        return re.compile(
            rf"[ ,;/|、·・(-]*+({'|'.join(map(re.escape, names))})(?![a-z])"
            r"(?:[ :=(\[,.]|-(?![0-9]))*+"
            r"(?:([+-]?[0-9]{1,9}(?:\.0+)?(?: ?/ ?[0-9]{1,3})?)(?![0-9]|\.[0-9])|([^\W\d_]+))"
            r"[)\].,;]*+"
        )

    @cached_property
    def _roles(self) -> dict[str, Term]:
        return spelled([*Role, *self.kinds])

    def role_of(self, text: str) -> Term | None:
        """A PC, an NPC or one of the game's kinds, even in the plural."""
        word = fold(text[:80]).strip(" .:-=#*[]【】")
        return self._roles.get(word) or self._roles.get(word.removesuffix("s"))

    def is_list(self, heading: Term | None) -> bool:
        return self.names_skills(heading) or among(heading, self.lists, self.sentences)

    def repeats(self, heading: Term | None) -> bool:
        return self.is_list(heading) or heading is Part.COUNT

    def names_skills(self, heading: Term | None) -> bool:
        return heading is Part.SKILLS or among(heading, self.skill_lists, self.groups)

    def is_score(self, heading: Term | None) -> bool:
        return among(heading, self.scores, self.ranked)

    def is_prose(self, heading: Term | None) -> bool:
        return among(heading, (Part.NOTES, Part.GM_NOTES), self.prose)

    def heading(self, text: str) -> Term | None:
        """Also with a remark in brackets, as in "Body (0-4)", and numbered, as in "Duty 2"."""
        if not text or len(text := text.strip()) > 80:
            return None
        if exact := self.headings.get(key := fold(text)):
            return exact
        key = " ".join(re.sub(r"\([^()]*\)|[_*:#\"?]", " ", key).split())
        numbered = self.headings.get(re.sub(r" ?\d+\b", "", key))
        return self.headings.get(key) or (numbered if self.repeats(numbered) else None)

    def scores_in(self, text: str) -> list[Pair]:
        """The pairs of "Body 1 Guile (adept)", or none unless the whole text is such pairs."""
        if len(text) > 500:
            return []
        line, start, pairs = fold(text.replace("*", "")), 0, []
        if _NUMBERS_FIRST.fullmatch(line):
            turned = [(self.headings.get(word), n) for n, word in _NUMBER_FIRST.findall(line)]
            scores = [(h, n) for h, n in turned if h and among(h, self.main)]
            return scores if scores == turned else []
        while start < len(line):
            found = self._score.match(line, start)
            if found is None:
                return []
            heading = self.headings[found[1]]
            if found[3] and not (among(heading, self.ranked) and self.is_rank(found[3])):
                return []
            pairs.append((heading, found[2] or found[3]))
            start = found.end()
        return pairs


def caption_of(text: str) -> Caption | None:
    return spellings(Caption).get(fold(text[:80]).strip("*: 【】"))


def among(term: Term | None, *groups: Iterable[Term]) -> bool:
    """Terms of two families are equal if they are spelled alike, so `in` would confuse them."""
    return any(term is other for group in groups for other in group)


def spelled(terms: Iterable[Term]) -> dict[str, Term]:
    """Every folded name of just these terms."""
    return {
        word: term
        for term in terms
        for word, meant in spellings(type(term)).items()
        if meant is term
    }
