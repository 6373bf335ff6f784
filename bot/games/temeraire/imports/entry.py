"""Fills in a sheet from headings and their values, whether they are columns or pasted lines."""

import re
from functools import cache

from msgspec.structs import replace

from bot.i18n.terms import read_term, spellings
from bot.imports.cells import is_blank, shown, whole
from rules.core import limits
from rules.core.details import with_details
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold, tidy
from rules.temeraire import editing
from rules.temeraire.sheet import TOP_ATTRIBUTE, TOP_DEVOTION, TOP_USES, Devotion, Resource, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Kind, Rank, Skill


class Part(Term):
    """A heading that is not an attribute, a skill or a rank."""

    __family__ = "import-part"
    NAME = "name"
    KIND = "kind"
    PRONOUNS = "pronouns"
    PORTRAIT = "portrait"
    NOTES = "notes"
    SKILLS = "skills"
    DUTIES = "duties"
    DESIRES = "desires"
    RESOURCES = "resources"
    EQUIPMENT = "equipment"


Heading = Part | Attribute | Skill | Rank

LISTS = (Part.SKILLS, Part.DUTIES, Part.DESIRES, Part.RESOURCES, Part.EQUIPMENT, *Rank)
"""The headings that may come more than once."""

_COUNT = re.compile(
    r"(.+?) ?(?:[(（\[](?:level |lv\.? ?|レベル ?|[x×])?([-+]?\d+)(?: uses?|回分?)?[)）\]]"
    r"|(?: x|×) ?(\d+)|[:：] ?(\d+))",
    re.IGNORECASE,
)
_RANKED = re.compile(r"(.+?)[ :(=]+([^ :(=)]+)\)?")


@cache
def headings() -> dict[str, Heading]:
    return {**spellings(Rank), **spellings(Skill), **spellings(Attribute), **spellings(Part)}


def heading_of(text: str) -> Heading | None:
    """Also with a remark in brackets, as in "Body (0-4)", and numbered, as in "Duty 2"."""
    key = " ".join(re.sub(r"\([^()]*\)|[_*:#\"]", " ", fold(text[:80])).split())
    numbered = headings().get(re.sub(r" ?\d+$", "", key))
    return headings().get(key) or (numbered if numbered in LISTS else None)


def read_rank(text: str, skill: Skill) -> Rank:
    """A word, its start or initial, or a grade from 0 to 3."""
    word = re.sub(r"(?<=\d)[.,]0+$|\.$", "", fold(text[:80]))
    if is_blank(word):
        return Rank.UNTRAINED
    for rank in Rank:
        if rank.value.startswith(word) or word == str(rank.grade):
            return rank
    known: Rank | None = spellings(Rank).get(word)
    if known is None:
        raise MalformedError("error-import-rank", skill=skill, text=shown(text))
    return known


class Entry:
    """One character, part by part."""

    def __init__(self) -> None:
        self._sheet = Sheet(name="")
        self._details = dict.fromkeys(("name", "pronouns", "portrait", "notes"), "")
        self._given: dict[Heading, object] = {}

    @property
    def named(self) -> bool:
        return bool(self._details["name"])

    def sheet(self) -> Sheet:
        """The same, whichever order the headings came in."""
        ordered = sorted(self._sheet.devotions, key=lambda d: d.kind is DevotionKind.DESIRE)
        return with_details(replace(self._sheet, devotions=tuple(ordered)), **self._details)

    def put(self, heading: Heading, text: str) -> None:
        if not text.strip() or (heading not in (Part.NAME, Part.NOTES) and is_blank(text)):
            return
        match heading:
            case Attribute():
                score = whole(text, heading.fact, 0, TOP_ATTRIBUTE)
                self._once(heading, score)
                self._sheet = editing.with_attributes(self._sheet, {heading: score})
            case Skill():
                self._rank(heading, read_rank(text, heading))
            case Rank():
                for name in _items(text):
                    self._rank(read_term(Skill, name), heading)
            case Part.SKILLS:
                for item in _items(text):
                    found = _RANKED.fullmatch(fold(item))
                    if found is None:
                        raise MalformedError("error-import-unranked", text=shown(item))
                    self.put(read_term(Skill, found[1]), found[2])
            case Part.DUTIES | Part.DESIRES:
                kind = DevotionKind.DUTY if heading is Part.DUTIES else DevotionKind.DESIRE
                for item in _items(text, commas=False):
                    wording, level = _counted(item)
                    vow = Devotion(
                        kind, wording, whole(level, fact("sheet-field-level"), 1, TOP_DEVOTION)
                    )
                    self._sheet = editing.put_devotion(self._sheet, vow)
            case Part.RESOURCES:
                for name, uses in map(_counted, _items(text)):
                    held = Resource(name, whole(uses, fact("sheet-field-uses"), 0, TOP_USES))
                    self._sheet = editing.add_resource(self._sheet, held)
            case Part.EQUIPMENT:
                items = (*self._sheet.equipment, *_items(text))
                self._sheet = editing.with_equipment(self._sheet, items)
            case Part.KIND:
                kind_ = read_term(Kind, shown(text).text)
                self._once(heading, kind_)
                self._sheet = replace(self._sheet, kind=kind_)
            case _:
                self._detail(heading, text)

    def _detail(self, part: Part, text: str) -> None:
        if part is Part.NOTES:
            text = f"{self._details[part]}\n{text}"
        else:
            self._once(part, fold(text))
        self._details[part] = text.strip()
        # Checked now, while the reader still knows which line this is.
        with_details(self._sheet, **{**self._details, "name": self._details["name"] or "?"})

    def _rank(self, skill: Skill, rank: Rank) -> None:
        self._once(skill, rank)
        self._sheet = editing.with_ranks(self._sheet, {skill: rank})

    def _once(self, heading: Heading, value: object) -> None:
        if self._given.setdefault(heading, value) != value:
            raise AmbiguousError("error-import-twice", what=heading)


def _items(text: str, *, commas: bool = True) -> list[str]:
    """A comma separates only where nothing stronger does, or straight after a count."""
    strong = r"[\n;；|]|(?<=\d[)）\]])[,，、]"
    weak = r"[,，、](?![^()]{0,64}\))"
    parts = re.split(weak if commas and not re.search("[\n;；|]", text) else strong, text)
    # Twice the limit leaves room for blank lines, and still refuses a huge list before reading it.
    if len(parts) > 2 * limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    items = (tidy(part, fact("import-entry"), 2 * limits.TEXT, required=False) for part in parts)
    return [re.sub(r"^[-*•] |^・", "", item) for item in items if item]


def _counted(item: str) -> tuple[str, str]:
    """The wording and the level or uses of "Serve the Corps (2)" or "Brandy x3"."""
    found = _COUNT.fullmatch(item)
    return (found[1], found[2] or found[3] or found[4]) if found else (item, "1")
