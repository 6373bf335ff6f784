"""Holds a Temeraire sheet from JSON to the rules of the editor."""

from msgspec.structs import replace

from rules.core import limits
from rules.temeraire import editing
from rules.temeraire.sheet import Sheet


def checked(sheet: Sheet) -> Sheet:
    sheet = editing.with_ranks(editing.with_attributes(sheet, sheet.attributes), {})
    for danger, track in sheet.dangers.items():
        sheet = editing.with_track(sheet, danger, track)
    for kind, burden in sheet.burden.items():
        sheet = editing.with_burden(sheet, kind, burden)
    sheet = editing.with_service(sheet, {field: getattr(sheet, field) for field in editing.SERVICE})
    return replace(
        editing.with_equipment(sheet, sheet.equipment, sheet.lost_equipment),
        devotions=tuple(map(editing.checked_devotion, sheet.devotions)),
        # A resource won in play may have a longer name than the editor takes.
        resources=tuple(editing.checked_resource(held, limits.TEXT) for held in sheet.resources),
    )
