"""JSON: writing an export, and finding the sheets in a file that a script may have touched."""

import json
import re
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import msgspec

from bot.imports.readers.cells import MOST_ROWS, is_blank, shown, whole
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


class _Owned(msgspec.Struct):
    sheet: msgspec.Raw
    id: str = ""


class _Portrait(msgspec.Struct):
    character: str
    webp_base64: bytes


class _PersonalData(msgspec.Struct):
    """What `/privacy export` writes. Its plays are skipped unread, however many they are."""

    user: str
    exported_at: str
    characters: list[_Owned]
    portraits: tuple[_Portrait, ...] = ()


class Personal(NamedTuple):
    sheets: str
    """A JSON list."""
    portraits: list[bytes]
    """One for each sheet, and empty for a sheet that has none."""


def export(sheet: Character, portrait: bytes | None = None) -> bytes:
    document = {"format": FORMAT, "version": VERSION, "character": sheet}
    if portrait:
        document[PORTRAIT_KEY] = portrait
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def personal_data(text: str) -> Personal | None:
    """Return the characters in someone's personal data, if that is what the text is."""
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        if '"exported_at"' in text[:1000] and text.count('"sheet"') <= MOST_VALUES:
            data = msgspec.json.decode(text, type=_PersonalData)
            pictures = {one.character: one.webp_base64 for one in data.portraits}
            sheets = msgspec.json.encode([one.sheet for one in data.characters]).decode()
            return Personal(sheets, [pictures.get(one.id, b"") for one in data.characters])
    return None


def parse(text: str) -> list[Json]:
    """Return the sheets in a file: one, or the items of a list."""
    if text.count(",") + text.count("[") > MOST_VALUES:
        raise IllegalError("error-import-values", limit=MOST_VALUES)
    decoder = json.JSONDecoder(
        object_pairs_hook=_object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    try:
        value = decoder.decode(text)
    except json.JSONDecodeError as error:
        raise MalformedError("error-import-json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise IllegalError("error-import-depth", limit=MOST_DEPTH) from None
    _require_shallow(value)
    sheets = [sheet for one in as_list(value)[: MOST_ROWS + 1] for sheet in _unwrapped(one)]
    if len(sheets) > MOST_ROWS:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    return sheets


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


def _unwrapped(value: Json) -> list[Json]:
    """Return the sheets inside an export. Anything else is passed on as it is."""
    record = keyed(value, "character")
    inner = [*as_list(record.get("character")), *as_list(record.get("characters"))]
    version = as_text(record.get("version"), "version") if inner else ""
    if not is_blank(version) and whole(version, fact("import-version")) > VERSION:
        raise IllegalError("error-import-newer")
    return inner or [value]


def key_of(text: str) -> str:
    return re.sub("[\x00- _-]", "", text.lower() if text.isascii() else fold(text[:100]))[:100]


def as_object(value: Json, name: str) -> dict[str, Json]:
    if not isinstance(value, dict):
        raise MalformedError("error-import-shape", what=shown(name), wanted="object")
    return value


def keyed(value: Json, name: str) -> dict[str, Json]:
    """Return an object whose keys match in any case."""
    return _object([(key_of(key[:100]), inner) for key, inner in as_object(value, name).items()])


def as_text(value: Json, name: str) -> str:
    if isinstance(value, dict | list):
        raise MalformedError("error-import-shape", what=shown(name), wanted="value")
    return "" if value is None else str(value)


def as_list(value: Json) -> list[Json]:
    # PowerShell and others write a list of one as the item alone.
    return value if isinstance(value, list) else [value] if value else []
