"""A sheet's numbers as its character came into a scene, and what has changed since."""

from collections.abc import Iterator

from msgspec import Struct

from rules.core.facts import Fact, Key, Text, Words, fact
from rules.temeraire import dangers, devotions
from rules.temeraire.sheet import Sheet, Track
from rules.temeraire.terms import Danger


class Arrival(Struct, frozen=True, omit_defaults=True):
    dangers: dict[Danger, Track] = {}
    uses: dict[Words, int] = {}
    marked: dict[Key, int] = {}


def _uses(sheet: Sheet) -> dict[str, int]:
    found: dict[str, int] = {}
    for resource in sheet.resources:
        found[resource.name] = found.get(resource.name, 0) + resource.uses
    return found


def of(sheet: Sheet) -> Arrival:
    if sheet.npc:
        return Arrival(sheet.dangers)
    marked = {key: devotion.marked for key, devotion in devotions.by_key(sheet).items()}
    return Arrival(sheet.dangers, _uses(sheet), marked)


def changes(then: Arrival, sheet: Sheet) -> Iterator[Fact]:
    """Yield a recap's lines for a PC."""
    for danger in Danger:
        old, new = then.dangers[danger], sheet.dangers[danger]
        if old != new:
            boxes = dangers.boxes_of(new.boxes, new.size)
            shown = boxes if old.level == new.level else dangers.show(new)
            yield fact("ball-recap-danger", danger=danger, old=dangers.show(old), new=shown)
    now = _uses(sheet)
    for name in {**then.uses, **now}:
        had, has = then.uses.get(name, 0), now.get(name, 0)
        if had != has:
            yield fact("ball-recap-resource", name=Text(name), old=had, new=has)
    for key, devotion in devotions.by_key(sheet).items():
        if key not in then.marked or then.marked[key] != devotion.marked:
            yield fact(
                "ball-recap-devotion",
                kind=devotion.kind,
                label=devotion.label,
                new=key not in then.marked,
                boxes=dangers.boxes_of(devotion.marked, devotion.level),
            )
