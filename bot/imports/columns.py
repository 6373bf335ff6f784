"""What each column of a table holds."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from bot.imports.cells import PLAYER, Reading, shown
from bot.imports.grids import MOST_COLUMNS
from bot.imports.labels import Labels, Part, among
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Fact, Term, fact
from rules.core.text import fold

Placed = tuple[Fact, list[str]]
"""A row's cells, or a column's."""

_TICKS = ("yes", "no", "true", "false", "ハイ", "イイエ", "✓", "○")


def read(head: Placed, body: Sequence[Placed], labels: Labels, reading: Reading) -> dict[int, Term]:
    place, cells = head
    if any(map(str.strip, cells[MOST_COLUMNS:])):
        raise MalformedError("error-import-columns", limit=MOST_COLUMNS)
    found = {n: h for n, cell in enumerate(cells[:MOST_COLUMNS]) if (h := labels.heading(cell))}
    name = _name_column(found, cells, body, labels)
    reading.npcs |= found.get(name) is Part.NPC
    columns: dict[int, Term] = {name: Part.NAME}
    counts = _counts(found, cells, labels)
    for n, cell in enumerate(cells[:MOST_COLUMNS]):
        heading, word = found.get(n), fold(cell[:80])
        if n == name or not word or n in counts.values():
            continue
        if heading is Part.NAME and word != fold(cells[name]):
            # Beside "Character", a plain "Name" is the player's.
            players = word == Part.NAME.value and Part.PLAYER not in found.values()
            reading.leave_out(PLAYER if players else cell)
        elif heading is Part.PLAYER:
            reading.leave_out(PLAYER)
        elif heading is Part.COUNT:
            reading.leave_out(cell)
        elif heading:
            if among(heading, columns.values()) and not labels.is_list(heading):
                raise AmbiguousError("error-import-twice", what=heading)
            columns |= {n: heading} | ({counts[n]: Part.COUNT} if n in counts else {})
        elif near := process.extractOne(
            word, list(labels.headings), scorer=fuzz.ratio, score_cutoff=80
        ):
            meant = labels.headings[near[0]]
            reading.fault(place, fact("error-import-heading", text=shown(cell), near=meant))
        else:
            reading.leave_out(cell)
    return columns


def _counts(found: dict[int, Term], cells: list[str], labels: Labels) -> dict[int, int]:
    """For a list's column, that of its levels: "Duty level" anywhere, or "Level" next to it."""
    words = [fold(cell[:80]) for cell in cells[:MOST_COLUMNS]]
    counts: dict[int, int] = {}
    for n in (n for n, heading in found.items() if among(heading, labels.counted)):
        rests = ((m, w[len(words[n]) :]) for m, w in enumerate(words) if w.startswith(words[n]))
        named = [m for m, rest in rests if labels.headings.get(rest.strip()) is Part.COUNT]
        beside = [n + 1] if found.get(n + 1) is Part.COUNT else []
        if free := [m for m in (*named, *beside) if m not in counts.values()]:
            counts[n] = free[0]
    return counts


def _name_column(
    found: dict[int, Term], cells: list[str], body: Sequence[Placed], labels: Labels
) -> int:
    """A column called PC or NPC holds either names or ticks. Names may be under an empty corner."""

    def ticked(n: int) -> bool:
        said = (fold(row[n][:9]) for _, row in body[:10] if row[n:])
        return "pc" in fold(cells[n]) and any(word in _TICKS for word in said)

    names = [n for n, h in found.items() if h in (Part.NAME, Part.NPC) and not ticked(n)]
    if names:
        return min(names, key=lambda n: (found[n] is Part.NPC, fold(cells[n]) == Part.NAME.value))
    firsts = (fold(row[0][:80]) for _, row in body[:10] if any(map(str.strip, row[1:])))
    named = (w and not (w.isdecimal() or w in _TICKS or labels.role_of(w)) for w in firsts)
    if cells[0].strip() or not all(named):
        raise MalformedError("error-import-no-name")
    return 0
