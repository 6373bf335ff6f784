"""JSON: writing an export, and reading one that an editor or a script may have touched."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

from bot.i18n.terms import read_term
from bot.imports.cells import MOST_ROWS, is_blank, shown, whole
from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Fact, Term, fact
from rules.core.text import fold

T = TypeVar("T", bound=Term)
V = TypeVar("V")

FORMAT = "temeraire-bot character"
VERSION = 1
MOST_DEPTH = 32
MOST_VALUES = 200_000

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def export(sheet: Character) -> bytes:
    document = {"format": FORMAT, "version": VERSION, "character": sheet}
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def parse(text: str) -> list[Any]:
    """The values in a file: one, several one after another, or the items of a list."""
    if text.count(",") > MOST_VALUES:
        raise IllegalError("error-import-values", limit=MOST_VALUES)
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_int=str, parse_constant=str, strict=False
    )
    values: list[Any] = []
    gap = re.compile(r"\s*")
    end = len(text) - len(text.lstrip())
    try:
        while end < len(text) and len(values) <= MOST_ROWS:
            value, end = decoder.raw_decode(text, end)
            values += value if isinstance(value, list) else [value]
            end = skipped.end() if (skipped := gap.match(text, end)) else end
    except json.JSONDecodeError as error:
        raise MalformedError("error-import-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise IllegalError("error-import-depth", limit=MOST_DEPTH) from None
    level = values
    for _ in range(MOST_DEPTH):
        nested = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [child for children in nested for child in children]
    if level:
        raise IllegalError("error-import-depth", limit=MOST_DEPTH)
    return values


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise AmbiguousError("error-import-twice", what=shown(key))
    return found


class Record:
    """A JSON object whose keys match in any case. `done` refuses any that nobody asked for."""

    def __init__(self, value: Any, name: str) -> None:
        if not isinstance(value, dict):
            raise MalformedError("error-import-shape", what=shown(name), wanted="object")
        self._left = _object([(_key(key), inner) for key, inner in value.items()])

    def has(self, key: str) -> bool:
        return _key(key) in self._left

    def take(self, key: str) -> Any:
        return self._left.pop(_key(key), None)

    def text(self, key: str) -> str:
        return as_text(self.take(key), key)

    def number(self, key: str, what: Fact, default: int) -> int:
        """Its range is the rules' to check."""
        text = self.text(key)
        return default if is_blank(text) else whole(text, what, -(10**9), 10**9)

    def flag(self, key: str) -> bool | None:
        text = self.text(key)
        if not is_blank(text) and fold(text) not in _FLAGS:
            raise MalformedError("error-import-shape", what=shown(key), wanted="flag")
        return _FLAGS.get(fold(text))

    def term(self, key: str, family: type[T], default: T | None = None) -> T:
        text = shown(self.text(key)).text
        return read_term(family, text) if text or default is None else default

    def items(self, key: str) -> list[Any]:
        value = self.take(key) or []
        # PowerShell and others write a list of one as the item alone.
        return value if isinstance(value, list) else [value]

    def by_term(
        self, key: str, family: type[T], read: Callable[["Record", str, T], V]
    ) -> dict[T, V]:
        inner, found = Record(self.take(key) or {}, key), {}
        for name in list(inner._left):
            term = read_term(family, shown(name).text)
            if term in found:
                raise AmbiguousError("error-import-twice", what=term)
            found[term] = read(inner, name, term)
        return found

    def done(self) -> None:
        for key in self._left:
            raise MalformedError("error-import-field", what=shown(key))


def as_text(value: Any, name: str) -> str:
    if isinstance(value, dict | list):
        raise MalformedError("error-import-shape", what=shown(name), wanted="value")
    return "" if value is None else str(value)


def unwrapped(value: Any) -> Iterator[Any]:
    """The sheets inside an export. Anything else is passed on as it is."""
    record = Record(value, "character")
    if not (record.has("character") or record.has("characters")):
        yield value
        return
    if record.number("version", fact("import-version"), VERSION) > VERSION:
        raise IllegalError("error-import-newer")
    record.take("format")
    sheets = [*record.items("character"), *record.items("characters")]
    record.done()
    yield from sheets


def _key(text: str) -> str:
    return re.sub("[ _-]", "", fold(text[:100]))
