"""Tells a grid's game and its shape: a table, with its headings across or down, or a form."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from bot.imports.readers import forms, tables
from bot.imports.readers.cells import MOST_ROWS, Reading, Record, is_flag, shown
from bot.imports.readers.grids import SAMPLE, Cell, Grid, Row, distinct
from bot.imports.readers.importer import Importers
from bot.imports.readers.labels import Caption, Labels, Part, Role, among, caption_of
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Fact, fact
from rules.core.text import fold

_SCORED, _VALUED, _EMPTY = 6, 3, 1
"""How strongly the cell after a heading shows that it is one."""


def games_of(words: Callable[[Labels], Iterable[str]], importers: Importers) -> Importers:
    """Return the games with the most headings of their own among the words."""

    def fit(labels: Labels) -> int:
        found = [labels.heading(word) or labels.role_of(word) for word in words(labels)]
        return len({t.fact.kind for t in found if t and not isinstance(t, Part | Role)})

    fits = [fit(importer.labels) for importer in importers]
    return [importer for importer, one in zip(importers, fits, strict=True) if one == max(fits)]


def read(grid: Grid, games: Importers, reading: Reading) -> list[Record]:
    """Return a grid's records. A bare name is only offered, unless the grid holds nothing else."""
    found = _shaped(grid, games[0].labels, reading)
    if any(not record.bare and not record.offered for record in found):
        for n, record in enumerate(found):
            if record.bare and not record.offered:
                found[n] = replace(record, offered=True)
                reading.note(record.place, fact("import-bare", name=shown(record.name)))
    return [replace(record, game=games[0].name, any_game=len(games) > 1) for record in found]


def read_tabs(tabs: Sequence[Grid], importers: Importers, reading: Reading) -> None:
    """Read a workbook. Beside tabs with scores, a list of ships or a template is only offered."""
    found: list[tuple[Grid, Reading, bool]] = []
    refusals: list[RefusalError] = []
    for tab in tabs:
        games, scored = _survey(tab, importers)
        try:
            own = Reading()
            own.records = read(tab, games, own)
            found.append((tab, own, scored or bool(games[0].labels.roles_in(tab.tab))))
        except RefusalError as refusal:
            if isinstance(refusal, IllegalError) and scored:
                raise
            refusals.append(refusal)
            cause = refusal.fact
            cause = Fact("import-at", cause.values) if cause.kind == "error-import-at" else cause
            reading.note(shown(tab.tab), cause if scored else fact("import-tab-unread"))
    if refusals and not any(own.records for _, own, _ in found):
        raise refusals[0]
    any_scored = any(scored and own.records for _, own, scored in found)
    for tab, own, scored in found:
        names = {fold(record.name) for record in own.records if not record.offered}
        twins = [r.name for r in reading.records if not r.offered and fold(r.name) in names]
        # A lone template has been filled in, if it names somebody.
        template = Caption.ASIDE in map(caption_of, re.findall(r"[^\W\d_]+", tab.tab))
        template &= bool(found[1:]) or fold(tab.tab) in names
        if not own.records:
            reading.note(shown(tab.tab), fact("import-tab-unread"))
        elif (aside := tab.hidden or template or (any_scored and not scored)) or twins:
            why = (
                fact("import-tab-offered")
                if aside
                else fact("import-tab-twin", name=shown(twins[0]))
            )
            reading.note(shown(tab.tab), why)
            room = max(0, 2 * MOST_ROWS - len(reading.records))
            reading.records += [replace(record, offered=True) for record in own.records[:room]]
        else:
            reading.records += own.records
            for note in (*own.faults, *own.unused):
                reading.keep(note)


def _survey(tab: Grid, importers: Importers) -> tuple[Importers, bool]:
    """Return the games that a tab suits, and whether it has their scores."""
    words = [cell.text for _, _, cell in _top(tab)]
    games = games_of(lambda labels: [tab.tab, *words], importers)
    return games, any(map(games[0].labels.is_score, map(games[0].labels.heading, words)))


def _top(grid: Grid) -> Iterator[tuple[int, int, Cell]]:
    rows = islice(grid.rows.items(), SAMPLE)
    return ((r, c, cell) for r, row in rows for c, cell in islice(row.items(), tables.MOST_COLUMNS))


def _shaped(grid: Grid, labels: Labels, reading: Reading) -> list[Record]:
    corners = [(r, c) for r, c, cell in _top(grid) if labels.heading(cell.text) is Part.NAME]
    if grid.unit == "line" or not corners:
        return forms.read(grid, labels, reading)
    turned = grid.turned()

    def weighed(corner: tuple[int, int]) -> tuple[int, bool, bool]:
        row, column = corner
        across = _weight(grid, turned, row, labels)
        down = _weight(turned, grid, column, labels) - _EMPTY
        # A form's labels may have their values under them.
        cells = turned.rows[column]
        under = (_evidence(cells[r], cells.get(r + 1), labels) for r in cells if r > row)
        down += _SCORED * (_SCORED in islice(under, SAMPLE))
        # "Name, Ann" with nothing under it is a form.
        alone = not across and row == max(grid.rows) and len(distinct(grid.rows[row])) > 1
        plain = fold(grid.rows[row][column].text) == Part.NAME.value
        return max(across, down), plain, across >= down and not alone

    row, column = max(corners[:30], key=weighed)
    if weighed((row, column))[2]:
        return tables.read(grid, row, labels, reading)
    if len(distinct(grid.rows[row])) < 3 or _has_more_labels(grid, column, labels):
        return forms.read(grid, labels, reading)
    # A title stands above a table, whichever way its headings run.
    roles = []
    for n, cells in list(grid.rows.items()):
        if n < row and len(distinct(cells)) == 1 and min(cells) <= column:
            title = distinct(grid.rows.pop(n))[0].text
            roles += labels.roles_in(title)
            reading.pass_over(grid.place(n), [] if labels.role_of(title) else [title])
    return tables.read(grid.turned(), column, labels, reading, roles)


def _after(cells: Row, place: int) -> Cell | None:
    """Return the next cell along a row."""
    return next((cell for n, cell in cells.items() if n > place and cell is not cells[place]), None)


def _evidence(label: Cell, value: Cell | None, labels: Labels) -> int:
    """Steel, Force and Master are names too, unless such a value follows as they would take."""
    heading = labels.heading(label.text)
    if heading is None or heading is Part.NAME:
        return 0
    if labels.role_of(label.text):
        return _VALUED * bool(value and is_flag(value.text) and not value.text.isdecimal())
    if value is None:
        return _EMPTY
    if labels.is_score(heading) or among(heading, labels.skill_lists):
        return _SCORED * labels.suits(heading, value.text, surely=True)
    return _VALUED * labels.suits(heading, value.text)


def _weight(grid: Grid, turned: Grid, row: int, labels: Labels) -> int:
    """Return how strongly a row looks like headings over their values."""
    cells = islice(grid.rows[row].items(), tables.MOST_COLUMNS)
    return sum(_evidence(cell, _after(turned.rows[n], row), labels) for n, cell in cells)


def _has_more_labels(grid: Grid, column: int, labels: Labels) -> bool:
    """Say whether a second column of labels stands to the right, as on a paper form."""
    return any(
        _evidence(cell, _after(grid.rows[r], c), labels) >= _VALUED
        or (labels.heading(cell.text) is Part.NAME and not labels.role_of(cell.text))
        for r, c, cell in _top(grid)
        if c > column + 1 and cell is not grid.rows[r].get(column) and labels.heading(cell.text)
    )
