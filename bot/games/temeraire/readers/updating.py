"""A corrected sheet, with what play has marked, spent and won on the old one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from bot.games.temeraire.readers.headings import Own
from bot.imports.readers.labels import Part
from rules.core import limits
from rules.core.facts import Term, fact
from rules.core.readings import Readings
from rules.temeraire.sheet import Devotion, Sheet, Track
from rules.temeraire.terms import DevotionKind, Rank, Skill

T = TypeVar("T")

_ALIKE = 75
"""Of 100. An entry whose spelling was corrected is still the same entry."""


def cleared(sheet: Sheet, heading: Term) -> Sheet:
    match heading:
        case Skill() | Rank():
            skills = {
                s: r for s, r in sheet.skills.items() if heading is not s and heading is not r
            }
            return replace(sheet, skills=skills)
        case Part.SKILLS:
            return replace(sheet, skills={})
        case Own.DUTIES | Own.DESIRES:
            kind = DevotionKind.DUTY if heading is Own.DUTIES else DevotionKind.DESIRE
            return replace(sheet, devotions=tuple(d for d in sheet.devotions if d.kind is not kind))
        case Own.RESOURCES | Own.EQUIPMENT | Own.LOST_EQUIPMENT:
            return replace(sheet, **{heading.name.lower(): ()})
    return sheet


def details(sheet: Sheet) -> Readings:
    yield Part.KIND.fact, sheet.kind.fact
    if sheet.guarantee is not None:
        yield fact("sheet-preference", guarantee=sheet.guarantee), None


def _devotions(old: Sheet, new: Sheet, kind: DevotionKind) -> list[Devotion | None]:
    before, after = ([d for d in sheet.devotions if d.kind is kind] for sheet in (old, new))
    return [
        _marked(was, now) if was and now else was or now
        for was, now in _matched(before, after or before, _called)
        if now or (was and (was.promised_to or was.private or was.marked or was.denied))
    ]


def updated(old: Sheet, new: Sheet) -> Sheet:
    devotions = [held for kind in DevotionKind for held in _devotions(old, new, kind)]
    if set(devotions) == set(old.devotions):
        devotions = list(old.devotions)
    resources = [
        replace(now, uses=was.uses, temporary=was.temporary) if was and now else was or now
        for was, now in _matched(old.resources, new.resources, lambda held: held.name)
        if now or (was and was.temporary)
    ]
    lost = {item.casefold() for item in (*old.lost_equipment, *new.lost_equipment)}
    lost -= {item.casefold() for item in old.equipment if new.lost_equipment == old.lost_equipment}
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


def _called(devotion: Devotion) -> str:
    return devotion.text or devotion.promised_to or f"#{devotion.private}"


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
