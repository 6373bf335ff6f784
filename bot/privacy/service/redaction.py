"""Finds and blanks typed words in any game's state, sheets and facts."""

import re
from collections.abc import Collection, Iterator, Set
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import asdict, replace

from bot.characters.queries.edits import Change
from rules.core.character import Character
from rules.core.facts import Fact, Text, Words, fact

T = TypeVar("T")

GONE = "[…]"

# A player may type "stress" or "gm", which the rules use too. So a string that could be one of
# the rules' keys counts as someone's words only where its type is `Words`.
_KEY = re.compile(r"[a-z0-9_/:-]+")


@cache
def _field_types(struct: type) -> dict[str, object]:
    return get_type_hints(struct, include_extras=True)


def _without_none(hint: object) -> object:
    if get_origin(hint) not in (Union, UnionType):
        return hint
    members = [member for member in get_args(hint) if member is not NoneType]
    return members[0] if len(members) == 1 else hint


def _item_type(hint: object, place: int) -> object:
    """Return the type at one place in a collection. A dict has keys at 0 and values at 1."""
    items = [item for item in get_args(hint) if item is not ...]
    return items[min(place, len(items) - 1)] if items else None


def _entry_type(hint: object, key: str) -> object:
    """Return the type under a key of a dict, which may be a struct in its JSON form."""
    if isinstance(hint, type) and issubclass(hint, Struct):
        return _field_types(hint).get(key)
    return _item_type(hint, 1)


def _parts(value: Any) -> Collection[Any]:
    if isinstance(value, Struct):
        return asdict(value).values()
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list | tuple | set | frozenset) else ()


def strings(value: Any) -> set[str]:
    """Return every string inside a value, apart from the game's own terms."""
    if type(value) is str:
        return {value} if value else set()
    return set().union(*map(strings, _parts(value)))


def filed_under(value: Any, seats: Collection[str]) -> Iterator[Any]:
    """Yield whatever a state keeps under these seats' keys."""
    if isinstance(value, dict):
        yield from (inner for key, inner in value.items() if key in seats)
    for part in _parts(value):
        yield from filed_under(part, seats)


@dataclass(frozen=True, slots=True)
class Redaction:
    words: Set[str]
    user_id: int | None = None
    spared: Set[str] | None = None
    """If given, every `Text` but these goes too: it quotes an entry that no sheet has any more."""

    def of(self, value: T) -> T:
        redacted: T = self._of(value, None)
        return redacted

    def _of(self, value: Any, hint: object) -> Any:
        """Redact a value. `hint` is its declared type, or None if that is not known."""
        hint = _without_none(hint)
        match value:
            case Text(text):
                unclaimed = self.spared is not None and text and text not in self.spared
                return Text(GONE) if unclaimed or text in self.words else value
            case Fact("mention-user", values) if values.get("id") == str(self.user_id):
                return fact("seat-unknown")
            case Change():
                return self._of_change(value)
            case Struct():
                types = _field_types(type(value))
                return replace(
                    value, **{k: self._of(v, types[k]) for k, v in asdict(value).items()}
                )
            case dict():
                return {
                    self._of(key, _item_type(hint, 0)): self._of(inner, _entry_type(hint, key))
                    for key, inner in value.items()
                }
            case list() | tuple() | set() | frozenset():
                return type(value)(self._of(v, _item_type(hint, n)) for n, v in enumerate(value))
            case str() if type(value) is str and value in self.words:
                return GONE if hint == Words or not _KEY.fullmatch(value) else value
        return value

    def _of_change(self, change: Change) -> Change:
        """Redact a change as each game's sheet, since it is plain JSON and names no game."""
        before, after = change.before, change.after
        for sheet_type in Character.__subclasses__():
            hint: object = sheet_type
            for key in change.path:
                hint = _entry_type(_without_none(hint), key)
            before, after = self._of(before, hint), self._of(after, hint)
        return replace(change, before=before, after=after)
