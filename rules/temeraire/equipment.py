"""Equipment, which is never spent, but can be lost for a while or handed over."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.text import keyed
from rules.temeraire.sheet import Sheet


def held(sheet: Sheet) -> dict[str, str]:
    """By keys that no resource has, so that the two can share a menu."""
    return {f"kit-{key}": name for key, name in keyed(sheet.equipment, str).items()}


def lost(sheet: Sheet) -> dict[str, str]:
    return {f"lost-{key}": name for key, name in keyed(sheet.lost_equipment, str).items()}


def remove(sheet: Sheet, key: str) -> Sheet:
    return replace(sheet, equipment=_without(held(sheet), key))


def lose(sheet: Sheet, key: str) -> Sheet:
    return replace(remove(sheet, key), lost_equipment=(*sheet.lost_equipment, held(sheet)[key]))


def recover(sheet: Sheet, key: str) -> Sheet:
    found = (*sheet.equipment, lost(sheet)[key])
    return replace(sheet, equipment=found, lost_equipment=_without(lost(sheet), key))


def _without(items: Mapping[str, str], key: str) -> tuple[str, ...]:
    return tuple(name for other, name in items.items() if other != key)
