"""Spreadsheets. A formula is never run: its cell gives the value that was saved with it."""

import io
import zipfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import msgspec

from bot.core import sandbox
from bot.imports.readers.cells import MOST_ROWS
from bot.imports.readers.grids import MOST_CELLS, Cell, Grid, rows_of
from bot.imports.readers.text import MOST_MIB
from rules.core.errors import IllegalError, MalformedError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_MOST_PARTS = 2000
_MARKUP = 8
"""A cell takes at least this many times more bytes in XML."""


class Tab(msgspec.Struct, array_like=True):
    name: str
    hidden: bool
    cells: list[tuple[int, int, str]]
    merges: list[tuple[tuple[int, int], tuple[int, int]]]


def text_size(data: bytes) -> int:
    """Return about how long a file would be as CSV."""
    return _unpacked_size(data) // _MARKUP if data.startswith(SIGNATURES[0]) else len(data)


def _unpacked_size(data: bytes) -> int:
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise IllegalError("error-import-unpacked", limit=MOST_MIB)
    try:
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise MalformedError("error-import-not-text") from None


def grids(data: bytes) -> list[Grid]:
    """Return each tab that holds anything, with its merged cells filled."""
    too_large = IllegalError("error-import-unpacked", limit=MOST_MIB)
    if data.startswith(SIGNATURES[0]) and _unpacked_size(data) > MOST_MIB * 2**20:
        raise too_large
    # A tiny workbook with one far cell makes calamine ask for gigabytes and abort its process.
    try:
        unpacked = sandbox.run(Path(__file__).with_name("unpack.py"), data)
    except sandbox.TooCostly:
        raise too_large from None
    except sandbox.Unreadable:
        raise MalformedError("error-import-not-text") from None
    return filled([tab for tab in msgspec.json.decode(unpacked, type=list[Tab]) if tab.cells])


def filled(tabs: list[Tab]) -> list[Grid]:
    if len(tabs) > MOST_ROWS:
        raise IllegalError("error-import-tabs", limit=MOST_ROWS)
    if sum(len(tab.cells) for tab in tabs) > MOST_CELLS:
        raise IllegalError("error-import-cells", limit=MOST_CELLS, rows=MOST_ROWS)
    share = MOST_CELLS // max(1, len(tabs))
    return [
        Grid(rows_of(_cells(tab), len(tab.cells) + share), tab.name, tab.hidden) for tab in tabs
    ]


def _cells(tab: Tab) -> Iterator[tuple[int, int, Cell]]:
    cells = {(row, column): Cell(text) for row, column, text in tab.cells}
    yield from ((*place, cell) for place, cell in cells.items())
    last_row, last_column = map(max, zip(*cells, strict=True))
    for (top, left), (bottom, right) in tab.merges:
        if cell := cells.get((top, left)):
            rows = range(top, min(bottom, last_row) + 1)
            places = product(rows, range(left, min(right, last_column) + 1))
            yield from ((*place, cell) for place in places)
