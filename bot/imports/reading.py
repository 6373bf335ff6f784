"""Tells what kind of file it was given, and which game it is for."""

import base64
import binascii
import re
from collections.abc import Sequence
from contextlib import suppress

from bot.imports import building, documents, pasted, shapes, tables, workbooks
from bot.imports.cells import MOST_ROWS, Doubt, Reading, at, shown
from bot.imports.documents import Json
from bot.imports.foundry import Actor
from bot.imports.importer import Importer
from bot.imports.labels import Entry, Labels, Part
from bot.imports.npcs import numbered
from bot.imports.text import decode, require_size
from rules.core.character import Character
from rules.core.errors import IllegalError, MalformedError, RefusalError
from rules.core.facts import fact, many
from rules.core.text import fold

Importers = Sequence[Importer[Character]]

_MOST_LINES = 20_000
_LONGEST_LINE = 100_000
_SAMPLE = 80
"""The lines that the game is told from."""
_FENCE = re.compile(r"```\w*+ *+")
_JSON = re.compile(r'\s*+(?:```\w*+\s*+)?+(?://.*+\s*+){0,9}(?:\{|\[\s*+[\[{\]"0-9])')


def read(data: bytes | str, importers: Importers, *, npcs: bool = False) -> Reading:
    """Read a file's bytes, or pasted text. If its fields suit any game, it is the first one's."""
    require_size(len(data))
    if isinstance(data, bytes) and data.startswith(workbooks.SIGNATURES):
        return _from_workbook(workbooks.pages(data), importers, npcs)
    text, encoding = decode(data) if isinstance(data, bytes) else (data.replace("\r", ""), "")
    reader = _from_json if _JSON.match(text[:_LONGEST_LINE]) else _from_text
    reading = reader(text, importers, npcs)
    if not reading.sheets:
        raise MalformedError("error-import-nothing")
    reading.encoding = encoding
    return reading


def _from_workbook(pages: dict[str, str], importers: Importers, npcs: bool) -> Reading:
    """The first sheet that holds a cast. The preview names the others."""
    refusals = []
    for name, text in pages.items():
        try:
            reading = _from_text(text.replace("\r", ""), importers, npcs)
        except RefusalError as refusal:
            refusals.append(refusal)
            continue
        if reading.sheets:
            for other in (other for other in pages if other != name and pages[other].strip()):
                reading.leave_out(other)
            return reading
    raise refusals[0] if refusals else MalformedError("error-import-nothing")


def _from_json(text: str, importers: Importers, npcs: bool) -> Reading:
    # Text copied from a chat comes in a code fence. Its line stays, to keep the others' numbers.
    if fence := _FENCE.match(bare := text.strip()):
        text = bare[fence.end() :].removesuffix("```")
    reading, personal = Reading(npcs=npcs), documents.personal_sheets(text)
    sheets = []
    for number, value in enumerate(documents.parse(personal or text), 1):
        with at(fact("import-character", number=number)):
            sheets.append(_from_document(value, importers, reading))
    # One person may have namesakes on several servers.
    for sheet in numbered(sheets) if personal else sheets:
        reading.add(sheet)
    if found := documents.PORTRAIT.search(text):
        with suppress(binascii.Error):
            reading.portrait = base64.b64decode(found[1]) if len(sheets) == 1 else b""
        if not reading.portrait:
            reading.leave_out(documents.PORTRAIT_KEY)
    return reading


def _from_document(value: Json, importers: Importers, reading: Reading) -> Character:
    record = documents.keyed(value, "character")
    game = fold(shown(documents.as_text(record.get("game"), "game")).text)
    for importer in importers:
        if game == importer.name:
            return shapes.sheet_of(value, importer, reading)
        if not game and (actor := importer.from_foundry(Actor(value, reading))):
            return shapes.sheet_of(actor, importer, reading)

    def fit(importer: Importer[Character]) -> int:
        own = set(importer.sheet.__struct_fields__) - set(Character.__struct_fields__)
        return sum(isinstance(record.get(key), dict) for key in own)

    if game or not fit(best := max(importers, key=fit)):
        raise MalformedError("error-import-game")
    return shapes.sheet_of(value, best, reading)


def _from_text(text: str, importers: Importers, npcs: bool) -> Reading:
    lines = _lines(text)
    fits = [_fit(lines, importer.labels) for importer in importers]
    first, *tied = (one for one, fit in zip(importers, fits, strict=True) if fit == max(fits))
    reading = _from_lines(lines, first, npcs)
    for other in tied[:1]:
        with suppress(RefusalError):
            reading.otherwise = _from_lines(lines, other, npcs).sheets
            question = fact("import-which-game", game=first.title)
            reading.doubt = Doubt(question, fact("import-other-game", game=other.title))
    return reading


def _lines(text: str) -> list[str]:
    # A spreadsheet may end in any number of empty rows.
    end = text.find("\n", len(text.rstrip(" \t\n,;")))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise IllegalError("error-import-long-line", line=number, limit=_LONGEST_LINE)
    return ["" if _FENCE.fullmatch(line) else line for line in lines]


def _entries(lines: Sequence[str], labels: Labels, reading: Reading) -> list[Entry]:
    found = tables.read(lines, labels, reading)
    if found is None:
        found = pasted.read(lines, labels, reading)
        if not all(entry.name for entry in found):
            raise MalformedError("error-import-unnamed")
    return found


def _fit(lines: Sequence[str], labels: Labels) -> int:
    """How many of a game's own headings are near the top."""
    sample = [line for line in lines if line.strip()][:_SAMPLE]
    found = tables.headings(sample, labels)
    with suppress(RefusalError):
        found = found or [
            v.heading for e in pasted.read(sample, labels, Reading()) for v in e.values
        ]
    kinds = any(labels.role_of(word) in labels.kinds for word in _words(sample))
    return len({heading.fact.kind for heading in found if not isinstance(heading, Part)}) + kinds


def _words(lines: Sequence[str]) -> set[str]:
    return {word for line in lines[:10] for word in re.findall(r"\w+", line[:200])}


def _from_lines(lines: Sequence[str], importer: Importer[Character], npcs: bool) -> Reading:
    reading, section, headings = Reading(npcs=npcs), "", []
    for entry in _entries(lines, importer.labels, reading):
        if entry.section:
            section = entry.name
            headings.append(shown(section))
            reading.otherwise.append(importer.sheet(name=shown(section).text, npc=reading.npcs))
            continue
        sheet = building.sheet_of(entry, importer, reading, section)
        with at(entry.place):
            reading.add(sheet)
        reading.otherwise.append(reading.sheets[-1])
    if not headings or len(reading.otherwise) > MOST_ROWS:
        reading.otherwise = []
    if headings:
        question = fact("import-sections", names=many(headings[:10]), count=len(headings))
        reading.doubt = Doubt(question, fact("import-not-sections"))
    return reading
