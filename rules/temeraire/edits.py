"""The edits that a player makes to a sheet by hand, each kept within the rules."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact
from rules.core.text import fold, tidy, within
from rules.temeraire import dangers, devotions, resources
from rules.temeraire.fields import FIELDS
from rules.temeraire.sheet import (
    TOP_DANGER,
    TOP_DEVOTION,
    TOP_USES,
    TRACK_SIZES,
    Devotion,
    Resource,
    Sheet,
    Track,
)
from rules.temeraire.terms import Attribute, Danger, Rank, Skill

_MOST_PROMISES = 9999


def with_attributes(sheet: Sheet, values: Mapping[Attribute, int]) -> Sheet:
    return FIELDS.of("attributes").put(sheet, {a: str(value) for a, value in values.items()})


def with_ranks(sheet: Sheet, ranks: Mapping[Skill, Rank]) -> Sheet:
    merged = {skill: ranks.get(skill, sheet.rank(skill)) for skill in Skill}
    skills = {skill: rank for skill, rank in merged.items() if rank is not Rank.UNTRAINED}
    if skills and sheet.npc:
        raise IllegalError("error-sheet-npc-skill", name=Text(sheet.name))
    return replace(sheet, skills=skills)


def with_track(sheet: Sheet, danger: Danger, track: Track) -> Sheet:
    within(track.level, fact("sheet-field-danger-level", danger=danger), 0, TOP_DANGER)
    within(track.size, fact("sheet-field-track", danger=danger), *TRACK_SIZES)
    within(track.boxes, fact("sheet-field-danger-boxes", danger=danger), 0, TRACK_SIZES[1])
    if track.boxes > track.size - (track.level < TOP_DANGER):
        raise IllegalError("error-sheet-track", danger=danger, boxes=track.boxes, size=track.size)
    return dangers.with_track(sheet, danger, track)


def with_equipment(sheet: Sheet, items: Iterable[str], lost: Iterable[str] | None = None) -> Sheet:
    def listed(names: Iterable[str]) -> tuple[str, ...]:
        what = fact("sheet-field-equipment-item")
        return tuple(filter(None, (tidy(n, what, limits.NAME, required=False) for n in names)))

    held, gone = listed(items), sheet.lost_equipment if lost is None else listed(lost)
    if len(held) + len(gone) > limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return replace(sheet, equipment=held, lost_equipment=gone)


def checked_devotion(devotion: Devotion) -> Devotion:
    to = tidy(devotion.promised_to, fact("sheet-field-name"), limits.NAME, required=False)
    text = tidy(
        devotion.text, devotion.kind.fact, limits.TEXT, required=not (to or devotion.private)
    )
    within(devotion.private, devotion.kind.fact, 0, _MOST_PROMISES)
    within(devotion.level, fact("sheet-field-level"), 1, TOP_DEVOTION)
    within(devotion.marked, fact("sheet-field-marked"), 0, devotion.level)
    return replace(devotion, text=text, promised_to=to)


def put_devotion(sheet: Sheet, devotion: Devotion, key: str | None = None) -> Sheet:
    """Add a duty or desire, or replace the one at `key`. Never makes a twin of another."""
    devotion = checked_devotion(devotion)
    held = devotions.by_key(sheet)

    def same(other: Devotion) -> bool:
        return other.kind is devotion.kind and fold(other.text) == fold(devotion.text)

    if devotion.text and not (key and same(held[key])) and any(map(same, held.values())):
        raise IllegalError("error-sheet-twin", entry=Text(devotion.text))
    return devotions.change(sheet, key, devotion) if key else devotions.add(sheet, devotion)


def checked_resource(resource: Resource, limit: int = limits.NAME) -> Resource:
    within(resource.uses, fact("sheet-field-uses"), 0, TOP_USES)
    return replace(resource, name=tidy(resource.name, fact("sheet-field-resource"), limit))


def add_resource(sheet: Sheet, resource: Resource) -> Sheet:
    """Add a resource, or add its uses to the one that the sheet already has."""
    resource = checked_resource(resource)
    if held := held_like(sheet, resource):
        within(held.uses + resource.uses, fact("sheet-field-uses"), 0, TOP_USES)
    return resources.gain(sheet, resource)


def held_like(sheet: Sheet, resource: Resource) -> Resource | None:
    wanted = fold(resource.name), resource.temporary
    return next((r for r in sheet.resources if (fold(r.name), r.temporary) == wanted), None)
