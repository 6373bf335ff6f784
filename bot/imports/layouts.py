"""Finds a table in text: its separator, and where its headings are."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from bot.imports.grids import MOST_COLUMNS, SEPARATORS, split
from bot.imports.labels import Labels, Part, among
from rules.core.facts import Term

TITLE_LINES = 30
_MARGIN = 4


class Layout(NamedTuple):
    separator: str
    line: int | None
    """Of the header, from 0. None if the headings run down a column."""
    header: list[str]
    column: int = 0
    """Of the headings, if they run down."""


def layout_of(lines: Sequence[str], labels: Labels) -> Layout | None:
    top = list(islice(((n, line) for n, line in enumerate(lines) if line.strip()), TITLE_LINES))
    marks = [mark for mark in SEPARATORS if any(mark in line for _, line in top)] or [","]
    grids = {mark: [(n, split(line, mark)) for n, line in top] for mark in marks}
    for mark, grid in grids.items():
        # A spreadsheet often has an empty column or two to the left of its headings.
        for column in range(_MARGIN):
            turned = [(lines[n], first(column, cells)) for n, cells in grid]
            if _is_sideways(turned, labels):
                return Layout(mark, None, [cells[0] for _, cells in turned if cells], column)
    scored = ((_score(cells, labels), -n, m, cells) for m, g in grids.items() for n, cells in g)
    score, line, mark, header = max(scored, key=lambda found: found[:2], default=(0, 0, "", []))
    others = [text for n, text in top if text != lines[-line]]
    if not score or _is_pasted(header, score, others, labels):
        return None
    return Layout(mark, -line, header)


def _score(cells: list[str], labels: Labels) -> int:
    """Two points for each heading, and one for a name: a title rarely has as many."""
    known = {heading.fact.kind for heading in map(labels.heading, cells[:MOST_COLUMNS]) if heading}
    if Part.NAME.fact.kind in known:
        return 1 + 2 * len(known)
    return 2 * len(known) if len(known) > 2 - (Part.NPC.fact.kind in known) else 0


def _is_pasted(header: list[str], score: int, others: list[str], labels: Labels) -> bool:
    """Whether the other lines begin with headings, as under "Name,Julia"."""
    starts = [_start(line, below, labels) for line, below in pairwise([*others, ""])]
    if score % 2 == 0:
        return Part.NAME in starts or bool(labels.scores_in(" ".join(header)))
    labelled = sum(map(bool, starts))
    if score > 3:
        # A form has its labels and their values side by side.
        form = header[0].rstrip().endswith((":", "：")) or labelled == len(others) > (
            len(header) < 4
        )
        return form and not any(map(labels.heading, header[1:MOST_COLUMNS:2]))
    return labelled > (len(header) > 1 and labels.heading(header[0]) is not Part.NAME)


def _start(line: str, below: str, labels: Labels) -> Term | None:
    if (scores := labels.scores_in(line)) and _suits(scores[0][0], [scores[0][1]], labels):
        return scores[0][0]
    label, *values = re.split(r"([:：=])|[,;\t|，、]", line[:80])
    heading = labels.heading(label)
    said = [value for value in values if value and value.strip()] or [below]
    if said[2:] and not values[0] and labels.role_of(label):
        # "PC" begins a row of a table here.
        return None
    return heading if heading and (any(values[:1]) or _suits(heading, said, labels)) else None


def _is_sideways(grid: list[tuple[str, list[str]]], labels: Labels) -> bool:
    """Whether more headings run down from the names than across them."""
    rows = [(line, cells[:MOST_COLUMNS]) for line, cells in grid if len(trimmed(cells)) > 1]
    down = [(labels.heading(cells[0]), cells) for _, cells in rows]
    place = next((n for n, (heading, _) in enumerate(down) if heading is Part.NAME), None)
    # Under "Type", or beside numbers, "PC" is what someone is, and no heading of names.
    if place and labels.role_of((own := rows[place][1])[0]):
        typed = any(heading is Part.KIND for heading, _ in down[:place])
        if typed or any(cell.strip().isdecimal() for cell in own):
            return False
    valued = [(h, c) for h, c in down if h and h is not Part.NAME and _suits(h, c[1:], labels)]
    if not valued or 4 * len(valued) < len(rows):
        return False
    line, names = rows[place or 0]
    width = len(trimmed(names))
    wide = any(len(c) >= max(3, width) and not labels.is_list(h) for h, c in valued)
    if place is None:
        # The names may stand beside an empty corner, or one that says "Attribute".
        named = Part.NAME in (labels.heading(cell) for _, cells in down for cell in cells)
        if named or down[0][0] or not wide:
            return False
    elif not wide and (width < 3 or re.search("[,;] |[，、]", line)):
        # "Name, Hale, Major" is one name.
        return False
    across = map(labels.heading, names[1:])
    # A form has a second column of labels.
    if width > 3 and all(labels.heading(c[2]) for _, c in down if "".join(c[2:3])):
        return False
    return _weight((heading for heading, _ in valued), labels) > _weight(across, labels)


def _weight(headings: Iterable[Term | None], labels: Labels) -> int:
    return sum(1 + labels.is_score(heading) for heading in headings if heading)


def _suits(heading: Term, values: list[str], labels: Labels) -> bool:
    """Steel, Force and Master are names too, unless such a value follows as they would take."""
    said = [value.strip(' "') for value in values if value.strip()]
    if among(heading, labels.main):
        return any(re.match(r"[^\w]|\d(?!\d)", value) for value in said)
    if among(heading, labels.ranked):
        return any(map(labels.is_rank, said))
    if among(heading, labels.skill_lists):
        return any(among(labels.heading(re.split(r"\W", v)[0]), labels.ranked) for v in said)
    return True


def first(column: int, cells: list[str]) -> list[str]:
    return [*cells[column : column + 1], *cells[:column], *cells[column + 1 :]]


def trimmed(cells: list[str]) -> list[str]:
    return cells[: max((n + 1 for n, cell in enumerate(cells) if cell.strip()), default=0)]
