"""Duties and desires on a sheet."""

from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Fact, fact
from rules.core.text import keyed
from rules.temeraire.sheet import Devotion, Sheet
from rules.temeraire.terms import DevotionKind

USUAL_OF_A_KIND = 5
USUAL_LEVELS = 10


def by_key(sheet: Sheet) -> dict[str, Devotion]:
    return keyed(sheet.devotions, lambda d: f"{d.kind} {d.text} {d.private or d.promised_to}")


def key_of(devotion: Devotion) -> str:
    """Return the key that a devotion has on a sheet where it has no twin."""
    (key,) = by_key(Sheet(name="", devotions=(devotion,)))
    return key


def add(sheet: Sheet, devotion: Devotion) -> Sheet:
    if len(sheet.devotions) >= limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return replace(sheet, devotions=(*sheet.devotions, devotion))


def change(sheet: Sheet, key: str, new: Devotion | None) -> Sheet:
    """Replace a devotion, or remove it."""
    return replace(sheet, devotions=tuple(filter(None, {**by_key(sheet), key: new}.values())))


def warnings(sheet: Sheet) -> list[Fact]:
    """Name the usual limits that the sheet is past. They are never enforced."""
    told = [
        fact("devotion-many", kind=kind, usual=USUAL_OF_A_KIND)
        for kind in DevotionKind
        if sum(devotion.kind is kind for devotion in sheet.devotions) > USUAL_OF_A_KIND
    ]
    if sum(devotion.level for devotion in sheet.devotions) > USUAL_LEVELS:
        told.append(fact("devotion-heavy", usual=USUAL_LEVELS))
    return told
