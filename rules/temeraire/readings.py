"""What the history tells of a Temeraire sheet."""

from rules.core.facts import Text, fact
from rules.core.readings import Readings
from rules.temeraire import dangers
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Skill


def readings(sheet: Sheet) -> Readings:
    for danger, track in sheet.dangers.items():
        yield fact("edit-level", danger=danger), track.level
        yield danger.fact, dangers.boxes_of(track.boxes, track.size)
    for attribute, score in sheet.attributes.items():
        yield attribute.fact, score
    for skill in Skill:
        yield skill.fact, sheet.rank(skill).fact
    for held in sheet.devotions:
        boxes = dangers.boxes_of(held.marked, held.level)
        label = fact("edit-devotion", kind=held.kind, what=held.label)
        yield label, fact("edit-devotion-boxes", boxes=boxes, denied=held.denied)
    for kind, burden in sheet.burden.items():
        yield fact("sheet-field-burden", kind=kind), burden
    for resource in sheet.resources:
        yield Text(resource.name), fact("edit-uses", uses=resource.uses)
    for item in sheet.equipment:
        yield Text(item), fact("edit-equipment", lost=False)
    for item in sheet.lost_equipment:
        yield Text(item), fact("edit-equipment", lost=True)
