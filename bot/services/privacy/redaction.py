"""Finds and blanks typed words in any game's state, sheets and facts."""

import re
from collections.abc import Collection, Iterator, Set
from dataclasses import dataclass
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.core.facts import Fact, Text, fact

T = TypeVar("T")

GONE = "[…]"

# A player may type "stress" or "gm", which the rules use too. So a string that could be one of
# the rules' keys counts as someone's words only as a `Text`, or in one of these fields.
_KEY = re.compile(r"[a-z0-9_/:-]+")
_WORDED = {"description", "effect", "gifts", "name", "note", "promised_to", "text", "uses", "words"}


def _parts(value: Any) -> Collection[Any]:
    if isinstance(value, Struct):
        return asdict(value).values()
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list | tuple | set | frozenset) else ()


def strings(value: Any) -> set[str]:
    """Every string inside a value, apart from the game's own terms."""
    if type(value) is str:
        return {value} if value else set()
    return set().union(*map(strings, _parts(value)))


def filed_under(value: Any, seats: Collection[str]) -> Iterator[Any]:
    """Whatever a state keeps by these seats' keys."""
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

    def of(self, value: T, field: str = "") -> T:
        redacted: T = self._of(value, field)
        return redacted

    def _of(self, value: Any, field: str) -> Any:
        match value:
            case Text(text):
                unclaimed = self.spared is not None and text and text not in self.spared
                return Text(GONE) if unclaimed or text in self.words else value
            case Fact("mention-user", values) if values.get("id") == str(self.user_id):
                return fact("seat-unknown")
            case Fact(kind, values):
                return Fact(kind, {name: self._of(inner, "") for name, inner in values.items()})
            case Struct():
                return replace(value, **{k: self._of(v, k) for k, v in asdict(value).items()})
            case dict():
                return {self._of(k, field): self._of(v, str(k)) for k, v in value.items()}
            case list() | tuple() | set() | frozenset():
                return type(value)(self._of(inner, field) for inner in value)
            case str() if type(value) is str and value in self.words:
                return GONE if field in _WORDED or not _KEY.fullmatch(value) else value
        return value
