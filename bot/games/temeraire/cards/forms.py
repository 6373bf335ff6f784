"""The forms of a Temeraire sheet: a new PC's, and those that its editor opens."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from bot.characters.cards.forms import (
    DETAILS,
    FirstForm,
    SheetForm,
    Values,
    choice,
    count,
    form_line,
    form_of,
    read_numbers,
)
from bot.chat.card import Several
from bot.chat.layout import MOST_TEXT
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import StaleError
from rules.core.facts import Item, fact
from rules.temeraire import devotions, edits, resources
from rules.temeraire.fields import FIELDS
from rules.temeraire.sheet import TOP_DEVOTION, TOP_USES, TRACK_SIZES, Devotion, Resource, Sheet
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank, Skill

T = TypeVar("T")
_SCORES_EXAMPLE = "2 3 1 2"
_FIRST_RANKS = (Rank.TRAINED, Rank.ADEPT)
"""A new PC's ranks, from the lowest, so that a skill ticked in both menus is Adept."""
_SCORES = Field("scores", fact("first-attributes"), limit=limits.NAME)
_KIND = choice("kind", fact("sheet-field-kind"), {k: k.fact for k in Kind}, Kind.HUMAN)
_SKILLS = [Option(skill, skill.fact, skill.attribute.fact) for skill in Skill]


def _entry(entries: Mapping[str, T], key: str) -> T:
    if key not in entries:
        raise StaleError("error-sheet-entry-gone")
    return entries[key]


def _state(chosen: str, *keys: str) -> Field:
    options: dict[str, Item] = {key: fact("sheet-state", state=key) for key in keys}
    return choice("state", fact("sheet-field-state"), options, chosen)


def _attributes(sheet: Sheet, _key: str) -> list[Field]:
    kind = choice("kind", fact("sheet-field-kind"), {k: k.fact for k in Kind}, sheet.kind)
    return [*(form_line(field, sheet) for field in FIELDS.of("attributes")), kind]


def _set_attributes(sheet: Sheet, _key: str, values: Values) -> Sheet:
    sheet = FIELDS.of("attributes").put(sheet, values)
    return replace(sheet, kind=Kind(values["kind"]))


def _tracks(sheet: Sheet, _key: str) -> list[Field]:
    return [
        count(d, fact("sheet-field-track", danger=d), *TRACK_SIZES, sheet.dangers[d].size)
        for d in Danger
    ]


def _set_tracks(sheet: Sheet, _key: str, values: Values) -> Sheet:
    for danger, track in sheet.dangers.items():
        sheet = edits.with_track(sheet, danger, replace(track, size=int(values[danger])))
    return sheet


def _equipment(sheet: Sheet, _key: str) -> list[Field]:
    listed = "\n".join(sheet.equipment)
    return [Field("items", fact("sheet-field-equipment"), False, limit=MOST_TEXT, default=listed)]


def _set_equipment(sheet: Sheet, _key: str, values: Values) -> Sheet:
    return edits.with_equipment(sheet, values["items"].splitlines())


def _new_devotion(_sheet: Sheet, kind: str) -> list[Field]:
    level = count("level", fact("sheet-field-level"), 1, TOP_DEVOTION, 1)
    return [Field("text", DevotionKind(kind).fact), level]


def _add_devotion(sheet: Sheet, kind: str, values: Values) -> Sheet:
    added = Devotion(DevotionKind(kind), values["text"], int(values["level"]))
    return edits.put_devotion(sheet, added)


def _first_devotions(_sheet: Sheet, _key: str) -> list[Field]:
    return [Field(kind, fact("first-devotion", kind=kind.value), False) for kind in DevotionKind]


def _add_first_devotions(sheet: Sheet, _key: str, values: Values) -> Sheet:
    for kind in DevotionKind:
        if values[kind].strip():
            sheet = edits.put_devotion(sheet, Devotion(kind, values[kind]))
    return sheet


def _devotion(sheet: Sheet, key: str) -> list[Field]:
    held = _entry(devotions.by_key(sheet), key)
    return [
        Field(
            "text",
            fact("sheet-field-text"),
            not (held.promised_to or held.private),
            default=held.text,
        ),
        count("level", fact("sheet-field-level"), 1, TOP_DEVOTION, held.level),
        count("marked", fact("sheet-field-marked"), 0, TOP_DEVOTION, held.marked),
        choice("kind", fact("sheet-field-kind"), {k: k.fact for k in DevotionKind}, held.kind),
        _state("denied" if held.denied else "held", "held", "denied", "remove"),
    ]


def _set_devotion(sheet: Sheet, key: str, values: Values) -> Sheet:
    if values["state"] == "remove":
        return devotions.change(sheet, key, None)
    held = devotions.by_key(sheet)[key]
    level, marked = int(values["level"]), int(values["marked"])
    changed = replace(
        held,
        kind=DevotionKind(values["kind"]),
        text=values["text"],
        level=level,
        marked=min(marked, level) if marked == held.marked else marked,
        denied=values["state"] == "denied",
    )
    return edits.put_devotion(sheet, changed, key)


def _resource(sheet: Sheet, key: str) -> list[Field]:
    held = _entry(resources.by_key(sheet), key) if key else Resource("")
    states = ("lasting", "temporary", "remove") if key else ("lasting", "temporary")
    limit = max(limits.NAME, len(held.name))
    return [
        Field("name", fact("sheet-field-resource"), limit=limit, default=held.name),
        Field("uses", fact("sheet-field-uses"), range=(0, TOP_USES), default=str(held.uses)),
        _state("temporary" if held.temporary else "lasting", *states),
    ]


def _set_resource(sheet: Sheet, key: str, values: Values) -> Sheet:
    typed = Resource(values["name"], int(values["uses"]), values["state"] == "temporary")
    if not key:
        return edits.add_resource(sheet, typed)
    if values["state"] == "remove":
        return resources.change(sheet, key, None)
    limit = max(limits.NAME, len(resources.by_key(sheet)[key].name))
    return resources.change(sheet, key, edits.checked_resource(typed, limit))


FORMS: dict[str, SheetForm[Sheet]] = {
    "details": DETAILS,
    "attributes": SheetForm(fact("sheet-attributes"), _attributes, _set_attributes),
    "tracks": SheetForm(fact("sheet-tracks"), _tracks, _set_tracks),
    "burden": form_of(fact("sheet-burdens"), FIELDS.of("burden")),
    "equipment": SheetForm(fact("sheet-equipment"), _equipment, _set_equipment),
    "add-devotion": SheetForm(fact("sheet-form-add"), _new_devotion, _add_devotion),
    "first-devotions": SheetForm(fact("first-devotions"), _first_devotions, _add_first_devotions),
    "devotion": SheetForm(fact("sheet-form-devotion"), _devotion, _set_devotion),
    "add-resource": SheetForm(fact("sheet-form-add"), _resource, _set_resource),
    "resource": SheetForm(fact("sheet-field-resource"), _resource, _set_resource),
}


def _first_sheet(name: str, values: Mapping[str, str]) -> Sheet:
    scores = read_numbers(Attribute, _SCORES.read(values["scores"]), _SCORES_EXAMPLE)
    sheet = Sheet(name=name, kind=Kind(_KIND.read(values["kind"])))
    ranks = {
        Skill(key): rank for rank in _FIRST_RANKS for key in values.get(rank, "").split(",") if key
    }
    return edits.with_ranks(edits.with_attributes(sheet, scores), ranks)


FIRST_FORM = FirstForm(
    [
        _KIND,
        _SCORES,
        *(Several(rank, fact("first-skills", rank=rank), _SKILLS, False) for rank in _FIRST_RANKS),
    ],
    _first_sheet,
    then="first-devotions",
)
