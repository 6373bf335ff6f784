"""What a character carries: resources, which are spent, and equipment, which can only be lost."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core import limits
from rules.core.errors import IllegalError
from rules.core.facts import Text
from rules.core.text import fold, keyed
from rules.temeraire.sheet import TOP_USES, Resource, Sheet


def by_key(sheet: Sheet) -> dict[str, Resource]:
    return keyed(sheet.resources, lambda resource: resource.name)


def usable(sheet: Sheet) -> dict[str, Resource]:
    return {key: resource for key, resource in by_key(sheet).items() if resource.uses}


def assets(sheet: Sheet) -> dict[str, str]:
    """Return the names of all that could give the asset die: resources, then equipment."""
    return {key: resource.name for key, resource in usable(sheet).items()} | equipment(sheet)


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


def equipment(sheet: Sheet) -> dict[str, str]:
    """Return the equipment under keys that no resource has, so that the two can share a menu."""
    return {f"kit-{key}": name for key, name in keyed(sheet.equipment, str).items()}


def lost_equipment(sheet: Sheet) -> dict[str, str]:
    return {f"lost-{key}": name for key, name in keyed(sheet.lost_equipment, str).items()}


def remove_equipment(sheet: Sheet, key: str) -> Sheet:
    return replace(sheet, equipment=_without(equipment(sheet), key))


def lose_equipment(sheet: Sheet, key: str) -> Sheet:
    return replace(
        remove_equipment(sheet, key), lost_equipment=(*sheet.lost_equipment, equipment(sheet)[key])
    )


def recover_equipment(sheet: Sheet, key: str) -> Sheet:
    found = (*sheet.equipment, lost_equipment(sheet)[key])
    return replace(sheet, equipment=found, lost_equipment=_without(lost_equipment(sheet), key))


def _without(items: Mapping[str, str], key: str) -> tuple[str, ...]:
    return tuple(name for other, name in items.items() if other != key)
