"""A sheet's plain fields: its numbers and its lines of text.

Each game lists its own once. Its forms, card, history and importers all read that list.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, cast

from msgspec.structs import replace

from rules.core import limits
from rules.core.character import C
from rules.core.facts import Fact, Item, Term, Text, Value
from rules.core.text import tidy, within


@dataclass(frozen=True, kw_only=True)
class NumberField(Generic[C]):
    key: str
    group: str
    """The group's name. The fields of a group share a form, and a place on the card."""
    heading: Term
    """What an imported file calls the field."""
    label: Fact
    bounds: Callable[[C], tuple[int, int]]
    get: Callable[[C], int]
    put: Callable[[C, int], C]
    """Returns the sheet with a new number, and refuses one that is out of bounds."""


@dataclass(frozen=True)
class TextField:
    key: str
    """The attribute of the sheet that holds the text."""
    group: str
    heading: Term
    label: Fact
    prompt: Fact
    """The field's label in a form."""
    limit: int

    @property
    def prose(self) -> bool:
        return self.limit > limits.NAME

    def get(self, sheet: object) -> str:
        return cast(str, getattr(sheet, self.key))

    def put(self, sheet: C, typed: str) -> C:
        return replace(sheet, **{self.key: tidy(typed, self.label, self.limit, required=False)})


def text(
    key: str,
    group: str,
    limit: int = limits.NAME,
    *,
    label: Fact | None = None,
    prompt: Fact | None = None,
) -> TextField:
    """Describe the text in the sheet's attribute `key`, which `import-part-<key>` names."""
    heading = _heading(key)
    label = label or heading.fact
    return TextField(key, group, heading, label, prompt or label, limit)


def number(
    attribute: str,
    group: str,
    low: int,
    high: int,
    *,
    entry: Term | None = None,
    heading: Term | None = None,
    label: Fact | None = None,
) -> NumberField[C]:
    """Describe the number in one of the sheet's attributes, or under one `entry` of it."""
    named = heading or entry or _heading(attribute)
    shown = label or named.fact

    def get(sheet: C) -> int:
        held = getattr(sheet, attribute)
        return cast(int, held[entry] if entry else held)

    def put(sheet: C, value: int) -> C:
        within(value, shown, low, high)
        held = getattr(sheet, attribute) | {entry: value} if entry else value
        return replace(sheet, **{attribute: held})

    return NumberField(
        key=entry.value if entry else attribute,
        group=group,
        heading=named,
        label=shown,
        bounds=lambda sheet: (low, high),
        get=get,
        put=put,
    )


def _heading(key: str) -> Term:
    """Return a term of its own for a field, since importers know their headings as terms."""

    class Heading(Term):
        __family__ = "import-part"
        FIELD = key.replace("_", "-")

    return Heading.FIELD


class Fields(Generic[C]):
    """Some of a game's plain fields, in the order that they are shown."""

    def __init__(self, *fields: NumberField[C] | TextField) -> None:
        self._fields = fields

    def __iter__(self) -> Iterator[NumberField[C] | TextField]:
        return iter(self._fields)

    def of(self, *groups: str) -> "Fields[C]":
        return Fields(*(field for field in self if field.group in groups))

    @property
    def numbers(self) -> list[NumberField[C]]:
        return [field for field in self if isinstance(field, NumberField)]

    @property
    def texts(self) -> list[TextField]:
        return [field for field in self if isinstance(field, TextField)]

    @property
    def headings(self) -> list[Term]:
        return [field.heading for field in self]

    def put(self, sheet: C, values: Mapping[str, str]) -> C:
        """Return the sheet with a form's values, by key. A field with no value stays as it is."""
        for field in self:
            if field.key not in values:
                continue
            if isinstance(field, TextField):
                sheet = field.put(sheet, values[field.key])
            else:
                sheet = field.put(sheet, int(values[field.key]))
        return sheet

    def checked(self, sheet: C) -> C:
        """Hold a sheet that was read from a file to the limits of the forms."""
        return self.put(sheet, {field.key: str(field.get(sheet)) for field in self})

    def shown(self, sheet: C) -> Iterator[tuple[Item, Value]]:
        """Yield each label with its value, leaving out text that is empty."""
        for field in self:
            if isinstance(field, NumberField):
                yield field.label, field.get(sheet)
            elif field.get(sheet):
                yield field.label, Text(field.get(sheet))

    def readings(self, sheet: C) -> Iterator[tuple[Item, Value]]:
        """Yield what the history tells, which is never prose."""
        short = (field for field in self if isinstance(field, NumberField) or not field.prose)
        return Fields(*short).shown(sheet)
