"""The grid of a text: its separated rows, or its pasted lines as a form of one column."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from bot.imports.readers import cards, grids
from bot.imports.readers.grids import SAMPLE, Cell, Grid
from bot.imports.readers.labels import GAP, Labels, Part
from bot.imports.readers.lists import BULLET
from rules.core.errors import MalformedError

_LEAD = re.compile(rf"(?:> ?)*+\s*+(?:#+ |({BULLET}))?\s*+")
_SLIP = re.compile(r"(?i)^(name(?=[ ,;])|\w+(?=[,;]\w))[ ,;]")
"""A label with a space or a comma in place of its colon."""


def sample_of(lines: Sequence[str]) -> list[str]:
    return [line[:2000] for line in islice(filter(lambda s: s.strip(GAP), lines), SAMPLE)]


def _separator(sample: Sequence[str], labels: Labels) -> str | None:
    """Return the separator that yields the most headings, or None if more lines are pasted."""

    def votes(separator: str) -> tuple[int, int]:
        headings = pasted = 0
        for first, *rest in filter(None, grids.split(sample, separator)):
            if any(text for _, text in labels.pairs(_bare(cards.plain(first)))):
                pasted += 1
            elif rest:
                headings += sum(bool(labels.heading(cell)) for cell in (first, *rest) if cell)
        return headings, -pasted

    (headings, pasted), best = max(((votes(s), s) for s in grids.SEPARATORS), key=lambda v: v[0])
    return None if pasted and -pasted >= headings else best


def words_of(sample: Sequence[str], labels: Labels) -> list[str]:
    """Return what may be the labels near the top, as a game's labels would split them."""
    if separator := _separator(sample, labels):
        return [cell for row in grids.split(sample, separator) for cell in row if cell]
    pairs = (pair for _, _, cell in _pasted(sample, labels) for pair in cell.pairs(labels))
    return [word for heading, text in pairs for word in (heading.fact.kind, text)]


def grid_of(lines: Sequence[str], sample: Sequence[str], labels: Labels) -> Grid:
    if any(_is_run_together(line, labels) for line in sample):
        raise MalformedError("error-import-aligned")
    if separator := _separator(sample, labels):
        return grids.separated(lines, separator)
    return Grid(grids.rows_of(_pasted(lines, labels)), unit="line")


def _is_run_together(line: str, labels: Labels) -> bool:
    """Say whether a line is a header that has single spaces between its headings."""
    words = line.split()
    if not all(map(str.isalpha, words)) or labels.heading(words[0]) is not Part.NAME:
        return False
    cells = (cell for cell in re.split(r"\s{2,}|[\t\u3000]", line) if not labels.heading(cell))
    return any(labels.is_score(labels.heading(word)) for cell in cells for word in cell.split())


def _pasted(lines: Sequence[str], labels: Labels) -> Iterator[tuple[int, int, Cell]]:
    card: cards.Card | None = None
    for row, (line, below) in enumerate(pairwise([*lines, ""])):
        if cards.begins(line, below, labels):
            card = cards.Card(labels)
        if card:
            if (found := card.read(line)) != []:
                yield row, 0, Cell(cards.plain(line).strip(), entry=True, means=found or [])
        elif (text := _bare(line)).strip("-=_*"):
            lead, mended = _LEAD.match(line), _SLIP.sub(r"\1:", text)
            bullet = bool(lead and lead[1])
            slipped = not bullet and not labels.pairs(text) and labels.pairs(mended)
            yield row, 0, Cell(mended if slipped else text, entry=bullet)


def _bare(line: str) -> str:
    return _LEAD.sub("", line.replace("**", ""), count=1).strip()
