"""A sheet as labelled values, so that a change to any game's sheet can be told."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.core.character import C
from rules.core.facts import Fact, Item, Text, Value, fact

Readings = Iterable[tuple[Item, Value | None]]
"""A sheet's labels and values. Something that is simply held, such as equipment, has None."""

T = TypeVar("T")


@dataclass(frozen=True)
class Count(Generic[T]):
    """How the entries of one field are amounts, so that one change can be undone under another."""

    shape: type[T]
    read: Callable[[T], int]
    write: Callable[[T, int], T | None]
    """Gives the entry with this amount, or with the nearest that it can hold. None removes it."""
    stock: bool = False
    """Whether the amount is gained and spent, so that having no entry is having none of it."""


Counts = Mapping[str, Count[Any]]
"""The counts of a sheet, by the name of their field."""

NUMBER = Count(int, int, lambda _, amount: amount)


def differences(read: Callable[[C], Readings], before: C, after: C) -> tuple[Fact, ...]:
    """Return what changed in a sheet, but never the text of a note, which may be long or secret."""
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
