"""A sheet as labelled values, so that a change to any game's sheet can be told."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from rules.core.facts import Fact, Item, Text, Value, fact
from rules.core.step import C

Readings = Iterable[tuple[Item, Value | None]]
"""None is the value of something that is simply held, such as a piece of equipment."""


def differences(read: Callable[[C], Readings], before: C, after: C) -> tuple[Fact, ...]:
    """Never the text of a note, which may be long or secret."""
    old, new = (_by_label(read(sheet)) for sheet in (before, after))
    told = tuple(_told(old, new))
    if before.name != after.name:
        told = (fact("edit-renamed", before=Text(before.name)), *told)
    return told or (fact("edit-details"),)


_Labelled = dict[tuple[str, int], tuple[Item, Value | None]]


def _by_label(readings: Readings) -> _Labelled:
    seen: Counter[str] = Counter()
    found = {}
    for reading in readings:
        label = repr(reading[0])
        seen[label] += 1
        found[label, seen[label]] = reading
    return found


def _told(old: _Labelled, new: _Labelled) -> Iterator[Fact]:
    for key, (what, value) in (old | new).items():
        if key not in new:
            yield fact("edit-removed", what=what)
        elif key not in old:
            shown = what if value is None else fact("edit-valued", what=what, value=value)
            yield fact("edit-added", what=shown)
        elif (was := old[key][1]) != value and was is not None and value is not None:
            yield fact("edit-moved", what=what, before=was, after=value)
