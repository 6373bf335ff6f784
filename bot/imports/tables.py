"""Finds the table in a CSV file: its separator, its header and its rows."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.core.errors import MalformedError
from rules.core.facts import fact

_SEPARATORS = ",;\t|，、"
_TITLE_LINES = 30
_RULE = re.compile(r"[\s:-]*")


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    """From 0."""
    separator: str
    cells: list[str]
    score: int


def find_header(lines: Sequence[str], score: Callable[[list[str]], int]) -> Header | None:
    """The line near the top, and the separator, that `score` likes best. 0 is no header."""
    best = None
    for place, line in [pair for pair in enumerate(lines) if pair[1].strip()][:_TITLE_LINES]:
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            if (points := score(cells)) > (best.score if best else 0):
                best = Header(place, separator, cells, points)
    return best


def rows(lines: Sequence[str], header: Header) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, each with the number that a spreadsheet shows beside it."""
    padded = re.compile(rf'" +(?={re.escape(header.separator)}|$)')
    # The reader allows spaces before an opening quote, but not after a closing one.
    body = (
        (padded.sub('"', line) if '" ' in line else line) + "\n"
        for line in lines[header.line + 1 :]
    )
    number = header.line + 1
    try:
        for cells in csv.reader(
            body, delimiter=header.separator, skipinitialspace=True, strict=True
        ):
            number += 1
            if cells != header.cells and not _RULE.fullmatch("".join(cells)):
                yield number, cells
    except csv.Error:
        place, cause = fact("import-row", row=number + 1), fact("error-import-quote")
        raise MalformedError("error-import-at", place=place, cause=cause) from None
