"""What the history tells of a samurai's sheet."""

from rules.core.facts import Text
from rules.core.readings import Readings
from rules.l5r.editing import number_of
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Group, Ring, Skill, Stat


def readings(sheet: Sheet) -> Readings:
    for what in (*Stat, *Ring):
        yield what.fact, number_of(sheet, what)
    for trained in Group if sheet.npc else Skill:
        yield trained.fact, number_of(sheet, trained)
    for derived, value in sheet.given.items():
        yield derived.fact, value
    for peculiarity in sheet.peculiarities:
        yield Text(peculiarity.name), peculiarity.kind.fact
    for technique in sheet.techniques:
        yield Text(technique.name), None
