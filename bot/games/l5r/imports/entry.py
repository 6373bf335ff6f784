"""Puts one labelled value on an L5R sheet."""

import re

from msgspec.structs import replace

from bot.games.l5r.imports.headings import LABELS, Own
from bot.games.l5r.imports.technique_line import read_technique
from bot.i18n.terms import read_term, spellings
from bot.imports.cards import SLOT, phrase
from bot.imports.cells import flag, shown, whole
from bot.imports.labels import Part
from rules.core import limits
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold
from rules.l5r import editing, techniques
from rules.l5r.sheet import Sheet, half
from rules.l5r.techniques import Spend, Technique
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Stat, Trait

_SHIFT = re.compile(r"([^\W\d_]+) ?([+-]\d)")


def put(sheet: Sheet, heading: Term, text: str) -> Sheet:
    match heading:
        case Ring():
            sheet = editing.with_imported_rings(sheet, {heading: whole(text, heading.fact)})
            return replace(sheet, void_points=half(sheet.rings[Ring.VOID]))
        case Skill() | Stat():
            # A track is often written with its limit, as in "3/8".
            value = whole(text.partition("/")[0], heading.fact)
            # A cast of PCs and NPCs may fill an NPC's skills with zeros.
            idle = isinstance(heading, Skill) and not value
            return sheet if idle else editing.with_number(sheet, heading, value)
        case Derived():
            value = whole(text, heading.fact)
            shown_now = sheet.vigilance if heading is Derived.VIGILANCE else sheet.value(heading)
            return sheet if value == shown_now else editing.with_number(sheet, heading, value)
        case Group() if not re.search(r"[^\W\d_]", text):
            value = whole(text, heading.fact)
            return editing.with_number(_as_npc(sheet), heading, value) if value else sheet
        case Group() | Part.SKILLS:
            return _skills(sheet, text)
        case Trait():
            held = [(one.kind, one.name) for one in sheet.peculiarities]
            return editing.with_peculiarities(sheet, [*held, (heading, text)])
        case Own.DEMEANOR:
            return editing.with_demeanor(_as_npc(sheet), _demeanor(text))
        case Own.NINJO:
            return editing.with_motives(sheet, text, sheet.giri)
        case Own.GIRI:
            return editing.with_motives(sheet, sheet.ninjo, text)
        case Own.UNMASKED:
            return replace(sheet, unmasked=flag(text, heading.fact))
        case Own.EFFECT if sheet.techniques:
            *others, last = sheet.techniques
            return replace(sheet, techniques=(*others, _described(last, text)))
        case Own.TECHNIQUES:
            return _learned(sheet, techniques.checked(read_technique(text) or Technique(text)))
    raise MalformedError("error-import-line", text=shown(text))


def _as_npc(sheet: Sheet) -> Sheet:
    """Only an NPC has skill groups and a demeanor."""
    return sheet if sheet.skills else replace(sheet, npc=True)


def _skills(sheet: Sheet, text: str) -> Sheet:
    if not (pairs := LABELS.scores_in(text)):
        raise MalformedError("error-import-unrated", text=shown(text))
    for heading, value in pairs:
        sheet = put(sheet, heading, value)
    return sheet


def _demeanor(text: str) -> dict[Ring, int]:
    """A preset's name, or changes to the TN such as "Air +2, Fire -2"."""
    shifts = _SHIFT.findall(fold(text[:200]))
    if shifts and all(ring in spellings(Ring) for ring, _ in shifts):
        return {spellings(Ring)[ring]: int(shift) for ring, shift in shifts}
    return read_term(Demeanor, text.rstrip(".")).modifiers


def _learned(sheet: Sheet, new: Technique) -> Sheet:
    if len(sheet.techniques) == limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    if any(held.name.casefold() == new.name.casefold() for held in sheet.techniques):
        return editing.with_techniques(sheet, [*sheet.techniques, new])
    return replace(sheet, techniques=(*sheet.techniques, new))


def _described(technique: Technique, text: str) -> Technique:
    for cost in range(1, techniques.TOP_COST + 1):
        if said := phrase(fact("l5r-technique-spend", cost=cost, words=SLOT), text):
            spends = (*technique.spends, Spend(cost, said[1]))
            return techniques.checked(replace(technique, spends=spends))
    return techniques.checked(replace(technique, effect=f"{technique.effect} {text}"))
