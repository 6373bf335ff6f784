"""A table: a row of known headings, and a character in each row under it."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from bot.imports.readers import records
from bot.imports.readers.cells import MOST_ROWS, Reading, Record, Value, at, is_blank, shown
from bot.imports.readers.grids import SPACES, Cell, Grid, Row, distinct
from bot.imports.readers.labels import (
    Caption,
    Labels,
    Part,
    Role,
    among,
    caption_of,
    is_aside,
    spelled,
)
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold

MOST_COLUMNS = 200

# What a formula or a tick box shows in a row that nobody has filled in.
_IDLE = re.compile(r"0(?:[.,]0+)?|false|no|[☐□]", re.IGNORECASE)
_HINT = re.compile(r"[(（\[\d]")
_RANGE = re.compile(r"\W?\d ?(?:[-–~〜]|to) ?\d+\W?")


def read(
    grid: Grid, header: int, labels: Labels, reading: Reading, roles: Sequence[Term] = ()
) -> list[Record]:
    """Read a table that has headings in row `header`. More tables may stand above or below it."""
    table = _Table(grid, labels, reading, [*labels.roles_in(grid.tab), *roles])
    numbers, taken = list(grid.rows), -1
    for number, below in zip(numbers, [*numbers[1:], -1], strict=True):
        if number < header:
            # A heading that is merged down into the header is read there.
            cells = grid.rows[number].items()
            grid.rows[number] = {n: c for n, c in cells if c is not grid.rows[header].get(n)}
        if number == header or (number != taken and table.is_header(grid.rows[number])):
            taken = below if table.begin(number, below) else -1
        elif number != taken:
            table.take(number)
    table.name_the_rest()
    return table.found


class _Table:
    def __init__(self, grid: Grid, labels: Labels, reading: Reading, roles: list[Term]) -> None:
        self.grid, self.labels, self.reading, self.roles = grid, labels, reading, roles
        self.found: list[Record] = []
        self.header: Row = {}
        self.columns: dict[int, Term] = {}
        self.name = self.top = -1
        """The column of the names, and the row of the headings."""
        self.last: Row = {}
        self.spare: list[int] = []
        self.unknown: dict[tuple[int, Cell], list[str]] = {}
        """What stands under each heading that a sheet has no use for."""

    def is_header(self, row: Row) -> bool:
        """Say whether a row repeats the heading for names, or has one among other headings."""
        cells, name = distinct(row)[:MOST_COLUMNS], row.get(self.name)
        if any(cell.text.isdecimal() for cell in cells) or name in self.header.values():
            return False
        known = [self.labels.heading(cell.text) for cell in cells if self._heads(cell)]
        again = name and fold(name.text) == fold(self.header[self.name].text)
        return bool(again) or (Part.NAME in known and len(set(known)) > 1)

    def _heads(self, cell: Cell) -> bool:
        """Say whether a cell is a heading, and cannot be a value as "Adept" or "NPC" can."""
        value = self.labels.is_rank(cell.text) or self.labels.role_of(cell.text)
        return self.labels.heading(cell.text) is not None and not value

    def begin(self, number: int, below: int) -> bool:
        """Take a row of headings, and say whether it is a band over more of them."""
        labels, header = self.labels, self.grid.rows[number]
        names = (n for n, cell in header.items() if labels.heading(cell.text) is Part.NAME)
        self.name = next(names, self.name)
        lower = {n: c for n, c in self.grid.rows.get(below, {}).items() if c is not header.get(n)}
        heads = [n for n, cell in lower.items() if self._heads(cell)]
        captioned = any(
            caption_of(header[n].text) is Caption.ATTRIBUTES for n in heads if n in header
        )
        if banded := bool(heads) and (captioned or self.name not in lower):
            # A hint such as "(0-4)", or "Wording" under "Duty", leaves the heading in force.
            lists = [n for n, c in header.items() if among(labels.heading(c.text), labels.counted)]
            unknown = (n for n, cell in lower.items() if not labels.heading(cell.text))
            hints = [n for n in unknown if n in (*lists, self.name) or _HINT.match(lower[n].text)]
            self._pass_over(below, [lower.pop(n) for n in hints if n in header])
            band = (c for n, c in header.items() if n in lower and not labels.heading(c.text))
            self._pass_over(number, [cell for cell in band if not caption_of(cell.text)])
            header = dict(sorted((header | lower).items()))
        if len(header) > MOST_COLUMNS:
            raise MalformedError("error-import-columns", limit=MOST_COLUMNS)
        self.header, self.columns, self.top, self.last = header, {}, number, {}
        self.roles += labels.roles_in(header[self.name].text)
        firsts: dict[str, Cell] = {}
        for n, cell in header.items():
            heading = labels.heading(cell.text)
            once = heading is not Part.COUNT and not labels.is_list(heading)
            # Beside "Character", a plain "Name" may be the player's.
            label = Part.NAME if heading is Part.NAME else cell.text
            if heading and once and firsts.setdefault(fold(label), cell) is not cell:
                with at(self.grid.place(number)):
                    raise AmbiguousError("error-import-twice", what=heading)
            if heading:
                self.columns[n] = heading
            if heading in (None, Part.PLAYER):
                self.unknown[n, cell] = []
        return banded

    def _pass_over(self, number: int, cells: Iterable[Cell]) -> None:
        self.reading.pass_over(self.grid.place(number), [c.text for c in dict.fromkeys(cells)])

    def take(self, number: int) -> None:
        # A heading that is merged down is no value.
        row = {n: c for n, c in self.grid.rows[number].items() if c is not self.header.get(n)}
        cells = [cell for cell in distinct(row) if not is_blank(cell.text)]
        said = [cell for cell in cells if not _IDLE.fullmatch(cell.text)]
        if not said:
            self.spare += [number] if cells else []
        elif self._is_title(row, said):
            self.last = {}
            rest = said[1:] if self.labels.role_of(said[0].text) else said
            self._pass_over(number, rest)
        elif not self.header:
            self._pass_over(number, [cell for cell in cells if not caption_of(cell.text)])
        elif not self._take_named(number, row):
            self._pass_over(number, row.values())

    def _is_title(self, row: Row, said: list[Cell]) -> bool:
        """Say whether a row is a title such as "NPCs" or "Aviators", and heed what it says."""
        roles = self.labels.roles_in(said[0].text)
        first = said[0] in (row.get(self.name), row.get(min(self.header, default=0)), row.get(0))
        anywhere = self.labels.role_of(said[0].text) is Role.NPC
        if self.header and (said[1:] or not (first or anywhere)):
            return False
        if not roles and caption_of(said[0].text) is not Caption.CAST:
            return False
        if self.name in row and any(c.text == "0" for n, c in row.items() if n in self.columns):
            return False
        # NPCs stay NPCs until a title says otherwise, since a PC's notes are public.
        self.roles = [*(r for r in self.roles if isinstance(r, Role) or not self.last), *roles]
        return True

    def _take_named(self, number: int, row: Row) -> bool:
        """Take a row as a character, or as more of one, and say whether it has a name."""
        self._require_fit(number, row)
        labels, place, name = self.labels, self.grid.place(number), row.get(self.name)
        # A name that is merged over several rows is one character's.
        above = self.last if name and name is self.last.get(self.name) else {}
        own = {n: cell for n, cell in row.items() if cell is not above.get(n)}
        # A cell that is merged across columns is read once under each heading that it covers.
        once = {(own.get(n), self.header[n]): n for n in reversed(self.columns)}
        values = [
            Value(label.text, cell.text if cell else "", place)
            for (cell, label), n in sorted(once.items(), key=lambda item: item[1])
            if (cell is not name or self.columns[n] is Part.NAME)
            and (cell or among(self.columns[n], labels.counted))
        ]
        unread = (n for n in own if self.columns.get(n, Part.PLAYER) is Part.PLAYER)
        stray = {n: own[n] for n in unread if own[n] is not name}
        # "NPC" means just that under any heading, such as "Role".
        said = {n: labels.roles_in(c.text) for n, c in stray.items() if labels.role_of(c.text)}
        roles = [role for found in said.values() for role in found if isinstance(role, Role)]
        # In the margin it is a title, as a merged cell is once it has been saved as CSV.
        if any(n < self.name and n not in self.header for n in said):
            self.roles = [*self.roles, *roles]
        if above:
            more = (v for v in values if labels.heading(v.label) is not Part.PLAYER)
            last = self.found.pop()
            self.found.append(replace(last, values=(*last.values, *more), bare=False))
        elif record := records.record_of(
            values, [*self.roles, *roles], place, labels, self.reading
        ):
            scores = (v.text for v in values if labels.is_score(labels.heading(v.label)))
            if is_aside(record.name) or any(map(_RANGE.fullmatch, scores)):
                record, stray = replace(record, offered=True), {}
                self._pass_over(number, row.values())
            self.found.append(record)
        else:
            return False
        if len(self.found) > 2 * MOST_ROWS:
            raise IllegalError("error-import-rows", limit=MOST_ROWS)
        self.last = row
        for n in [n for n in stray if n in self.header]:
            self.unknown[n, self.header[n]].append(stray.pop(n).text)
        self._pass_over(number, stray.values())
        return True

    def _require_fit(self, number: int, row: Row) -> None:
        """Refuse a row of text whose cells may not be under their own headings."""
        grid, cells = self.grid, distinct(row)
        if not grid.separator:
            return
        width, several = grid.widths[self.top], cells[1:] or re.search(r" [\d-]$", cells[0].text)
        with at(grid.place(number)):
            if grid.separator == SPACES and grid.widths[number] != width and several:
                raise MalformedError("error-import-aligned")
            if max(row) >= max(width, max(self.header) + 1) and self.name in row:
                raise MalformedError("error-import-no-column", text=shown(cells[-1].text))

    def name_the_rest(self) -> None:
        known = spelled(self.labels.headings.values())
        for (n, cell), texts in self.unknown.items():
            word, hint = fold(cell.text[:80]), None
            if self.labels.heading(cell.text) is Part.PLAYER:
                hint = fact("import-players")
            elif near := process.extractOne(word, list(known), scorer=fuzz.ratio, score_cutoff=80):
                hint = fact("error-import-heading", near=known[near[0]])
            if texts or not caption_of(cell.text):
                place = self.grid.place(n, across=True)
                self.reading.pass_over(place, list(dict.fromkeys([cell.text, *texts])), hint)
        if self.spare:
            first, last = self.grid.place(self.spare[0]), self.grid.place(self.spare[-1])
            self.reading.note(first, fact("import-spare", count=len(self.spare), last=last))
