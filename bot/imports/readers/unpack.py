"""A program that writes a workbook's tabs as JSON, with cells and merges. The sandbox runs it."""

import io
import json
import posixpath
import string
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from xml.etree import ElementTree
from xml.parsers import expat

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from bot.imports.readers.cells import UNCOMPUTED

MOST_TEXT = 2**23
_ODS_VALUES = ("office:value", "office:string-value", "office:boolean-value", "office:date-value")

Place = tuple[int, int]
Formulas = dict[str, set[Place]]
"""The places of each tab's uncomputed formulas, which calamine reads as empty cells."""


def scan_ods(content: bytes, formulas: Formulas) -> dict[str, list[tuple[Place, Place]]]:
    """Note the uncomputed formulas, and return the merged ranges, which calamine does not give."""
    merges = defaultdict(list)
    tab, row, next_row, column, next_column = "", 0, 0, 0, 0

    def start(tag: str, said: dict[str, str]) -> None:
        nonlocal tab, row, next_row, column, next_column
        if tag == "table:table":
            tab, next_row = said["table:name"], 0
        elif tag == "table:table-row":
            row, next_column = next_row, 0
            next_row += int(said.get("table:number-rows-repeated", 1))
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            column = next_column
            next_column += int(said.get("table:number-columns-repeated", 1))
            down = int(said.get("table:number-rows-spanned", 1)) - 1
            across = int(said.get("table:number-columns-spanned", 1)) - 1
            if down or across:
                merges[tab].append(((row, column), (row + down, column + across)))
            if "table:formula" in said and said.keys().isdisjoint(_ODS_VALUES):
                formulas[tab].add((row, column))
        elif tag == "text:p":
            formulas[tab].discard((row, column))

    parser = expat.ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(content, True)
    return merges


def scan_xlsx(archive: zipfile.ZipFile, formulas: Formulas) -> None:
    """Note the uncomputed formulas."""
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {one.get("Id"): posixpath.join("/xl", one.get("Target", ""))[1:] for one in relations}
    # A script that cannot compute writes 0, and asks the spreadsheet program to do so on opening.
    stale = any(c.get("fullCalcOnLoad") in ("1", "true") for c in book.iterfind("{*}calcPr"))
    for tab in book.iterfind("{*}sheets/{*}sheet"):
        path = next((paths.get(id_, "") for key, id_ in tab.items() if key.endswith("}id")), "")
        for place, cell in xlsx_cells(archive.read(path)) if path in archive.namelist() else ():
            value = cell.findtext("{*}v")
            empty = not value and cell.get("t") not in ("str", "inlineStr")
            if cell.find("{*}f") is not None and (empty or (stale and value == "0")):
                formulas[tab.get("name", "")].add(place)


def xlsx_cells(sheet: bytes) -> Iterator[tuple[Place, ElementTree.Element]]:
    """Yield each cell with its place. One that has no reference follows the one before it."""
    row = 0
    for cells in ElementTree.fromstring(sheet).iterfind("{*}sheetData/{*}row"):
        row, column = int(cells.get("r", row + 1)), 0
        for cell in cells:
            letters = reversed(cell.get("r", "").rstrip(string.digits).upper())
            column = sum((ord(c) - 64) * 26**n for n, c in enumerate(letters)) or column + 1
            yield (row - 1, column - 1), cell


def text_of(cell: object) -> str:
    if isinstance(cell, CellError):
        return cell.value
    return str(cell).removesuffix(".0") if type(cell) is float else str(cell).strip()


def main() -> None:
    data = sys.stdin.buffer.read()
    formulas: Formulas = defaultdict(set)
    spans = None
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if "content.xml" in archive.namelist():
            spans = scan_ods(archive.read("content.xml"), formulas)
        elif "xl/workbook.xml" in archive.namelist():
            scan_xlsx(archive, formulas)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    tabs, room = [], MOST_TEXT
    for tab in (tab for tab in book.sheets_metadata if tab.typ == SheetTypeEnum.WorkSheet):
        sheet = book.get_sheet_by_name(tab.name, load_merged_cells=spans is None)
        cells: list[tuple[int, int, str]] = []
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for row in range(len(rows)):
            texts = list(map(text_of, rows[row]))
            room -= len(texts) + sum(map(len, texts))
            if room < 0:
                raise MemoryError
            cells += [(row, column, text) for column, text in enumerate(texts) if text]
        # A later cell takes the place of an earlier one.
        cells += [(*place, UNCOMPUTED) for place in formulas[tab.name]]
        merges = sheet.merged_cell_ranges or [] if spans is None else spans[tab.name]
        tabs.append((tab.name, tab.visible != SheetVisibleEnum.Visible, cells, merges))
    sys.stdout.write(json.dumps(tabs))


if __name__ == "__main__":
    main()
