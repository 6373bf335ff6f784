"""A table, with a character in each row or in each column."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from rapidfuzz import fuzz, process

from bot.i18n.terms import spellings
from bot.imports.cells import MOST_ROWS, Reading, at, is_blank, shown
from bot.imports.grids import MOST_COLUMNS, rows
from bot.imports.labels import Caption, Entry, Labels, Part, Value, among
from bot.imports.layouts import first, layout_of, trimmed
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Fact, Term, fact
from rules.core.text import fold

# "The Admiralty", "NPCs:", "== Crew ==" or "【竜】".
_GROUP = re.compile(r"(?i:the )|[-=#*【■◆▼<\[]|.*(?:[:：]|たち|達|一覧|側)$|[A-Z ]{4,}$")


class Total(Term):
    """A spreadsheet's last row, which is nobody."""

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
    body = (
        (fact("import-row", row=number), cells)
        for number, cells in rows(lines, line + 1, mark)
        if cells != header
    )
    return _entries((fact("import-row", row=line + 1), header), body, labels, reading)


def _sideways(found: list[list[str]], labels: Labels, reading: Reading) -> list[Entry]:
    # A row with only a label is a title or a caption.
    grid = [trimmed(cells) for cells in found if any(map(str.strip, cells[1:]))]
    if not grid:
        return []
    if len(grid) > MOST_COLUMNS:
        raise MalformedError("error-import-columns", limit=MOST_COLUMNS)
    header = [cells[0] for cells in grid]
    if not header[0].strip():
        header[0] = Part.NAME.value
    columns = (
        (
            fact("import-column", column=n + 1),
            [cells[n] if n < len(cells) else "" for cells in grid],
        )
        for n in range(1, max(map(len, grid)))
    )
    filled = (column for column in columns if any(map(str.strip, column[1])))
    return _entries((fact("import-column", column=1), header), filled, labels, reading)


Placed = tuple[Fact, list[str]]


def _entries(head: Placed, body: Iterator[Placed], labels: Labels, reading: Reading) -> list[Entry]:
    header = head[1]
    with at(head[0]):
        columns = _columns(head, labels, reading)
    entries: list[Entry] = []
    bare = []
    for place, cells in islice(body, 2 * MOST_ROWS + 1):
        if fold(cells[0][:20]).rstrip(":") in spellings(Total):
            reading.leave_out(cells[0])
            continue
        filled = [(n, cell) for n, cell in enumerate(cells) if cell.strip()]
        bare.append(
            len(filled) == 1 and (filled[0][0] == 0 or columns.get(filled[0][0]) is Part.NAME)
        )
        values = [Value(h, cells[n] if n < len(cells) else "", place) for n, h in columns.items()]
        entries.append(entry := Entry(place, values))
        if bare[-1] and not entry.name and not is_blank(filled[0][1]):
            entry.values, entry.section = [Value(Part.NAME, filled[0][1], place)], True
        for n, cell in filled:
            # A first column with no heading is a spreadsheet's own row numbers.
            if n and (n >= len(header) or not header[n].strip()):
                with at(place):
                    raise MalformedError("error-import-no-column", text=shown(cell))
    if len(entries) > 2 * MOST_ROWS or next(body, None):
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    if reading.npcs and any(
        fold(entry.name[:9]) in ("yes", "no", "true", "false") for entry in entries
    ):
        raise MalformedError("error-import-no-name")
    over = [n for n in range(len(entries) - 1) if bare[n] and not bare[n + 1]]
    for n in over:
        name = entries[n].name.strip()[:80]
        known = spellings(Caption).get(fold(name).rpartition(" ")[2]) or labels.role_of(name)
        named = known or _GROUP.match(name)
        entries[n].section |= bool(named or (over[0] == 0 and over[1:]))
    return entries


def _columns(head: Placed, labels: Labels, reading: Reading) -> dict[int, Term]:
    place, cells = head
    if any(map(str.strip, cells[MOST_COLUMNS:])):
        raise MalformedError("error-import-columns", limit=MOST_COLUMNS)
    found = {n: h for n, cell in enumerate(cells[:MOST_COLUMNS]) if (h := labels.heading(cell))}
    names = [n for n, heading in found.items() if heading is Part.NAME]
    if len(names) == 2 and fold(cells[names[0]]) != fold(cells[names[1]]):
        # Beside "Character", a plain "Name" is the player's.
        del found[min(names, key=lambda n: fold(cells[n]) != Part.NAME.value)]
    for n, cell in enumerate(cells[:MOST_COLUMNS]):
        earlier = [heading for m, heading in found.items() if m < n]
        if n in found and among(found[n], earlier) and not labels.is_list(found[n]):
            raise AmbiguousError("error-import-twice", what=found[n])
        if n not in found and cell.strip():
            known = [] if labels.heading(cell) else list(labels.headings)
            if near := process.extractOne(
                fold(cell[:80]), known, scorer=fuzz.ratio, score_cutoff=80
            ):
                meant = labels.headings[near[0]]
                reading.fault(place, fact("error-import-heading", text=shown(cell), near=meant))
            else:
                reading.leave_out(cell)
    if not names and Part.NPC not in found.values():
        raise MalformedError("error-import-no-name")
    if not names:
        # The column NPC holds their names.
        found = {n: Part.NAME if heading is Part.NPC else heading for n, heading in found.items()}
        reading.npcs = True
    return found
