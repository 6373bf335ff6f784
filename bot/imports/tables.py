"""A table, with a character in each row or in each column."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest

from bot.i18n.terms import spellings
from bot.imports import columns
from bot.imports.cells import Reading, at, is_blank, shown
from bot.imports.columns import Placed
from bot.imports.grids import MOST_COLUMNS, bounded, rows
from bot.imports.labels import Entry, Labels, Part, Value, caption_of
from bot.imports.layouts import first, layout_of, trimmed
from rules.core.errors import MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold

# "The Admiralty", "NPCs:", "== Crew ==" or "【竜】".
_GROUP = re.compile(r"(?i:the )|[-=#*【■◆▼<\[]|.*(?:[:：]|たち|達|一覧|側)$|[A-Z ]{4,}$")


class Total(Term):
    """A spreadsheet's last row or column, which is nobody."""

    __family__ = "import-row"
    TOTAL = "total"


def headings(lines: Sequence[str], labels: Labels) -> list[Term]:
    layout = layout_of(lines, labels)
    return list(filter(None, map(labels.heading, layout.header[:MOST_COLUMNS]))) if layout else []


def read(lines: Sequence[str], labels: Labels, reading: Reading) -> list[Entry] | None:
    """None if there is no table, as in pasted lines."""
    if (layout := layout_of(lines, labels)) is None:
        return None
    mark, line, header, column = layout
    if line is None:
        found = islice(rows(lines, 0, mark), 2 * MOST_COLUMNS)
        return _sideways([first(column, cells) for _, cells in found], labels, reading)
    body = ((fact("import-row", row=n), cells) for n, cells in rows(lines, line + 1, mark))
    return _entries((fact("import-row", row=line + 1), header), body, labels, reading)


def _sideways(found: list[list[str]], labels: Labels, reading: Reading) -> list[Entry]:
    # A row with only a label is a title or a caption.
    grid = [trimmed(cells) for cells in found if any(map(str.strip, cells[1:]))]
    if not grid:
        return []
    if len(grid) > MOST_COLUMNS:
        raise MalformedError("error-import-columns", limit=MOST_COLUMNS)
    header = [cells[0] for cells in grid]
    if Part.NAME not in map(labels.heading, header):
        header[0] = Part.NAME.value
    for n in range(1, len(header)):
        if not header[n].strip() and labels.is_list(labels.heading(header[n - 1])):
            header[n] = header[n - 1]
    turned = enumerate(zip_longest(*(cells[1:] for cells in grid), fillvalue=""), 2)
    body = ((fact("import-column", column=n), list(c)) for n, c in turned if "".join(c).strip())
    return _entries((fact("import-column", column=1), header), body, labels, reading)


def _entries(head: Placed, rest: Iterator[Placed], labels: Labels, reading: Reading) -> list[Entry]:
    body = bounded(rest)
    entries: list[Entry] = []
    bare: list[bool] = []
    for number, (place, cells) in enumerate([head, *body]):
        if not number or cells == head[1] or _is_header(cells, labels):
            with at(place):
                header, held = cells, columns.read((place, cells), body[number:], labels, reading)
            continue
        filled = {n: cell for n, cell in enumerate(cells) if cell.strip()}
        entry = Entry(place, [Value(h, filled.get(n, ""), place) for n, h in held.items()])
        if _is_aside(label := entry.name or cells[0], labels):
            reading.leave_out(label)
            continue
        for n, cell in filled.items():
            # A first column with no heading is a spreadsheet's own row numbers.
            if n and not "".join(header[n : n + 1]).strip():
                with at(place):
                    raise MalformedError("error-import-no-column", text=shown(cell))
        if entries and all(labels.repeats(held.get(n)) for n in filled):
            # A list runs on under a merged cell.
            entries[-1].values += entry.values
            continue
        if list(filled) == [0] and not entry.name and not is_blank(label):
            entry = Entry(place, [Value(Part.NAME, label, place)], section=True)
        entries.append(entry)
        bare.append(sum(not is_blank(cell) for cell in filled.values()) == 1 and bool(entry.name))
    _mark_sections(entries, bare, labels)
    return entries


def _is_header(cells: list[str], labels: Labels) -> bool:
    """A second table may stand below the first."""
    known = [labels.heading(cell) for cell in cells[:MOST_COLUMNS] if cell.strip()]
    return bool(known[1:]) and known[0] is Part.NAME and any(map(labels.is_score, known))


def _is_aside(name: str, labels: Labels) -> bool:
    return fold(name[:20]).rstrip(":") in spellings(Total) or labels.heading(name) is Part.NOTES


def _mark_sections(entries: list[Entry], bare: list[bool], labels: Labels) -> None:
    """Among rows that are filled in, one with only a name may be a heading."""
    over = [n for n in range(len(entries) - 1) if bare[n] and not bare[n + 1]]
    for n, entry in enumerate(entries):
        name = entry.name.strip()[:80]
        known = caption_of(name.rpartition(" ")[2]) or labels.role_of(name)
        if n in over:
            entry.section |= bool(known or _GROUP.match(name) or (over[0] == 0 and over[1:]))
        elif bare[n] and not all(bare):
            entry.section |= bool(known)
        entry.doubtful = entry.section or n in over
