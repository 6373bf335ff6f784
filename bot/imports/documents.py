"""JSON: writing an export, and finding the sheets in a file that a script may have touched."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

import msgspec

from bot.imports.cells import MOST_ROWS, is_blank, shown, whole
from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import fact
from rules.core.text import fold

Json: TypeAlias = "dict[str, Json] | list[Json] | str | float | bool | None"

FORMAT = "temeraire-bot character"
VERSION = 1
MOST_DEPTH = 32
MOST_VALUES = 200_000

PORTRAIT_KEY = "portrait_base64"
PORTRAIT = re.compile(rf'"{PORTRAIT_KEY}"\s*+:\s*+"([!#-~]*+)"')

_GAP = re.compile(r"\s*")


class _Owned(msgspec.Struct):
    sheet: msgspec.Raw


class _PersonalData(msgspec.Struct):
    """What `/privacy export` writes. Its plays are skipped unread, however many they are."""

    user: str
    exported_at: str
    characters: list[_Owned]


def export(sheet: Character, portrait: bytes | None = None) -> bytes:
    document = {"format": FORMAT, "version": VERSION, "character": sheet}
    if portrait:
        document[PORTRAIT_KEY] = portrait
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def personal_sheets(text: str) -> str | None:
    """The sheets in someone's personal data, as JSON."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        if '"exported_at"' in text[:1000] and text.count('"sheet"') <= MOST_VALUES:
            owned = msgspec.json.decode(text, type=_PersonalData).characters
            return msgspec.json.encode([one.sheet for one in owned]).decode()
    return None


def parse(text: str) -> list[Json]:
    """The sheets in a file: one, several one after another, or the items of a list."""
    if text.count(",") + text.count("[") > MOST_VALUES:
        raise IllegalError("error-import-values", limit=MOST_VALUES)
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    values: list[Json] = []
    end = 0
    try:
        while (gap := _GAP.match(text, end)) and gap.end() < len(text):
            value, end = decoder.raw_decode(text, gap.end())
            if value == []:
                raise MalformedError("error-import-nothing")
            _require_shallow(value)
            for one in value if isinstance(value, list) else [value]:
                values += _unwrapped(one)
                if len(values) > MOST_ROWS:
                    raise IllegalError("error-import-rows", limit=MOST_ROWS)
    except json.JSONDecodeError as error:
        raise MalformedError("error-import-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise IllegalError("error-import-depth", limit=MOST_DEPTH) from None
    return values


def _require_shallow(value: Json) -> None:
    level = [value]
    for _ in range(MOST_DEPTH):
        nested = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [child for children in nested for child in children]
    if level:
        raise IllegalError("error-import-depth", limit=MOST_DEPTH)


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise AmbiguousError("error-import-twice", what=shown(key))
    return found


def _unwrapped(value: Json) -> Iterator[Json]:
    """The sheets inside an export. Anything else is passed on as it is."""
    record = keyed(value, "character")
    if not (inner := [*as_list(record.get("character")), *as_list(record.get("characters"))]):
        yield value
        return
    version = as_text(record.get("version"), "version")
    if not is_blank(version) and whole(version, fact("import-version")) > VERSION:
        raise IllegalError("error-import-newer")
    yield from inner


def key_of(text: str) -> str:
    return re.sub("[\x00- _-]", "", text.lower() if text.isascii() else fold(text[:100]))[:100]


def keyed(value: Json, name: str) -> dict[str, Json]:
    """An object whose keys match in any case."""
    if not isinstance(value, dict):
        raise MalformedError("error-import-shape", what=shown(name), wanted="object")
    return _object([(key_of(key[:100]), inner) for key, inner in value.items()])


def as_text(value: Json, name: str) -> str:
    if isinstance(value, dict | list):
        raise MalformedError("error-import-shape", what=shown(name), wanted="value")
    return "" if value is None else str(value)


def as_list(value: Json) -> list[Json]:
    # PowerShell and others write a list of one as the item alone.
    return value if isinstance(value, list) else [value] if value else []
