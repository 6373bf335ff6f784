"""The words that label a value, in a grid of any shape."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice

from bot.i18n.terms import spellings
from rules.core.facts import Term
from rules.core.text import fold

GAP = " \t\u3000,;|·/、，"

_WORD = re.compile(rf"[^{GAP}]+")
_LABELLED = (
    re.compile(r"【(.{1,40}?)】[:：]?(.*)", re.DOTALL),
    re.compile(r"(.{1,40}?)(?:[:：=\t]| [-–—] |\u3000)(.*)", re.DOTALL),
)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\d+ ?(?:[-~〜]|to) ?\d+|[_*:#\"?【】]")
# In brackets, before a colon, after a footnote's mark, or without a letter.
_NO_NAME = re.compile(r"[(\[（].*[)\]）]|.*[:：]|[*※†]++[^*]*|[\W\d_]*", re.DOTALL)


class Part(Term):
    """A heading that every game has."""

    __family__ = "import-part"
    NAME = "name"
    SURNAME = "surname"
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
    ASIDE = "aside"
    """A total, an example or a template, which is nobody."""


class Role(Term):
    __family__ = "import-role"
    PC = "pc"
    NPC = "npc"


Pair = tuple[Term, str]


@dataclass(frozen=True, kw_only=True, eq=False)
class Labels:
    """A game's own headings, by the kind of value that each takes."""

    scores: Sequence[Term]
    """A number."""
    main: Sequence[Term]
    """Those of them that every character has."""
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
        terms = [term for terms in (*own, self.skill_lists, self.groups, Part) for term in terms]
        # A label that shares its value's cell is passed on by its key, which is unique.
        return spelled(terms) | {term.fact.kind: term for term in terms}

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

    def names_skills(self, heading: Term | None) -> bool:
        return heading is Part.SKILLS or among(heading, self.skill_lists, self.groups)

    def is_score(self, heading: Term | None) -> bool:
        return among(heading, self.scores, self.ranked)

    def is_prose(self, heading: Term | None) -> bool:
        return among(heading, (Part.NOTES, Part.GM_NOTES), self.prose)

    def heading(self, text: str) -> Term | None:
        """Return what a label names, also with a hint as in "Body (0-4)", or as in "Duty 2"."""
        return _heading(self, text.strip()) if len(text) < 200 else None

    def roles_in(self, title: str) -> list[Term]:
        """Return what a title such as "Dragons" or "NPCs at the ball" says of those under it."""
        role, text = self.role_of(title), fold(title[:80])
        if role and role is not Role.PC:
            return [role]
        # "NPC 2" is somebody, and "Characters" may be anybody.
        npcs = re.search(r"(?<![a-z])(?:npc|non.player character)(?:s|(?! ?\d)(?![a-z]))", text)
        pcs = re.search(r"(?<![a-z-])(?<!non )(?:pc|player character)(?:s|(?! ?\d)(?![a-z]))", text)
        words = text.split()
        if bool(npcs) == bool(pcs) or (pcs and words[6:]):
            return [Role.PC] if role and self.heading(title) is Part.PLAYER else []
        kinds = [kind for kind in map(self.role_of, words) if kind and kind in self.kinds]
        return [Role.NPC if npcs else Role.PC, *(() if words[2:] else kinds)]

    def suits(self, heading: Term, text: str, *, surely: bool = False) -> bool:
        """Say whether a cell is a heading's value, and no label. `surely` checks its form too."""
        other = self.heading(text)
        if among(heading, self.ranked):
            return self.is_rank(text) or not (other or surely)
        if among(heading, self.skill_lists):
            first = self.heading(re.split(r"\W", text[:80])[0])
            return among(first, self.ranked) or not (other or surely)
        if surely:
            return bool(re.match(r"\W|\d(?!\d)" if among(heading, self.main) else r"\W|\d", text))
        return not other or (heading is Part.KIND and bool(self.role_of(text)))

    def is_mistyped(self, text: str) -> bool:
        """Say whether a text that gives no pairs still has a label or a score in it."""
        words = re.findall(r"([^\W\d_]+)[ :]*\d", text[:200])
        scores = any(self.is_score(self.heading(word)) or not word[1:] for word in words)
        return scores or bool(re.match(r"\w+(?: \w+){0,2}[:：]", text))

    def pairs(self, text: str, most: int = 12) -> list[Pair]:
        """Read "Body 1, Cunning 2", "Name: Ann | Pronouns: she/her", or a heading alone."""
        if scores := self.scores_in(text):
            return scores
        for said in filter(None, (shape.fullmatch(text) for shape in _LABELLED)):
            value = said[2].strip()
            if caption_of(said[1]) is Caption.ATTRIBUTES:
                return self.scores_in(value)
            if heading := self._label(said[1]):
                end = len(value) if self.is_prose(heading) else self._next_label(value, heading)
                more = self.pairs(value[end:], most - 1) if most and len(value) < 600 else []
                return [(heading, value[:end].rstrip(GAP)), *more] if more else [(heading, value)]
        return [(heading, "")] if (heading := self._label(text)) else []

    def _label(self, text: str) -> Term | None:
        """Return a label's heading, unless that would lose a value, as in "Duty (3)"."""
        return None if re.search(r"[(（]\d[)）]", text[:200]) else self.heading(text)

    def _next_label(self, value: str, heading: Term) -> int:
        """Return where another label begins. In a list, only a capital and a colon make one."""
        listed = self.is_list(heading)
        for start in islice((word.start() for word in _WORD.finditer(value, 0, 600)), 40):
            label, colon, _ = re.sub("[：=]", ":", value[start:600]).partition(":")
            labelled = colon and self.heading(label) and not (listed and label[0].islower())
            if labelled and not self.names_skills(heading):
                return start
            if 0 < start < 70 and not listed and "+" not in value and self.scores_in(value[start:]):
                return start
        return len(value)

    def scores_in(self, text: str) -> list[Pair]:
        """The pairs of "Body 1 Guile (adept)", or none unless the whole text is such pairs."""
        if len(text) > 500:
            return []
        line, start, pairs = fold(text.replace("*", "")), 0, []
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


@lru_cache(4096)
def _heading(labels: Labels, text: str) -> Term | None:
    if exact := labels.headings.get(fold(text)):
        return exact
    # A line break in a heading either wraps it or begins a hint.
    for label in (text, text.partition("\n")[0]):
        key = " ".join(_REMARK.sub(" ", fold(label)).split())
        numbered = labels.headings.get(re.sub(r" ?\d+\b", "", key))
        repeats = labels.is_list(numbered) or numbered is Part.COUNT
        if found := labels.headings.get(key) or (numbered if repeats else None):
            return found
    return Part.COUNT if counted_by(text, labels) else None


def counted_by(label: str, labels: Labels) -> str:
    """Return the list's own label in a label such as "Duty 2 level", or else nothing."""
    key = fold(label)
    for word in (word for word in spelled([Part.COUNT]) if key.endswith(word) and key != word):
        if among(labels.heading(own := key.removesuffix(word).strip()), labels.counted):
            return own
    return ""


def caption_of(text: str) -> Caption | None:
    return spellings(Caption).get(fold(text[:80]).strip("*: 【】"))


def is_aside(name: str) -> bool:
    """Say whether a name is something like "Total", "(in full)", "* See" or "Example: Ann"."""
    parts = re.split(r"[():\[\]]|(?<=e\.g)\.", fold(name[:80]))
    return bool(_NO_NAME.fullmatch(name)) or Caption.ASIDE in map(caption_of, parts)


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
