"""Puts one labelled value on an L5R sheet."""

import re

from msgspec.structs import replace

from bot.games.l5r.readers.headings import LABELS, Own
from bot.games.l5r.readers.technique_line import read_technique
from bot.i18n.terms import read_term, spellings
from bot.imports.readers.cards import SLOT, phrase
from bot.imports.readers.cells import flag, shown, whole
from bot.imports.readers.labels import Part
from bot.imports.readers.records import put_field
from rules.core.errors import MalformedError
from rules.core.facts import Term, fact
from rules.core.text import fold
from rules.l5r import edits, techniques
from rules.l5r.fields import FIELDS
from rules.l5r.sheet import Sheet, half
from rules.l5r.techniques import Spend, Technique
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Stat, Trait

_SHIFT = re.compile(r"([^\W\d_]+) ?([+-]\d)")


def put(sheet: Sheet, heading: Term, text: str) -> Sheet:
    match heading:
        case Ring():
            sheet = edits.with_imported_rings(sheet, {heading: whole(text, heading.fact)})
            return replace(sheet, void_points=half(sheet.rings[Ring.VOID]))
        case Skill() | Stat():
            # A track is often written with its limit, as in "3/8".
            value = whole(text.partition("/")[0], heading.fact)
            # A cast of PCs and NPCs may fill an NPC's skills with zeros.
            idle = isinstance(heading, Skill) and not value
            return sheet if idle else edits.with_number(sheet, heading, value)
        case Derived():
            value = whole(text, heading.fact)
            shown_now = sheet.vigilance if heading is Derived.VIGILANCE else sheet.value(heading)
            return sheet if value == shown_now else edits.with_number(sheet, heading, value)
        case Group() if not re.search(r"[^\W\d_]", text):
            value = whole(text, heading.fact)
            return edits.with_number(sheet, heading, value) if value or sheet.npc else sheet
        case Group() | Part.SKILLS:
            return _skills(sheet, text)
        case Trait():
            held = [(one.kind, one.name) for one in sheet.peculiarities]
            return edits.with_peculiarities(sheet, [*held, (heading, text)])
        case Own.DEMEANOR:
            return edits.with_demeanor(sheet, _demeanor(text))
        case Own.UNMASKED:
            return replace(sheet, unmasked=flag(text, heading.fact))
        case Own.EFFECT if sheet.techniques:
            *others, last = sheet.techniques
            return replace(sheet, techniques=(*others, _described(last, text)))
        case Own.TECHNIQUES:
            learned = read_technique(text) or Technique(text)
            return edits.with_techniques(sheet, [*sheet.techniques, learned])
    return put_field(FIELDS, sheet, heading, text)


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


def _described(technique: Technique, text: str) -> Technique:
    for cost in range(1, techniques.TOP_COST + 1):
        if said := phrase(fact("l5r-technique-spend", cost=cost, words=SLOT), text):
            spends = (*technique.spends, Spend(cost, said[1]))
            return techniques.checked(replace(technique, spends=spends))
    return techniques.checked(replace(technique, effect=f"{technique.effect} {text}"))
