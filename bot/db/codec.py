"""Stored documents: `[format, value]` as JSON.

Fields at their default may be left out, so a released default is as permanent as a name.
"""

from collections.abc import Hashable
from functools import cache
from typing import TypeVar, cast

from msgspec import json

T = TypeVar("T")

FORMAT = 1


def dump(value: object) -> str:
    return json.encode((FORMAT, value)).decode()


def load(document: str, shape: type[T]) -> T:
    version, value = _decoder(cast(Hashable, shape)).decode(document)
    if version != FORMAT:
        raise ValueError(f"a stored document has format {version}, and this bot reads {FORMAT}")
    return cast(T, value)


@cache
def _decoder(shape: Hashable) -> json.Decoder[tuple[int, object]]:
    return json.Decoder(tuple[int, shape])  # type: ignore[valid-type]
