"""An L5R sheet's plain fields, and what the history tells of the whole sheet."""

from rules.core import limits
from rules.core.facts import Text, fact
from rules.core.fields import Fields, NumberField, text
from rules.core.readings import Readings
from rules.l5r.edits import Number, bounds, number_of, with_number
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Group, Ring, Skill, Stat


def rating(what: Number, group: str) -> NumberField[Sheet]:
    """Describe a number that the rules read, whose bounds may depend on the rest of the sheet."""
    return NumberField(
        key=what.value,
        group=group,
        heading=what,
        label=what.fact,
        bounds=lambda sheet: bounds(sheet, what),
        get=lambda sheet: number_of(sheet, what),
        put=lambda sheet, value: with_number(sheet, what, value),
    )


FIELDS = Fields[Sheet](
    *(rating(s, "standing") for s in (Stat.HONOR, Stat.GLORY, Stat.STATUS, Stat.SCHOOL_RANK)),
    *(rating(s, "condition") for s in (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS)),
    *(rating(ring, "rings") for ring in Ring),
    text("ninjo", "motives", limits.TEXT, label=fact("l5r-ninjo"), prompt=fact("l5r-field-ninjo")),
    text("giri", "motives", limits.TEXT, label=fact("l5r-giri"), prompt=fact("l5r-field-giri")),
)


def readings(sheet: Sheet) -> Readings:
    yield from FIELDS.readings(sheet)
    for trained in Group if sheet.npc else Skill:
        yield trained.fact, number_of(sheet, trained)
    for derived, value in sheet.given.items():
        yield derived.fact, value
    for peculiarity in sheet.peculiarities:
        yield Text(peculiarity.name), peculiarity.kind.fact
    for technique in sheet.techniques:
        yield Text(technique.name), None
    if sheet.unmasked:
        yield fact("import-part-unmasked"), None
