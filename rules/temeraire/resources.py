"""Gaining and spending resources."""

from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Text
from rules.core.text import fold, keyed
from rules.temeraire import equipment
from rules.temeraire.sheet import TOP_USES, Resource, Sheet


def by_key(sheet: Sheet) -> dict[str, Resource]:
    return keyed(sheet.resources, lambda resource: resource.name)


def usable(sheet: Sheet) -> dict[str, Resource]:
    return {key: resource for key, resource in by_key(sheet).items() if resource.uses}


def assets(sheet: Sheet) -> dict[str, str]:
    """The names of all that could give the asset die: resources, then equipment."""
    return {key: resource.name for key, resource in usable(sheet).items()} | equipment.held(sheet)


def gain(sheet: Sheet, gained: Resource) -> Sheet:
    """Add a resource, or add its uses to the one of that name."""
    for key, held in by_key(sheet).items():
        if fold(held.name) == fold(gained.name) and held.temporary == gained.temporary:
            return change(sheet, key, replace(held, uses=min(TOP_USES, held.uses + gained.uses)))
    if len(sheet.resources) >= limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return replace(sheet, resources=(*sheet.resources, gained))


def spend(sheet: Sheet, key: str) -> Sheet:
    held = by_key(sheet)[key]
    if not held.uses:
        raise IllegalError("error-resource-spent", resource=Text(held.name))
    gone = held.temporary and held.uses == 1
    return change(sheet, key, None if gone else replace(held, uses=held.uses - 1))


def change(sheet: Sheet, key: str, new: Resource | None) -> Sheet:
    """Replace a resource, or remove it."""
    return replace(sheet, resources=tuple(filter(None, {**by_key(sheet), key: new}.values())))
