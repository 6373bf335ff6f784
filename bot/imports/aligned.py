"""A table whose columns are lined up with spaces, as in a code block or a PDF."""

import re
from itertools import pairwise

from bot.imports.cells import at, is_blank
from bot.imports.grids import MOST_COLUMNS, SEPARATORS, bounded
from bot.imports.labels import Labels, Part
from bot.imports.layouts import TITLE_LINES
from rules.core.errors import AmbiguousError
from rules.core.facts import fact

_GAP = re.compile(r"\s{2,}")
_MARKED = re.compile(f"[{re.escape(SEPARATORS)}:：=0-9]")


def with_tabs(lines: list[str], labels: Labels) -> list[str]:
    """Any other text comes back as it is."""
    for start, (line, below) in enumerate(pairwise(lines[:TITLE_LINES])):
        if not _MARKED.search(line) and _is_header(header := _words(line), _words(below), labels):
            tabbed = [*lines[:start], "\t".join(header), *lines[start + 1 :]]
            for n in bounded(n for n in range(start + 1, len(lines)) if lines[n]):
                with at(fact("import-row", row=n + 1)):
                    tabbed[n] = "\t".join(_cells(lines[n].strip(), len(header)))
            return tabbed
    return lines


def _words(line: str) -> list[str]:
    cells = _GAP.split(line.strip(), MOST_COLUMNS)
    return cells if cells[2:] else line.split(maxsplit=MOST_COLUMNS)


def _is_header(cells: list[str], below: list[str], labels: Labels) -> bool:
    """The scores' names run across from it, or down from it."""
    if not cells[2:] or Part.NAME not in map(labels.heading, cells[:2]):
        return False
    if len(below) == len(cells) and labels.is_score(labels.heading(below[0])):
        return labels.heading(cells[0]) is Part.NAME and _are_numbers(below[1:])
    return sum(labels.is_score(labels.heading(cell)) for cell in cells) > 1


def _cells(row: str, width: int) -> list[str]:
    """Spaces cannot show which cell is empty, so a short row is refused."""
    cells = _GAP.split(row, width)
    if not cells[1:]:
        if not re.search(r"\s\d", row):
            return cells
        spaced = row.rsplit(maxsplit=width - 1)
        cells = spaced if _are_numbers(spaced[1:]) else cells
    elif not cells[2:] and _are_numbers(numbers := cells[1].split(maxsplit=width)):
        cells = [cells[0], *numbers]
    if len(cells) != width:
        raise AmbiguousError("error-import-aligned", count=width)
    return cells


def _are_numbers(cells: list[str]) -> bool:
    return all(cell.isdecimal() or is_blank(cell) for cell in cells)
