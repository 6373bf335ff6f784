"""The characters in text, whether a table or pasted lines, and which game they are for."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.imports import aligned, building, pasted, tables
from bot.imports.cells import MOST_ROWS, Doubt, Reading, at, shown
from bot.imports.importer import Importer, Importers
from bot.imports.labels import Entry, Labels, Part
from bot.imports.text import FENCE, LONGEST_LINE
from rules.core.character import Character
from rules.core.errors import IllegalError, MalformedError, RefusalError
from rules.core.facts import Term, fact, many

_MOST_LINES = 20_000
_EMPTY = " \t\n,;"
_SAMPLE = 80
"""The lines that the game is told from."""


def read(text: str, importers: Importers, npcs: bool, page: str = "") -> Reading:
    lines = _lines(text)
    for importer in importers:
        lines = aligned.with_tabs(lines, importer.labels)
    fits = [_fit(lines, importer.labels) for importer in importers]
    first, *tied = (one for one, fit in zip(importers, fits, strict=True) if fit == max(fits))
    reading = _from_lines(lines, first, Reading(npcs=npcs, page=page))
    for game in tied[:1]:
        with suppress(RefusalError):
            other = _from_lines(lines, game, Reading(npcs=npcs, page=page))
            lost = [len(found.faults) + len(found.left_out) for found in (reading, other)]
            if lost[0] != lost[1]:
                return reading if lost[0] < lost[1] else other
            question = fact("import-which-game", game=first.title)
            reading.doubt = Doubt(question, fact("import-other-game", game=game.title))
            reading.otherwise = other.sheets
    return reading


def is_cast(title: str, text: str, importers: Importers) -> bool:
    """A list of ships or of techniques has names too, but no attributes, rings or skills."""
    lines = text.split("\n", 10 * _SAMPLE)[: 10 * _SAMPLE]
    return any(
        game.role_of(title) or any(map(game.is_score, _headings(lines, game)))
        for game in (importer.labels for importer in importers)
    )


def _lines(text: str) -> list[str]:
    # A spreadsheet may end in any number of empty rows. One long call would stall other threads.
    end = len(text)
    while end > LONGEST_LINE and not text[end - LONGEST_LINE : end].strip(_EMPTY):
        end -= LONGEST_LINE
    end = text.find("\n", len(text[:end].rstrip(_EMPTY)))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise IllegalError("error-import-long-line", line=number, limit=LONGEST_LINE)
    return ["" if FENCE.fullmatch(line) else line for line in lines]


def _headings(lines: Sequence[str], labels: Labels) -> list[Term]:
    sample = [line[:LONGEST_LINE] for line in lines if line.strip()][:_SAMPLE]
    found = tables.headings(sample, labels)
    with suppress(RefusalError):
        return found or [
            v.heading for e in pasted.read(sample, labels, Reading()) for v in e.values
        ]
    return []


def _fit(lines: Sequence[str], labels: Labels) -> int:
    """How many of a game's own headings are near the top, and whether one of its kinds is."""
    own = {h.fact.kind for h in _headings(lines, labels) if not isinstance(h, Part)}
    words = {word for line in lines[:20] for word in re.findall(r"\w+", line[:200])}
    return len(own) + any(labels.role_of(word) in labels.kinds for word in words)


def _from_lines(lines: Sequence[str], importer: Importer[Character], reading: Reading) -> Reading:
    entries = tables.read(lines, importer.labels, reading)
    if entries is None:
        entries = pasted.read(lines, importer.labels, reading)
        if not all(entry.name for entry in entries):
            raise MalformedError("error-import-unnamed")
    sections: list[str] = []
    everyone = []
    for above, entry in zip([None, *entries], entries, strict=False):
        if entry.section:
            sections = [*sections, entry.name] if above and above.section else [entry.name]
            everyone.append(importer.sheet(name=shown(entry.name).text, npc=reading.npcs))
        else:
            everyone.append(building.sheet_of(entry, importer, reading, [reading.page, *sections]))
            with at(entry.place):
                reading.add(everyone[-1])
    _ask_about_sections(entries, everyone, reading)
    return reading


def _ask_about_sections(entries: list[Entry], everyone: list[Character], reading: Reading) -> None:
    if names := [shown(entry.name) for entry in entries if entry.section]:
        question = fact("import-sections", names=many(names[:10]), count=len(names))
        reading.doubt = Doubt(question, fact("import-not-sections"))
        reading.otherwise = everyone if len(everyone) <= MOST_ROWS else []
    elif names := [shown(entry.name) for entry in entries if entry.doubtful]:
        question = fact("import-bare", names=many(names[:10]), count=len(names))
        reading.doubt = Doubt(question, fact("import-are-sections", count=len(names)))
        reading.otherwise = [s for s, e in zip(everyone, entries, strict=True) if not e.doubtful]
