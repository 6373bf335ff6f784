"""The forms of a sheet: a new character's, its editor's, and an NPC's notes for GMs."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from msgspec.structs import replace

from bot.characters import service
from bot.characters.service import Id, Stored
from bot.chat.card import Button, Form, Line
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.i18n.terms import T, scores, spellings
from rules.core import limits
from rules.core.character import C, Character, with_details, with_gm_notes
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Item, Text, fact
from rules.core.fields import Fields, NumberField, TextField
from rules.core.text import fold

Values = Mapping[str, str]
_MOST_PICKED = 10
"""A number that can be larger than this is typed, not picked."""
_NUMBER_OR_NAME = re.compile(r"(?<!\d)-\d+|\d+|[^\s\d,;/:=、・-]+")


@dataclass(frozen=True, slots=True)
class FirstForm(Generic[C]):
    lines: Sequence[Line]
    """The form has four of these at most, because its first line asks for the name."""
    read: Callable[[str, Mapping[str, str]], C]
    """Makes the sheet, given the name and the other lines' values."""
    then: str = ""
    """The name of the editor's form that a new sheet leads on to, if any."""


def read_numbers(family: type[T], text: str, example: str) -> dict[T, int]:
    """Read a number for every term: all in order, or each after its name."""
    found = scores(_NUMBER_OR_NAME.findall(fold(text)), list(family), spellings(family).get)
    if found is None or len(found) < len(family):
        count = len(family)
        raise MalformedError("error-first-numbers", text=Text(text), count=count, example=example)
    return found


@dataclass(frozen=True, slots=True)
class SheetForm(Generic[C]):
    """One form of a sheet's editor.

    Both functions also take the key of the list entry meant, if any.
    """

    title: Fact
    fields: Callable[[C, str], Sequence[Field]]
    apply: Callable[[C, str, Values], C]

    def submit(self, sheet: C, key: str, edited: Values) -> C:
        values = {}
        for field in self.fields(sheet, key):
            # The sheet's own rules tidy its texts, because some of them keep their lines.
            text = edited.get(field.key, field.prefilled)
            values[field.key] = field.read(text) if field.options or field.range else text
        return self.apply(sheet, key, values)


def choice(key: str, label: Fact, options: Mapping[str, Item], chosen: str) -> Field:
    offered = tuple(Option(k, text, selected=k == chosen) for k, text in options.items())
    return Field(key, label, options=offered)


def count(key: str, label: Fact, low: int, high: int, value: int) -> Field:
    """Return a menu of the numbers in a range.

    A small number is quicker to pick than to type on a phone.
    """
    return choice(key, label, {str(n): Text(str(n)) for n in range(low, high + 1)}, str(value))


def _details(sheet: Character, _key: str) -> list[Field]:
    short = limits.NAME
    return [
        Field("name", fact("sheet-field-name"), limit=short, default=sheet.name),
        Field("pronouns", fact("sheet-field-pronouns"), False, limit=short, default=sheet.pronouns),
        Field("portrait", fact("sheet-field-portrait"), False, default=sheet.portrait),
        Field("notes", fact("sheet-notes"), False, default=sheet.notes),
        Field("pitch", fact("sheet-field-pitch"), False, limit=limits.PITCH, default=sheet.pitch),
    ]


def _set_details(sheet: C, _key: str, values: Values) -> C:
    details = {key: text for key, text in values.items() if key != "pitch"}
    return with_details(replace(sheet, pitch=values["pitch"]), **details)


DETAILS: SheetForm[Any] = SheetForm(fact("sheet-details"), _details, _set_details)


def form_line(field: NumberField[C] | TextField, sheet: C) -> Field:
    if isinstance(field, TextField):
        return Field(field.key, field.prompt, False, limit=field.limit, default=field.get(sheet))
    (low, high), value = field.bounds(sheet), field.get(sheet)
    if high <= _MOST_PICKED:
        return count(field.key, field.label, low, high, value)
    return Field(field.key, field.label, range=(low, high), default=str(value))


def form_of(title: Fact, fields: Fields[C]) -> SheetForm[C]:
    return SheetForm(
        title,
        lambda sheet, _: [form_line(field, sheet) for field in fields],
        lambda sheet, _, values: fields.put(sheet, values),
    )


def gm_notes_button(stored: Stored[C]) -> Button | None:
    label = fact("gm-notes-button")
    return Button(open_gm_notes.id(stored.entry.id), label) if stored.sheet.npc else None


async def _npc_of_gm(reply: Reply, press: Press) -> Stored[Character]:
    id_ = Id(press.arguments[0])
    stored = await service.find(reply.app, reply.actor, Character, id_, "change")
    if not service.reads_gm_notes(reply.actor, stored.entry):
        raise IllegalError("error-gm-only")
    return stored


@route("gm-notes", "form")
async def open_gm_notes(reply: Reply, press: Press) -> None:
    stored = await _npc_of_gm(reply, press)
    field = Field("notes", fact("gm-notes"), False, default=stored.sheet.gm_notes)
    await reply.form(Form(save_gm_notes.id(stored.entry.id), Text(stored.sheet.name), [field]))


@route("gm-notes-save", "private")
async def save_gm_notes(reply: Reply, press: Press) -> None:
    def edit(sheet: Character) -> Character:
        return with_gm_notes(sheet, press.edited.get("notes", sheet.gm_notes))

    id_ = Id((await _npc_of_gm(reply, press)).entry.id)
    changed = await service.change(reply.app, reply.actor, Character, id_, edit)
    await reply.private(fact("gm-notes-saved", name=Text(changed.sheet.name)))
