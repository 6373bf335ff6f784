"""What a step did to the sheets, field by field, so that undo can leave other edits alone."""

from collections.abc import Iterator
from typing import Any

from msgspec import convert, json

from bot.storage.steps import Change
from rules.core.character import Character
from rules.core.step import C


def _plain(sheet: Character) -> dict[str, Any]:
    plain: dict[str, Any] = json.decode(json.encode(sheet))
    return plain


def _fields(sheet: Character) -> dict[tuple[str, ...], Any]:
    """Each danger is a field of its own; a list is one field."""
    found: dict[tuple[str, ...], Any] = {}
    for name, value in _plain(sheet).items():
        if isinstance(value, dict):
            found |= {(name, key): inner for key, inner in value.items()}
        else:
            found[name,] = value
    return found


def between(seat: str, before: Character, after: Character) -> Iterator[Change]:
    old, new = _fields(before), _fields(after)
    for path in old | new:
        if old.get(path) != new.get(path):
            yield Change(seat, path, old.get(path), new.get(path))


def edited_since(sheet: Character, change: Change) -> bool:
    return _fields(sheet).get(change.path) not in (change.after, change.before)


def stands(sheet: Character, change: Change) -> bool:
    return bool(_fields(sheet).get(change.path) == change.after)


def revert(sheet: C, change: Change) -> C:
    plain = _plain(sheet)
    holder = plain.setdefault(change.path[0], {}) if len(change.path) > 1 else plain
    holder.pop(change.path[-1], None)
    if change.before is not None:
        holder[change.path[-1]] = change.before
    return convert(plain, type(sheet))
