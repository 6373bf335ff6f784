"""Pasted lines, such as `Guile: adept`. Each `Name:` begins another character."""

import re
from collections.abc import Sequence

from bot.games.temeraire.imports.entry import LISTS, Entry, Heading, Part, heading_of, headings
from bot.i18n.terms import spellings
from bot.imports.cells import Reading, at, shown
from rules.core.errors import MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold
from rules.temeraire.terms import Attribute, Rank, Skill


class Caption(Term):
    """A line that only introduces the lines below it."""

    __family__ = "import-caption"
    ATTRIBUTES = "attributes"


_DECORATION = re.compile(r"^(?:[-*•>]+ |#+ ?|・)")
_LABELLED = re.compile(r"([^:：=\t,;]{1,40})[:：=\t,;](.*)")
_LOOKS_HEADED = re.compile(r"\s*\w+[:：]")
_SPACED = re.compile(r"([^\W\d_]{1,20})(?![^\W\d_])[\s(（–—-]{0,9}?(-?\w.{0,20}?)[)）]?")

Pair = tuple[Heading, str]


def read(lines: Sequence[str]) -> Reading | None:
    """None if no line has a heading."""
    rows = [(n, _DECORATION.sub("", line.strip()).strip()) for n, line in enumerate(lines, 1)]
    rows = [(n, text) for n, text in rows if text.strip("-=_*,; \t")]
    if not any(_pairs(text) for _, text in rows[:30]):
        return None
    reading, entry, start = Reading(), Entry(), rows[0][0]
    if not _pairs(rows[0][1]) and not _LABELLED.match(rows[0][1]):
        title = rows.pop(0)[1].strip("*")
        if any(heading is Part.NAME for _, text in rows for heading, _ in _pairs(text)):
            reading.left_out.append(shown(title).text)
        else:
            with at(fact("import-line", line=start)):
                entry.put(Part.NAME, title)
    going_on: Heading | None = None
    for number, text in rows:
        pairs = _pairs(text)
        if entry.named and pairs and pairs[0][0] is Part.NAME:
            _finish(reading, entry, start)
            entry, start = Entry(), number
        if going_on is not Part.NOTES and _LOOKS_HEADED.match(lines[number - 1]):
            # A misspelt heading must not pass for one more entry of the list above it.
            going_on = None
        with at(fact("import-line", line=number)):
            going_on = _put(entry, text, pairs, going_on)
    _finish(reading, entry, start)
    return reading


def _finish(reading: Reading, entry: Entry, start: int) -> None:
    if not entry.named:
        raise MalformedError("error-import-unnamed")
    with at(fact("import-line", line=start)):
        reading.add(entry.sheet())


def _put(entry: Entry, text: str, pairs: list[Pair], going_on: Heading | None) -> Heading | None:
    """Returns the heading that the next line continues, if it has none of its own."""
    for heading, value in pairs:
        entry.put(heading, value)
    if pairs:
        heading, value = pairs[-1]
        return heading if heading is Part.NOTES or (heading in LISTS and not value) else None
    if fold(text).strip("*: ") in spellings(Caption):
        return None
    if going_on is None:
        raise MalformedError("error-import-line", text=shown(text))
    # The line break keeps an entry with commas in it whole.
    entry.put(going_on, text if going_on in (Part.NOTES, Part.SKILLS, *Rank) else f"{text}\n")
    return going_on


def _pairs(text: str) -> list[Pair]:
    """One heading and its value; or several, as in "Body 1, Cunning 2"."""
    scores = [
        _pair(part.strip()) for part in re.split("[,;/|、，·]", text, maxsplit=16) if part.strip()
    ]
    if scores and all(
        pair and isinstance(pair[0], Attribute | Skill) and pair[1] for pair in scores
    ):
        return [pair for pair in scores if pair]
    return [pair] if (pair := _pair(text)) else []


def _pair(text: str) -> Pair | None:
    if (found := _LABELLED.fullmatch(text)) and (heading := heading_of(found[1])):
        value = found[2].removeprefix("**") if found[1].startswith("**") else found[2]
        return heading, _unquoted(value.strip())
    if heading := headings().get(fold(text[:80]).strip("*")):
        return heading, ""
    found = _SPACED.fullmatch(text.replace("**", ""))
    # "Force the issue" is a duty's wording, and "Force adept" a skill.
    if found and isinstance(heading := heading_of(found[1]), Attribute | Skill):
        return (heading, found[2]) if len(found[2].split()) == 1 else None
    return None


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', value)
    return quoted[1].replace('""', '"') if quoted else value
