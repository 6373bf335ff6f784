"""Puts what a file says on a Temeraire sheet."""

import re

from msgspec.structs import replace

from bot.games.temeraire.readers.headings import LABELS, Own, read_rank
from bot.i18n.terms import read_term
from bot.imports.readers.cards import SLOT, phrase
from bot.imports.readers.cells import flag, shown, whole
from bot.imports.readers.labels import Part
from bot.imports.readers.lists import counted
from bot.imports.readers.records import put_field
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Term, Text, fact
from rules.core.text import fold
from rules.temeraire import devotions, edits
from rules.temeraire.fields import FIELDS
from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Danger, DevotionKind, Kind, Rank, Skill

_RANKED = re.compile(r"(.+?)[ :(=-]+([^ :(=)]+)\)?")
_BOXES = re.compile(r"([■□]{1,5}) (.+)")
_OUT_OF = re.compile(r"(.+?) ?[(（](\d) ?[/／] ?(\d)[)）]")
# "2", "level 2", "1/4", "3 boxes", "level 1 ■■□" or "1 (2/4)".
_TRACK = re.compile(
    r"(?:(?:level|lv\.?|レベル)? ?(?P<level>\d)(?:[.,]0+)?(?![\d/]| ?(?:/|box)))?[ ,(]*"
    r"(?:(?P<drawn>[■□]+)|(?P<boxes>\d) ?(?:/ ?(?P<size>\d)|box(?:es)?))?\)?"
)


def put(sheet: Sheet, heading: Term, text: str) -> Sheet:
    match heading:
        case Skill():
            return _ranked(sheet, heading, read_rank(text, heading))
        case Rank():
            return _ranked(sheet, read_term(Skill, text), heading)
        case Danger():
            return edits.with_track(sheet, heading, _track(heading, text))
        case Part.SKILLS:
            return _skills(sheet, text)
        case Part.KIND:
            return replace(sheet, kind=Kind(text))
        case Own.GUARANTEE:
            return replace(sheet, guarantee=flag(text, heading.fact))
        case Own.DUTIES | Own.DESIRES:
            kind = DevotionKind.DUTY if heading is Own.DUTIES else DevotionKind.DESIRE
            return _devoted(sheet, edits.checked_devotion(_devotion(kind, text)))
        case Own.RESOURCES:
            return _provided(sheet, _resource(text))
        case Own.EQUIPMENT:
            return edits.with_equipment(sheet, [*sheet.equipment, text])
        case Own.LOST_EQUIPMENT:
            return edits.with_equipment(sheet, sheet.equipment, [*sheet.lost_equipment, text])
    return put_field(FIELDS, sheet, heading, text)


def checked(sheet: Sheet) -> Sheet:
    """Hold a sheet from JSON to the rules of the editor."""
    sheet = edits.with_ranks(FIELDS.checked(sheet), {})
    for danger, track in sheet.dangers.items():
        sheet = edits.with_track(sheet, danger, track)
    return replace(
        edits.with_equipment(sheet, sheet.equipment, sheet.lost_equipment),
        devotions=tuple(map(edits.checked_devotion, sheet.devotions)),
        # A resource won in play may have a longer name than the editor takes.
        resources=tuple(edits.checked_resource(held, limits.TEXT) for held in sheet.resources),
    )


def _ranked(sheet: Sheet, skill: Skill, rank: Rank) -> Sheet:
    if sheet.rank(skill) not in (rank, Rank.UNTRAINED):
        raise AmbiguousError("error-import-twice", what=skill)
    return edits.with_ranks(sheet, {skill: rank})


def _skills(sheet: Sheet, text: str) -> Sheet:
    pairs = LABELS.scores_in(text)
    if not pairs and (found := _RANKED.fullmatch(fold(text[:100]))):
        skill, rank = (found[2], found[1]) if LABELS.is_rank(found[1]) else found.groups()
        pairs = [(read_term(Skill, skill), rank)]
    if not pairs:
        raise MalformedError("error-import-unranked", text=shown(text))
    for heading, value in pairs:
        sheet = put(sheet, heading, value)
    return sheet


def _track(danger: Danger, text: str) -> Track:
    found = _TRACK.fullmatch(fold(text[:40]))
    if found is None:
        raise MalformedError("error-import-track", danger=danger, text=shown(text))
    level, drawn = int(found["level"] or 0), found["drawn"]
    if drawn:
        return Track(level, drawn.count("■"), len(drawn))
    return Track(level, int(found["boxes"] or 0), int(found["size"] or Track().size))


def _devotion(kind: DevotionKind, text: str) -> Devotion:
    drawn = _BOXES.fullmatch(text)
    if some := _OUT_OF.fullmatch(text):
        return Devotion(kind, some[1], int(some[3]), int(some[2]))
    if drawn is None:
        wording, level = counted(text)
        return Devotion(kind, wording, whole(level or "1", fact("sheet-field-level")))
    boxes, wording, to = drawn[1], drawn[2], ""
    if denied := phrase(fact("sheet-devotion", boxes=SLOT, text=SLOT, denied=True), text):
        wording = denied[2]
    if said := phrase(fact("devotion-promise", to=SLOT), wording):
        wording, to = "", said[1]
    elif (start := max(wording.rfind(" ("), wording.rfind(" （"))) > 0 and (
        said := phrase(fact("sheet-promised", to=SLOT), wording[start + 1 :])
    ):
        wording, to = wording[:start], said[1]
    return Devotion(kind, wording, len(boxes), boxes.count("■"), bool(denied), to)


def _devoted(sheet: Sheet, new: Devotion) -> Sheet:
    wording = new.text.casefold()
    if wording and any(
        d.kind is new.kind and d.text.casefold() == wording for d in sheet.devotions
    ):
        raise IllegalError("error-sheet-twin", entry=Text(new.text))
    return devotions.add(sheet, new)


def _resource(text: str) -> Resource:
    if some := _OUT_OF.fullmatch(text):
        return Resource(some[1], int(some[2]))
    *rest, last = re.split(", |、", text)
    temporary = bool(rest and phrase(fact("sheet-temporary"), last))
    name, uses = counted(text.removesuffix(last).rstrip(", 、") if temporary else text, uses=True)
    return Resource(name, whole(uses or "1", fact("sheet-field-uses")), temporary)


def _provided(sheet: Sheet, new: Resource) -> Sheet:
    twins = (held for held in sheet.resources if held.name.casefold() == new.name.casefold())
    if len(sheet.resources) == limits.ENTRIES or any(twins):
        return edits.add_resource(sheet, new)
    # A resource won in play may have a longer name than the editor takes.
    return replace(sheet, resources=(*sheet.resources, edits.checked_resource(new, limits.TEXT)))
