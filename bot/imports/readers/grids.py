"""A grid of cells, and the grid of text that has a separator."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import Literal

from bot.imports.readers.cells import MOST_ROWS, shown
from bot.imports.readers.labels import Labels, Pair
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Item, fact, many

SPACES = "  "
"""The separator of columns that are lined up with two spaces or more."""
SEPARATORS = (*",;\t|，、", SPACES)
MOST_CELLS = 100_000
SAMPLE = 80
"""How many rows the separator, the game and the shape are told from."""

_RULE = re.compile(r"[\s:=-]*|sep=")


@dataclass(frozen=True, eq=False, slots=True)
class Cell:
    """A cell that is not empty. A merged cell is one object at several places of a grid."""

    text: str
    entry: bool = False
    """The text is one whole entry, as a bullet's is."""
    means: list[Pair] | None = None
    """What a line of the bot's own card says, which depends on its section."""

    def pairs(self, labels: Labels) -> list[Pair]:
        return labels.pairs(self.text) if self.means is None else self.means


Row = dict[int, Cell]


@dataclass
class Grid:
    rows: dict[int, Row]
    """The rows that hold anything, in order. Rows and columns count from 0."""
    tab: str = ""
    hidden: bool = False
    unit: Literal["row", "column", "line"] = "row"
    separator: str = ""
    widths: dict[int, int] = field(default_factory=dict)
    """How many cells each row of separated text has, empty ones included."""

    def place(self, number: int, *, across: bool = False) -> Item:
        """Name a row as its file does. With `across`, name a column."""
        place: Fact = fact("import-row", row=number + 1)
        if self.unit == "line":
            place = fact("import-line", line=number + 1)
        elif (self.unit == "column") != across:
            place = fact("import-column", column=number + 1)
        return many((shown(self.tab), place), "dots") if self.tab else place

    def turned(self) -> "Grid":
        cells = ((c, r, cell) for r, row in self.rows.items() for c, cell in row.items())
        return Grid(rows_of(cells), self.tab, self.hidden, "column")


def rows_of(cells: Iterable[tuple[int, int, Cell]], most: int = MOST_CELLS) -> dict[int, Row]:
    rows: dict[int, Row] = {}
    for count, (row, column, cell) in enumerate(cells):
        if count == most:
            raise IllegalError("error-import-cells", limit=MOST_CELLS, rows=MOST_ROWS)
        rows.setdefault(row, {})[column] = cell
    return {number: dict(sorted(rows[number].items())) for number in sorted(rows)}


def distinct(row: Row) -> list[Cell]:
    return list(dict.fromkeys(row.values()))


def split(lines: Sequence[str], separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    if separator == SPACES:
        return (re.split(r"\s{2,}|\u3000", line.strip()) for line in lines)
    # The reader allows spaces before an opening quote, but not after a closing one.
    padded = re.compile(rf'" ++(?={re.escape(separator)}|$)')
    body = ((padded.sub('"', line) if '" ' in line else line) + "\n" for line in lines)
    return csv.reader(body, delimiter=separator, skipinitialspace=True, strict=strict)


def separated(lines: Sequence[str], separator: str) -> Grid:
    grid = Grid({}, separator=separator)

    def cells() -> Iterator[tuple[int, int, Cell]]:
        for row, texts in enumerate(split(lines, separator, strict=True)):
            grid.widths[row] = len(texts)
            if not _RULE.fullmatch("".join(texts)):
                filled = compress(enumerate(texts), texts)
                yield from ((row, n, Cell(t.strip())) for n, t in filled if t.strip())

    try:
        grid.rows = rows_of(cells())
    except csv.Error:
        place, cause = grid.place(len(grid.widths)), fact("error-import-quote")
        raise MalformedError("error-import-at", place=place, cause=cause) from None
    return grid
