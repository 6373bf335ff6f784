"""A Temeraire sheet's plain fields, and what the history tells of the whole sheet."""

from rules.core.facts import Term, Text, fact
from rules.core.fields import Fields, number, text
from rules.core.readings import Readings
from rules.temeraire import dangers
from rules.temeraire.sheet import TOP_ATTRIBUTE, TOP_BURDEN, Sheet
from rules.temeraire.terms import Attribute, DevotionKind, Skill


class Burden(Term):
    """The two Burden tracks, as an imported file names them."""

    __family__ = "import-burden"
    DUTY = "duty"
    DESIRE = "desire"


FIELDS = Fields[Sheet](
    text("breed", "dragon"),
    text("weight_class", "dragon"),
    text("service_rank", "human"),
    text("crew", "human", label=fact("service-crew")),
    *(number("attributes", "attributes", 0, TOP_ATTRIBUTE, entry=each) for each in Attribute),
    *(
        number(
            "burden",
            "burden",
            0,
            TOP_BURDEN,
            entry=kind,
            heading=Burden(kind),
            label=fact("sheet-field-burden", kind=kind),
        )
        for kind in DevotionKind
    ),
)

SERVICE = FIELDS.of("dragon", "human")
"""The fields that place a character in the Corps. No rule reads them."""


def readings(sheet: Sheet) -> Readings:
    for danger, track in sheet.dangers.items():
        yield fact("edit-level", danger=danger), track.level
        yield danger.fact, dangers.boxes_of(track.boxes, track.size)
    yield from FIELDS.readings(sheet)
    for skill in Skill:
        yield skill.fact, sheet.rank(skill).fact
    for held in sheet.devotions:
        boxes = dangers.boxes_of(held.marked, held.level)
        label = fact("edit-devotion", kind=held.kind, what=held.label)
        yield label, fact("edit-devotion-boxes", boxes=boxes, denied=held.denied)
    for resource in sheet.resources:
        yield Text(resource.name), fact("edit-uses", uses=resource.uses)
    for item in sheet.equipment:
        yield Text(item), fact("edit-equipment", lost=False)
    for item in sheet.lost_equipment:
        yield Text(item), fact("edit-equipment", lost=True)
