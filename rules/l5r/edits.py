"""Checked changes to a sheet. Commands, the editor and imports all go through these."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact
from rules.core.text import fold, tidy, within
from rules.l5r import sheet as tops
from rules.l5r.sheet import Peculiarity, Sheet, half
from rules.l5r.techniques import Technique, checked
from rules.l5r.terms import Derived, Group, Ring, Skill, Stat, Trait

K = TypeVar("K")

Number = Ring | Skill | Group | Derived | Stat
"""Anything on a sheet that has a number."""

TRAIT_NAME = 100


def bounds(sheet: Sheet, what: Number) -> tuple[int, int]:
    match what:
        case Ring():
            return 1, tops.TOP_NPC_RING if sheet.npc else max(tops.TOP_RING, sheet.rings[what])
        case Skill() | Group():
            return 0, tops.TOP_SKILL
        case Derived():
            return 0, tops.TOP_DERIVED
        case Stat.SCHOOL_RANK:
            return 0, tops.TOP_SCHOOL_RANK
        case Stat.STRIFE | Stat.FATIGUE:
            return 0, tops.TOP_TRACK
        case Stat.VOID_POINTS:
            return 0, sheet.rings[Ring.VOID]
        case _:
            return 0, tops.TOP_STANDING


def number_of(sheet: Sheet, what: Number) -> int:
    match what:
        case Ring():
            return sheet.rings[what]
        case Skill():
            return sheet.rank(what)
        case Group():
            return sheet.groups.get(what, 0)
        case Derived():
            return sheet.value(what)
        case Stat():
            return int(getattr(sheet, what.field))


def with_number(sheet: Sheet, what: Number, value: int) -> Sheet:
    within(value, what.fact, *bounds(sheet, what))
    if isinstance(what, Skill if sheet.npc else Group | Derived):
        raise IllegalError("error-l5r-role", name=Text(sheet.name), what=what, npc=sheet.npc)
    match what:
        case Ring():
            rings = sheet.rings | {what: value}
            return replace(sheet, rings=rings, void_points=min(sheet.void_points, rings[Ring.VOID]))
        case Skill():
            return replace(sheet, skills=_without_zeros(sheet.skills | {what: value}))
        case Group():
            return replace(sheet, groups=_without_zeros(sheet.groups | {what: value}))
        case Derived():
            return replace(sheet, given=sheet.given | {what: value})
        case Stat():
            return replace(sheet, **{what.field: value})


def with_numbers(sheet: Sheet, numbers: Mapping[Any, int]) -> Sheet:
    """Set several numbers, the rings first, because the Void ring bounds the Void points."""
    for what in sorted(numbers, key=lambda what: not isinstance(what, Ring)):
        sheet = with_number(sheet, what, numbers[what])
    return sheet


def created(name: str, numbers: Mapping[Any, int], *, npc: bool) -> Sheet:
    """Return a new sheet. Unless they are given, its Void points are a new game's."""
    sheet = with_numbers(Sheet(name=name, npc=npc), numbers)
    return sheet if Stat.VOID_POINTS in numbers else for_new_session(sheet)


def for_new_session(sheet: Sheet) -> Sheet:
    """Return the sheet with the Void points that a game session starts with."""
    return replace(sheet, void_points=half(sheet.rings[Ring.VOID]))


def with_imported_rings(sheet: Sheet, rings: Mapping[Ring, int]) -> Sheet:
    """Set rings from a file, where a table may have let a PC's ring pass 5."""
    found = {ring: within(n, ring.fact, 1, tops.TOP_NPC_RING) for ring, n in rings.items()}
    return replace(sheet, rings=sheet.rings | found)


def with_demeanor(sheet: Sheet, modifiers: Mapping[Ring, int]) -> Sheet:
    for ring, shift in modifiers.items():
        within(shift, fact("l5r-field-shift", ring=ring), -tops.TOP_DEMEANOR, tops.TOP_DEMEANOR)
    if any(modifiers.values()) and not sheet.npc:
        what = fact("l5r-demeanor")
        raise IllegalError("error-l5r-role", name=Text(sheet.name), what=what, npc=False)
    return replace(sheet, demeanor=_without_zeros(modifiers))


def with_peculiarities(sheet: Sheet, named: Iterable[tuple[Trait, str]]) -> Sheet:
    tidied = ((kind, tidy(name, kind.fact, TRAIT_NAME, required=False)) for kind, name in named)
    held = tuple(dict.fromkeys(Peculiarity(kind, name) for kind, name in tidied if name))
    if len(held) > limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return replace(sheet, peculiarities=held)


def with_techniques(sheet: Sheet, techniques: Iterable[Technique]) -> Sheet:
    """Replace the techniques. One is picked by its name, so two that differ cannot share one."""
    held: dict[str, Technique] = {}
    for technique in map(checked, techniques):
        if held.setdefault(fold(technique.name), technique) != technique:
            raise IllegalError("error-l5r-technique-twin", name=Text(technique.name))
        if len(held) > limits.ENTRIES:
            raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return replace(sheet, techniques=tuple(held.values()))


def _without_zeros(numbers: Mapping[K, int]) -> dict[K, int]:
    return {key: value for key, value in numbers.items() if value}
