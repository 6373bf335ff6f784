"""Holds an L5R sheet from JSON to the rules of the editor, and corrects one that is in play."""

from msgspec.structs import replace

from bot.games.l5r.readers.headings import Own
from bot.imports.readers.labels import Part
from rules.core.facts import Term, Text, fact, many
from rules.core.readings import Readings
from rules.l5r import edits
from rules.l5r.fields import FIELDS
from rules.l5r.sheet import Sheet, show_demeanor
from rules.l5r.techniques import Technique
from rules.l5r.terms import Ring, Skill, Trait


def checked(sheet: Sheet) -> Sheet:
    clean = replace(edits.with_imported_rings(sheet, sheet.rings), skills={}, groups={}, given={})
    for numbers in (sheet.skills, sheet.groups, sheet.given):
        clean = edits.with_numbers(clean, numbers)
    clean = edits.with_demeanor(clean, sheet.demeanor)
    clean = FIELDS.checked(clean)
    clean = edits.with_peculiarities(clean, ((p.kind, p.name) for p in sheet.peculiarities))
    return edits.with_techniques(clean, sheet.techniques)


def cleared(sheet: Sheet, heading: Term) -> Sheet:
    match heading:
        case Skill():
            return replace(
                sheet, skills={s: n for s, n in sheet.skills.items() if s is not heading}
            )
        case Part.SKILLS:
            return replace(sheet, skills={})
        case Trait():
            kept = tuple(one for one in sheet.peculiarities if one.kind is not heading)
            return replace(sheet, peculiarities=kept)
        case Own.TECHNIQUES:
            return replace(sheet, techniques=())
    return sheet


def details(sheet: Sheet) -> Readings:
    yield from FIELDS.of("motives").shown(sheet)
    yield Own.DEMEANOR.fact, show_demeanor(sheet.demeanor)
    for held in sheet.techniques:
        terms = (term.fact for term in (*held.types, held.skill, held.ring) if term)
        tn = fact("l5r-tn", tn=held.tn) if isinstance(held.tn, int) else None
        yield Text(held.name), many((*terms, tn, Text(held.effect[:60]) if held.effect else None))


def updated(old: Sheet, new: Sheet) -> Sheet:
    """A technique that the file only names keeps what its player wrote about it."""
    written = {technique.name.casefold(): technique for technique in old.techniques}
    named = {one.kind for one in new.peculiarities}
    traits = (*new.peculiarities, *(one for one in old.peculiarities if one.kind not in named))
    return replace(
        new,
        peculiarities=old.peculiarities if set(traits) == set(old.peculiarities) else traits,
        strife=old.strife,
        fatigue=old.fatigue,
        void_points=min(old.void_points, new.rings[Ring.VOID]),
        unmasked=old.unmasked,
        anxious=old.anxious,
        techniques=tuple(_kept(written.get(t.name.casefold(), t), t) for t in new.techniques),
    )


def _kept(was: Technique, now: Technique) -> Technique:
    effect, spends = now.effect or was.effect, now.spends or was.spends
    types = now.types or was.types
    return replace(now if now.rolled else was, types=types, effect=effect, spends=spends)
