"""The cells of CSV text."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from bot.imports.cells import MOST_ROWS
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import fact

T = TypeVar("T")

SEPARATORS = ",;\t|，、"
MOST_COLUMNS = 200

_RULE = re.compile(r"[\s:-]*")

Row = tuple[int, list[str]]
"""With the number that a spreadsheet shows beside it."""


def bounded(body: Iterable[T]) -> list[T]:
    """A table's rows, with room for headings and lists among its characters."""
    taken = list(islice(body, 2 * MOST_ROWS + 1))
    if len(taken) > 2 * MOST_ROWS:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    return taken


def split(line: str, separator: str) -> list[str]:
    """One line alone, to see whether it is a header."""
    cells = next(csv.reader([line.replace("\r", "")], delimiter=separator, skipinitialspace=True))
    return cells[1:] if separator == "|" and line.startswith("|") else cells


def rows(lines: Sequence[str], start: int, separator: str) -> Iterator[Row]:
    """The rows that hold anything, from the line at `start` on."""
    padded = re.compile(rf'" ++(?={re.escape(separator)}|$)')
    # The reader allows spaces before an opening quote, but not after a closing one.
    body = ((padded.sub('"', line) if '" ' in line else line) + "\n" for line in lines[start:])
    # Each row of a Markdown table begins with a bar.
    edge = separator == "|" and lines[max(0, start - 1)].startswith("|")
    number = start
    try:
        for cells in csv.reader(body, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            if not _RULE.fullmatch("".join(cells)):
                yield number, cells[1:] if edge and not cells[0] else cells
    except csv.Error:
        place, cause = fact("import-row", row=number + 1), fact("error-import-quote")
        raise MalformedError("error-import-at", place=place, cause=cause) from None
