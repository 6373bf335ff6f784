"""What the rules have to say, as data. A catalog turns a fact into a sentence.

Facts are stored in logs, so a kind and its value names are permanent once released.
"""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

# Deleting a person's data has to blank what they typed and leave the rules' own strings alone, and
# the two can be equal: a player may well type "stress". So every string in a sheet or a play's
# state is declared as `Words` or as `Key`, and a test fails on a bare `str`. Both are ordinary
# strings at run time and in storage.
Words = Annotated[str, "words"]
"""Something that a person typed, or a copy of it."""
Key = Annotated[str, "key"]
"""A string that the program chose: a seat, an id, a topic or the key of an entry."""


class Term(StrEnum):
    """A word of the game. Its catalog key is `family-value`."""

    __family__: ClassVar[str]

    @cached_property
    def fact(self) -> Fact:
        return Fact(f"{self.__family__}-{self.value}")


class Who(Struct, frozen=True, tag="who"):
    """A seat, shown as its character's current name."""

    seat: Key


class Text(Struct, frozen=True, tag="text"):
    """Words that a person typed."""

    text: Words


class Many(Struct, frozen=True, tag="many", omit_defaults=True):
    items: tuple[Who | Text | Fact | Many, ...]
    join: Literal["list", "space", "dots", "lines"] = "list"


class Fact(Struct, frozen=True, tag="fact", omit_defaults=True):
    kind: Key
    values: dict[Key, int | Key | Who | Text | Fact | Many] = {}


Item = Who | Text | Fact | Many

Value = int | str | Item


def fact(kind: str, /, **values: Value | Term | bool) -> Fact:
    """Build a fact. A bool becomes "yes" or "no", for a catalog to select on."""
    # Every card builds hundreds of these, so the values are converted in place.
    for name, value in values.items():
        if isinstance(value, bool):
            values[name] = "yes" if value else "no"
        elif isinstance(value, Term):
            values[name] = value.fact
    return Fact(kind, values)


def many(
    items: Iterable[Item | None], join: Literal["list", "space", "dots", "lines"] = "list"
) -> Many:
    return Many(tuple(item for item in items if item is not None), join)


def lines(*items: Item | None) -> Many:
    return many(items, "lines")
