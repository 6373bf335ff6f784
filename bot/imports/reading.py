"""Tells what kind of file it was given, and hands it to a game's reader."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.imports import documents
from bot.imports.cells import MOST_ROWS, Reading, at
from bot.imports.text import decode
from rules.core.character import Character
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import fact

_MOST_LINES = 20_000
_LONGEST_LINE = 100_000
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_JSON = re.compile(r'\s*+(?://.*+\s*+){0,9}(?:\{|\[\s*[\[{\]"0-9])')


@dataclass(frozen=True, slots=True)
class Importer:
    """One game's readers. Each returns None for what belongs to another game."""

    from_json: Callable[[Any], Character | None]
    from_lines: Callable[[Sequence[str]], Reading | None] = lambda lines: None


def read(data: bytes | str, importers: Sequence[Importer]) -> Reading:
    """Read a file's bytes, or text that was pasted into a form."""
    text, encoding = decode(data) if isinstance(data, bytes) else (data, "")
    # Text copied from a chat comes in a code fence. Its lines stay, to keep their numbers.
    text = _FENCE.sub("", text)
    reading = _from_json(text, importers) if _JSON.match(text) else _from_text(text, importers)
    if reading is None or not reading.sheets:
        raise MalformedError("error-import-nothing")
    reading.encoding = encoding
    return reading


def _from_json(text: str, importers: Sequence[Importer]) -> Reading:
    reading = Reading()
    values = [sheet for value in documents.parse(text) for sheet in documents.unwrapped(value)]
    if len(values) > MOST_ROWS:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for number, value in enumerate(values, 1):
        with at(fact("import-character", number=number)):
            sheet = next(filter(None, (one.from_json(value) for one in importers)), None)
            if sheet is None:
                raise MalformedError("error-import-game")
            reading.add(sheet)
    return reading


def _from_text(text: str, importers: Sequence[Importer]) -> Reading | None:
    # A spreadsheet may end in any number of empty rows.
    end = text.find("\n", len(text.rstrip(" \t\n,;")))
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise IllegalError("error-import-long-line", line=number, limit=_LONGEST_LINE)
    return next(filter(None, (one.from_lines(lines) for one in importers)), None)
