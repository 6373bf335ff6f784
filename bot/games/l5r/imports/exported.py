"""Holds an L5R sheet from JSON to the rules of the editor, and corrects one that is in play."""

from msgspec.structs import replace

from rules.l5r import editing
from rules.l5r.sheet import Sheet
from rules.l5r.techniques import Technique
from rules.l5r.terms import Ring, Stat


def checked(sheet: Sheet) -> Sheet:
    stats = {stat: editing.number_of(sheet, stat) for stat in Stat}
    clean = replace(editing.with_imported_rings(sheet, sheet.rings), skills={}, groups={}, given={})
    for numbers in (sheet.skills, sheet.groups, sheet.given, stats):
        clean = editing.with_numbers(clean, numbers)
    clean = editing.with_demeanor(clean, sheet.demeanor)
    clean = editing.with_motives(clean, sheet.ninjo, sheet.giri)
    clean = editing.with_peculiarities(clean, ((p.kind, p.name) for p in sheet.peculiarities))
    return editing.with_techniques(clean, sheet.techniques)


def updated(old: Sheet, new: Sheet) -> Sheet:
    """A technique that the file only names keeps what its player wrote about it."""
    written = {technique.name.casefold(): technique for technique in old.techniques}
    return replace(
        new,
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
