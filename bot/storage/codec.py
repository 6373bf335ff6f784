"""Stored documents: `[format, value]` as JSON.

Fields at their default may be left out, so a released default is as permanent as a name.
"""

from functools import cache
from types import UnionType
from typing import Any, TypeVar

from msgspec import json

from rules.l5r.sheet import Sheet as L5RSheet
from rules.temeraire.sheet import Sheet

T = TypeVar("T")

FORMAT = 1

AnySheet = Sheet | L5RSheet
"""The union of every game's sheet."""


def dump(value: object) -> str:
    return json.encode((FORMAT, value)).decode()


def load(document: str, shape: type[T] | UnionType) -> T:
    version, value = _decoder(shape).decode(document)  # type: ignore[arg-type]
    if version != FORMAT:
        raise ValueError(f"a stored document has format {version}, and this bot reads {FORMAT}")
    return value  # type: ignore[no-any-return]


@cache
def _decoder(shape: Any) -> json.Decoder[Any]:
    return json.Decoder(tuple[int, shape])
