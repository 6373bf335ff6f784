"""A corrected sheet, with what play has marked, spent and won on the old one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from rules.core import limits
from rules.temeraire.sheet import Devotion, Sheet, Track

T = TypeVar("T")

_ALIKE = 75
"""Of 100. An entry whose spelling was corrected is still the same entry."""


def updated(old: Sheet, new: Sheet) -> Sheet:
    devotions = [
        _marked(was, now) if was and now else was or now
        for was, now in _matched(old.devotions, new.devotions, lambda d: d.text or d.promised_to)
        if now or (was and (was.promised_to or was.marked or was.denied))
    ]
    resources = [
        replace(now, uses=was.uses, temporary=was.temporary) if was and now else was or now
        for was, now in _matched(old.resources, new.resources, lambda held: held.name)
        if now or (was and was.temporary)
    ]
    lost = {item.casefold() for item in (*old.lost_equipment, *new.lost_equipment)}
    return replace(
        new,
        dangers={d: new.dangers[d] if was == Track() else was for d, was in old.dangers.items()},
        burden={kind: was or new.burden[kind] for kind, was in old.burden.items()},
        devotions=tuple(filter(None, devotions))[: limits.ENTRIES],
        resources=tuple(filter(None, resources))[: limits.ENTRIES],
        equipment=tuple(item for item in new.equipment if item.casefold() not in lost),
        lost_equipment=old.lost_equipment or new.lost_equipment,
    )


def restocked(sheet: Sheet, new: Sheet) -> Sheet:
    uses = {held.name: held.uses for held in new.resources}
    resources = (replace(held, uses=uses.get(held.name, held.uses)) for held in sheet.resources)
    return replace(sheet, resources=tuple(resources))


def _marked(was: Devotion, now: Devotion) -> Devotion:
    marked = min(was.marked or now.marked, now.level)
    return replace(now, marked=marked, denied=was.denied or now.denied, promised_to=was.promised_to)


def _matched(
    old: Sequence[T], new: Sequence[T], wording: Callable[[T], str]
) -> list[tuple[T | None, T | None]]:
    """Each new entry beside the old one that it corrects, and then the old ones that are left."""
    left = {place: wording(entry).casefold()[:100] for place, entry in enumerate(old)}
    found: dict[int, T] = {}
    for cutoff in (100, _ALIKE):
        for place, entry in enumerate(new):
            text = wording(entry).casefold()[:100]
            if place not in found and (
                near := process.extractOne(text, left, scorer=fuzz.ratio, score_cutoff=cutoff)
            ):
                found[place] = old[near[2]]
                del left[near[2]]
    paired = [(found.get(place), entry) for place, entry in enumerate(new)]
    return [*paired, *((old[place], None) for place in left)]
