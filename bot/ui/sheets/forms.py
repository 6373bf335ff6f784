"""An editor's forms. One changes only the lines that were edited in it."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from rules.core import limits
from rules.core.character import Character
from rules.core.decisions import Field, Option
from rules.core.details import with_details
from rules.core.facts import Fact, Item, Text, fact
from rules.core.step import C

Values = Mapping[str, str]

_STAMP = 8


@dataclass(frozen=True, slots=True)
class SheetForm(Generic[C]):
    """Both functions also take the key of the list entry that is meant, if any."""

    title: Fact
    fields: Callable[[C, str], Sequence[Field]]
    apply: Callable[[C, str, Values], C]

    def submit(self, sheet: C, key: str, typed: Values, seen: str) -> C:
        return self.apply(sheet, key, as_edited(self.fields(sheet, key), typed, seen))


def as_edited(fields: Iterable[Field], typed: Values, seen: str) -> dict[str, str]:
    """A line left as it was shown takes its field's value now, which may be newer."""
    values = {}
    for place, field in enumerate(fields):
        text = typed.get(field.key, "")
        if _stamp(text) == seen[place * _STAMP : (place + 1) * _STAMP]:
            text = _shown(field)
        values[field.key] = field.read(text) if field.options or field.range else text
    return values


def stamps(fields: Iterable[Field]) -> str:
    """What a form showed, short enough to ride in its custom id."""
    return "".join(_stamp(_shown(field)) for field in fields)


def choice(key: str, label: Fact, options: Mapping[str, Item], chosen: str) -> Field:
    offered = tuple(Option(k, text, selected=k == chosen) for k, text in options.items())
    return Field(key, label, options=offered)


def count(key: str, label: Fact, low: int, high: int, value: int) -> Field:
    """A small number is quicker to pick than to type on a phone."""
    return choice(key, label, {str(n): Text(str(n)) for n in range(low, high + 1)}, str(value))


def _shown(field: Field) -> str:
    return next((option.key for option in field.options if option.selected), field.default)


def _stamp(text: str) -> str:
    plain = "\n".join(text.strip().splitlines()).encode(errors="replace")
    return hashlib.blake2s(plain, digest_size=_STAMP // 2).hexdigest()


def _details(sheet: Character, _key: str) -> list[Field]:
    short = limits.NAME
    return [
        Field("name", fact("sheet-field-name"), limit=short, default=sheet.name),
        Field("pronouns", fact("sheet-field-pronouns"), False, limit=short, default=sheet.pronouns),
        Field("portrait", fact("sheet-field-portrait"), False, default=sheet.portrait),
        Field("notes", fact("sheet-notes"), False, default=sheet.notes),
    ]


DETAILS: SheetForm[Any] = SheetForm(
    fact("sheet-details"), _details, lambda sheet, _, values: with_details(sheet, **values)
)
