"""A form: known labels, each with its value in its own cell, beside it or below it."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from msgspec.structs import replace

from bot.imports.readers import records
from bot.imports.readers.cells import MOST_ROWS, Reading, Record, Value, at, shown
from bot.imports.readers.grids import Cell, Grid, Row, distinct
from bot.imports.readers.labels import Caption, Labels, Part, among, caption_of, is_aside
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold

MOST_LINES = 500
"""For one character."""

_REACH = 30
"""How many columns to its right a label's value may stand."""
_UNNAMED_TAB = re.compile(r"(?:sheet|tab|tabelle|feuil|feuille|hoja|シート) ?\d*")
_MORE = re.compile(r"[ ,;|]+(\w+[:：])")
"""An unknown label after a name, as in "Ann, Age: 23"."""
_ROLE = re.compile(r"(?i)^n?pc[ :：_-]+(?!list|sheet|\d)|[ (（_-]+n?pc[)）]?$")
_NAME = re.compile(r"[^\W\d_][^\s:：=]*(?: [^\s:：=]+){0,5}(?<![。!?])")


@dataclass
class _Sheet:
    row: int
    roles: list[Term]
    values: list[Value] = field(default_factory=list)
    headings: list[Term] = field(default_factory=list)
    titles: list[tuple[int, str]] = field(default_factory=list)
    """The lone cells above its first label, of which one may be its name."""


def read(grid: Grid, labels: Labels, reading: Reading) -> list[Record]:
    form = _Form(grid, labels, reading)
    for number in grid.rows:
        form.take(number)
    return [form.record(sheet) for sheet in form.sheets if sheet.values]


class _Form:
    def __init__(self, grid: Grid, labels: Labels, reading: Reading) -> None:
        self.grid, self.labels, self.reading = grid, labels, reading
        self.pasted = grid.unit == "line"
        self.roles = labels.roles_in(grid.tab)
        self.sheets = [_Sheet(0, self.roles)]
        self.used: set[Cell] = set()
        self.next = dict(pairwise(grid.rows))
        self.loose = False
        """Whether a number follows no label, as it does in a table without names."""

    def take(self, number: int) -> None:
        row, place, stray = self.grid.rows[number], self.grid.place(number), []
        lone = len(distinct(row)) == 1
        for column, cell in row.items():
            if not self._free(row, column):
                continue
            self.used.add(cell)
            found = cell.pairs(self.labels)
            if lone and not any(text for _, text in found) and self._is_title(number, cell):
                continue
            for heading, text in found:
                if text:
                    self._put(number, heading, Cell(text, entry=bool(cell.means)))
            if found:
                self._take_values(number, column, *found[-1])
            elif caption_of(cell.text) not in (Caption.ATTRIBUTES, Caption.STATE):
                stray.append(cell.text)
                self.loose |= cell.text.isdecimal() and row.get(column - 1, cell).text.isdecimal()
        if not self.pasted:
            self.reading.pass_over(place, stray)
        elif stray:
            self.reading.fault(place, fact("error-import-line", text=shown(stray[0])))

    def _free(self, row: Row, column: int) -> bool:
        return column in row and row[column] not in self.used

    def _take_values(self, number: int, column: int, heading: Term, own: str) -> None:
        """Take the value to a label's right, and the cells below that stand for it or go on."""
        labels, rows = self.labels, self.grid.rows
        top, label, last = rows[number], rows[number][column], Cell(own) if own else None
        several = labels.is_prose(heading) or (labels.is_list(heading) and not own)
        if not own and (right := self._right(top, column, heading)):
            column, last = right, top[right]
            self._put(number, heading, last, label.text)
        # The next label may be "Level", over a column with a number for each entry.
        counts = next((n for n in range(column + 1, column + _REACH) if self._free(top, n)), None)
        while (several or not last) and (below := self.next.get(number)):
            row = rows[below]
            # A list's entries may be set in by one column.
            column += several and not last and row.get(column) in (None, label)
            if not self._free(row, column) or self._free(row, column - 1):
                return
            cell, after = row[column], row.get(column + 1)
            ends = below > number + 1 or (last and (last.entry or self._more_scores(below)))
            # A text with a value beside it, under no label, is an unknown label itself.
            labelled = after and after is not cell and column + 1 not in top
            if (ends and not cell.entry) or not self._carries(heading, label, cell):
                return
            if after and labelled and not labels.heading(after.text):
                return
            self._put(below, heading, cell, "" if own else label.text)
            if counts and counts in row and labels.heading(top[counts].text) is Part.COUNT:
                self._put(below, Part.COUNT, row[counts])
            number, last = below, cell

    def _right(self, row: Row, column: int, heading: Term) -> int | None:
        """Return the column of a label's value, if that is in its own row."""
        n = next((n for n in range(column + 1, column + _REACH) if self._free(row, n)), None)
        if n is None:
            return None
        adjacent, after, known = row.get(n - 1) is row[column], row.get(n + 1), self.labels.heading
        if adjacent and heading is Part.NAME and self.labels.is_score(known(row[n].text)):
            return n
        # Past an empty cell, a text with a value of its own is another label.
        labelled = not adjacent and after and after is not row[n] and not known(after.text)
        return n if self.labels.suits(heading, row[n].text) and not labelled else None

    def _carries(self, heading: Term, label: Cell, cell: Cell) -> bool:
        """Say whether a cell under a label can be a value of it."""
        labels, found = self.labels, cell.pairs(self.labels)
        if cell.means is not None:
            return False
        if found:
            # Under "Equipment:", the bullet "Steel 2" or "Portrait" is an entry.
            listed = labels.is_list(heading) and not labels.names_skills(heading)
            if listed and cell.entry and not label.entry:
                return not found[1:] and ":" not in cell.text
            return self.pasted and not found[0][1] and labels.suits(heading, cell.text)
        if labels.is_score(heading):
            return labels.suits(heading, cell.text, surely=True)
        return cell.entry or not (caption_of(cell.text) or labels.is_mistyped(cell.text))

    def _label_below(self, number: int) -> Term | None:
        cells = distinct(self.grid.rows.get(self.next.get(number, -1), {}))
        found = cells[0].pairs(self.labels) if cells else []
        return found[0][0] if found else None

    def _more_scores(self, number: int) -> bool:
        """Say whether attributes follow a row, though this character has scores already."""
        held = any(map(self.labels.is_score, self.sheets[-1].headings))
        return held and among(self._label_below(number), self.labels.main)

    def _is_title(self, number: int, cell: Cell) -> bool:
        """Take a lone cell as a title or as someone's name, and say whether it was one."""
        sheet, labels, below = self.sheets[-1], self.labels, self._label_below(number)
        apart, text = number - 1 not in self.grid.rows, cell.text.rstrip(":：")
        if not text or labels.is_mistyped(text):
            return False
        known = labels.heading(text) or caption_of(text) or labels.role_of(text)
        leads = below in (None, Part.NAME)
        # Above its own values, "Bob (NPC)" is somebody.
        roles = labels.roles_in(text) if leads or not records.REMARK.search(text) else []
        no_name = cell.entry or roles or not _NAME.fullmatch(text[:200])
        if self.pasted and apart and no_name and not known and self._more_scores(number):
            raise self._whose(number, text)
        if roles and not cell.entry:
            # Among a character's own lines, "NPC" is about that one alone.
            within = sheet.values and not apart and not (leads and number in self.next)
            self.roles = self.roles if within else [*self.roles, *roles]
            sheet.roles = [*sheet.roles, *roles] if within or not sheet.values else sheet.roles
            self.reading.pass_over(self.grid.place(number), [] if labels.role_of(text) else [text])
            return True
        if cell.entry or known:
            return False
        if sheet.values:
            if leads or no_name or (set(sheet.headings) == {Part.NAME} and not apart):
                return False
            again = among(below, sheet.headings) and not labels.is_list(below)
            scored = among(below, labels.main) if self.pasted else self._more_scores(number)
            if not (scored and (apart or again)):
                if again or (self.pasted and text == cell.text):
                    raise self._whose(number, text)
                return False
            sheet = self._begin(number)
        sheet.titles.append((number, text))
        return True

    def _whose(self, number: int, text: str) -> AmbiguousError:
        cause = fact("error-import-whose", text=shown(text))
        return AmbiguousError("error-import-at", place=self.grid.place(number), cause=cause)

    def _begin(self, number: int) -> _Sheet:
        if len(self.sheets) == MOST_ROWS:
            raise IllegalError("error-import-rows", limit=MOST_ROWS)
        self.sheets.append(_Sheet(number, self.roles))
        return self.sheets[-1]

    def _put(self, number: int, heading: Term, cell: Cell, label: str = "") -> None:
        sheet, place = self.sheets[-1], self.grid.place(number)
        self.used.add(cell)
        if heading is Part.PLAYER:
            self.reading.pass_over(place, [cell.text], fact("import-players"))
            return
        if heading is Part.NAME:
            if not cell.entry and (unknown := _MORE.search(cell.text[:200])):
                self.reading.pass_over(place, [cell.text[unknown.start(1) :]])
                cell = Cell(cell.text[: unknown.start()])
            named = among(heading, sheet.headings)
            # Two forms side by side cannot be told apart.
            if named and number == sheet.row:
                with at(place):
                    raise AmbiguousError("error-import-twice", what=heading)
            titled = sheet.titles and any(among(h, self.labels.main) for h in sheet.headings)
            sheet = self._begin(number) if named or (titled and self.pasted) else sheet
            sheet.row = number
        label = label if self.labels.heading(label) else heading.fact.kind
        sheet.values.append(Value(label, cell.text, place, cell.entry))
        sheet.headings.append(heading)
        if len(sheet.values) + len(sheet.titles) > MOST_LINES:
            raise IllegalError("error-import-lines", limit=MOST_LINES)

    def record(self, sheet: _Sheet) -> Record:
        place = self.grid.place(sheet.row)
        if not among(Part.NAME, sheet.headings) and not self.loose:
            sheet.values.append(Value(Part.NAME.value, self._name_of(sheet), place))
        for number, title in sheet.titles:
            self.reading.pass_over(self.grid.place(number), [title])
        record = records.record_of(sheet.values, sheet.roles, place, self.labels, self.reading)
        if record is None:
            raise MalformedError("error-import-unnamed")
        if is_aside(record.name):
            self.reading.pass_over(place, [value.text for value in sheet.values])
            return replace(record, offered=True)
        return record

    def _name_of(self, sheet: _Sheet) -> str:
        """Return the tab's name, or a title that says it in full, or else the nearest title."""
        tab, labels = _ROLE.sub("", self.grid.tab), self.labels
        vague = _UNNAMED_TAB.fullmatch(fold(tab)) or labels.roles_in(tab) or labels.heading(tab)
        if vague or self.sheets[1:] or caption_of(tab) not in (None, Caption.ASIDE):
            tab = ""
        for title in reversed(sheet.titles):
            said = fold(title[1][:200])
            if not tab or (fold(tab) in said and not re.search("sheet|シート|'s", said)):
                sheet.titles.remove(title)
                return title[1]
        return tab
