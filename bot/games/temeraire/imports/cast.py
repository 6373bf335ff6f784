"""A CSV cast list: a header, then a row for each PC."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from bot.games.temeraire.imports.entry import LISTS, Entry, Heading, Part, heading_of, headings
from bot.imports import tables
from bot.imports.cells import Reading, at, shown
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import fact
from rules.core.text import fold
from rules.temeraire.terms import Rank

_MOST_COLUMNS = 200
_NAME_ALONE = 3
"""The score of a header that has only a name."""


def read(lines: Sequence[str]) -> Reading | None:
    """None if there is no header, as in pasted lines."""
    header = tables.find_header(lines, _score)
    if header is None or (header.score == _NAME_ALONE and _is_labelled(lines[header.line + 1 :])):
        return None
    reading = Reading()
    with at(fact("import-row", row=header.line + 1)):
        columns = _columns(header.cells, reading)
    for number, cells in tables.rows(lines, header):
        with at(fact("import-row", row=number)):
            entry = Entry()
            for place, cell in enumerate(cells):
                if place in columns:
                    entry.put(columns[place], cell)
                elif cell.strip() and not _is_left_out(header.cells, place):
                    raise MalformedError("error-import-no-column", text=shown(cell))
            reading.add(entry.sheet())
    return reading


def _score(cells: list[str]) -> int:
    """Two points for each heading, and one for a name: a title rarely has as many."""
    known = {heading_of(cell) for cell in cells[:_MOST_COLUMNS]} - {None, *Rank}
    if Part.NAME not in known:
        return 2 * len(known) if len(known) > 2 else 0
    return 1 + 2 * len(known)


def _is_labelled(lines: Sequence[str]) -> bool:
    """Whether the rows start with headings, as under "Name,Julia" in a sheet saved downwards."""
    return any(tables.find_header([line], _starts_with_heading) for line in lines[:10])


def _starts_with_heading(cells: list[str]) -> int:
    return int(len(cells) > 1 and heading_of(cells[0]) is not None)


def _is_left_out(header: list[str], place: int) -> bool:
    """A first column with no heading is a spreadsheet's own row numbers."""
    return place < len(header) and (place == 0 or bool(header[place].strip()))


def _columns(cells: list[str], reading: Reading) -> dict[int, Heading]:
    if any(cell.strip() for cell in cells[_MOST_COLUMNS:]):
        raise MalformedError("error-import-columns", limit=_MOST_COLUMNS)
    columns: dict[int, Heading] = {}
    for place, cell in enumerate(cells):
        if heading := heading_of(cell):
            if heading in columns.values() and heading not in LISTS:
                raise AmbiguousError("error-import-twice", what=heading)
            columns[place] = heading
        elif cell.strip():
            near = process.extractOne(
                fold(cell), list(headings()), scorer=fuzz.ratio, score_cutoff=80
            )
            if near:
                raise MalformedError(
                    "error-import-heading", text=shown(cell), near=headings()[near[0]]
                )
            reading.left_out.append(shown(cell).text)
    if Part.NAME not in columns.values():
        raise MalformedError("error-import-no-name")
    return columns
