"""The forms of the L5R editor."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.l5r.sheet.techniques import TECHNIQUE_FORMS
from bot.ui.layout import MOST_TEXT
from bot.ui.sheets.forms import DETAILS, SheetForm, Values, choice, count
from rules.core.decisions import Field
from rules.core.facts import Fact, Item, Text, fact
from rules.l5r import editing
from rules.l5r.editing import Number
from rules.l5r.sheet import TOP_DEMEANOR, TOP_DERIVED, Sheet, signed
from rules.l5r.terms import Derived, Group, Ring, Skill, Stat, Trait

_MOST_PICKED = 10


def _field(sheet: Sheet, what: Number) -> Field:
    (low, high), value = editing.bounds(sheet, what), editing.number_of(sheet, what)
    if high <= _MOST_PICKED:
        return count(what.value, what.fact, low, high, value)
    return Field(what.value, what.fact, range=(low, high), default=str(value))


def _numbers(title: Fact, terms: Sequence[Number]) -> SheetForm[Sheet]:
    return SheetForm(
        title,
        lambda sheet, _: [_field(sheet, what) for what in terms],
        lambda sheet, _, values: editing.with_numbers(sheet, {t: int(values[t]) for t in terms}),
    )


def _given(sheet: Sheet, _key: str) -> list[Field]:
    return [
        Field(
            derived.value,
            fact("l5r-field-given", what=derived),
            required=False,
            range=(0, TOP_DERIVED),
            default=str(sheet.given.get(derived, "")),
        )
        for derived in Derived
    ]


def _with_given(sheet: Sheet, _key: str, values: Values) -> Sheet:
    given = {derived: int(values[derived]) for derived in Derived if values[derived]}
    return editing.with_numbers(replace(sheet, given={}), given)


def _shifts(sheet: Sheet, _key: str) -> list[Field]:
    steps = range(TOP_DEMEANOR, -TOP_DEMEANOR - 1, -1)
    options: dict[str, Item] = {str(n): Text(signed(n) if n else "0") for n in steps}
    return [
        choice(r.value, fact("l5r-field-shift", ring=r), options, str(sheet.demeanor.get(r, 0)))
        for r in Ring
    ]


def _motives(sheet: Sheet, _key: str) -> list[Field]:
    return [
        Field("ninjo", fact("l5r-field-ninjo"), False, default=sheet.ninjo),
        Field("giri", fact("l5r-field-giri"), False, default=sheet.giri),
    ]


def _traits(sheet: Sheet, _key: str) -> list[Field]:
    def listed(kind: Trait) -> str:
        return "\n".join(p.name for p in sheet.peculiarities if p.kind is kind)[:MOST_TEXT]

    return [
        Field(k.value, fact("l5r-field-traits", kind=k), False, limit=MOST_TEXT, default=listed(k))
        for k in Trait
    ]


def _with_traits(sheet: Sheet, _key: str, values: Values) -> Sheet:
    named = ((kind, name) for kind in Trait for name in values[kind].splitlines())
    return editing.with_peculiarities(sheet, named)


def _skill_forms() -> dict[str, SheetForm[Sheet]]:
    """Martial has six skills, so its three ways to fight get a form of their own."""
    arts = (Skill.MELEE, Skill.RANGED, Skill.UNARMED)
    forms = {g.value: _numbers(g.fact, [s for s in g.skills if s not in arts]) for g in Group}
    return forms | {"arts": _numbers(fact("l5r-martial-arts"), arts)}


SKILL_FORMS = _skill_forms()

FORMS: dict[str, SheetForm[Sheet]] = {
    "details": DETAILS,
    "rings": _numbers(fact("l5r-rings"), list(Ring)),
    "standing": _numbers(
        fact("l5r-standing"), (Stat.HONOR, Stat.GLORY, Stat.STATUS, Stat.SCHOOL_RANK)
    ),
    "condition": _numbers(fact("l5r-condition"), (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS)),
    "groups": _numbers(fact("l5r-skills"), list(Group)),
    "given": SheetForm(fact("l5r-given"), _given, _with_given),
    "demeanor": SheetForm(
        fact("l5r-demeanor"),
        _shifts,
        lambda sheet, _, values: editing.with_demeanor(sheet, {r: int(values[r]) for r in Ring}),
    ),
    "motives": SheetForm(
        fact("l5r-motives"),
        _motives,
        lambda sheet, _, values: editing.with_motives(sheet, **values),
    ),
    "traits": SheetForm(fact("l5r-peculiarities"), _traits, _with_traits),
    **SKILL_FORMS,
    **TECHNIQUE_FORMS,
}
