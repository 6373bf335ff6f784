"""Reads a sheet from JSON by the types of its fields, so that a new field needs nothing here."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Generic, cast

from msgspec import inspect
from msgspec.structs import asdict, replace

from bot.i18n.terms import read_term
from bot.imports.cells import Reading, flag, is_blank, shown, whole
from bot.imports.documents import Json, as_list, as_text, key_of, keyed
from bot.imports.importer import Importer
from rules.core import limits
from rules.core.details import read_name, with_details, with_gm_notes
from rules.core.errors import AmbiguousError, IllegalError, MalformedError, RefusalError
from rules.core.facts import Term, Text, fact, many
from rules.core.step import C
from rules.core.text import tidy

_type_of = cache(inspect.type_info)


def sheet_of(value: Json, importer: Importer[C], reading: Reading) -> C:
    record = keyed(value, "character")
    name = read_name(as_text(record.get("name"), "name"))
    record.pop("game", None)
    reader = _Reader(importer, reading, Text(name))
    shape = cast(inspect.StructType, _type_of(importer.sheet))
    fields = reader.fields(record, shape, forgiving=True)
    blank = importer.sheet(name=name, npc=bool(fields.pop("npc", False)) or reading.npcs)
    defaults = asdict(blank)
    try:
        return reader.checked(_with(blank, fields))
    except RefusalError:
        # Something in it breaks a rule, so each piece is tried on its own.
        kept: dict[str, object] = {}
    for key, piece in _pieces(fields):
        entry = piece[0] if isinstance(piece, tuple) else None
        wording = getattr(entry, "text", None) or getattr(entry, "name", None)
        with reading.forgiving(many((Text(name), shown(wording) if wording else None), "dots")):
            if isinstance(piece, tuple):
                reader.checked(_with(blank, {key: piece}))
                kept[key] = (*cast(tuple[object, ...], kept.get(key, defaults[key])), *piece)
            else:
                blank = reader.checked(_with(blank, {key: piece}))
    return reader.checked(_with(blank, kept))


def _with(sheet: C, fields: dict[str, object]) -> C:
    """A table, such as the attributes, keeps the entries that the file leaves out."""
    held = asdict(sheet)
    return replace(
        sheet, **{k: held[k] | v if isinstance(v, dict) else v for k, v in fields.items()}
    )


def _pieces(fields: dict[str, object]) -> Iterator[tuple[str, object]]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from ((key, {inner: held}) for inner, held in value.items())
        elif isinstance(value, tuple):
            yield from ((key, (entry,)) for entry in value)
        else:
            yield key, value


@dataclass(frozen=True)
class _Reader(Generic[C]):
    importer: Importer[C]
    reading: Reading
    place: Text

    def checked(self, sheet: C) -> C:
        details = sheet.name, sheet.pronouns, sheet.portrait, sheet.notes
        return self.importer.checked(with_gm_notes(with_details(sheet, *details), sheet.gm_notes))

    def fields(
        self, record: dict[str, Json], shape: inspect.StructType, *, forgiving: bool = False
    ) -> dict[str, object]:
        """An odd field of a sheet is left out. An odd field of an entry leaves out the entry."""
        found: dict[str, object] = {}
        for field in shape.fields:
            value = record.pop(key_of(field.encode_name), None)
            text = isinstance(field.type, inspect.StrType)
            if (
                not field.required
                and not text
                and (value is None or (isinstance(value, str) and is_blank(value)))
            ):
                continue
            if not forgiving:
                found[field.name] = self.value(value, field.type, field.name)
                continue
            with self.reading.forgiving(self.place):
                found[field.name] = self.value(value, field.type, field.name)
        for key in record:
            self.reading.fault(self.place, fact("error-import-field", what=shown(key)))
        return found

    def value(self, value: Json, shape: inspect.Type, name: str) -> object:
        match shape:
            case inspect.StructType():
                fields = self.fields(keyed(value or {}, name), shape)
                return shape.cls(**fields)
            case inspect.DictType():
                return self._table(value, shape, name)
            case inspect.VarTupleType():
                return tuple(self._entries(as_list(value), shape.item_type, name))
            case inspect.UnionType():
                return self._either(value, shape, name)
            case inspect.EnumType():
                return self._term(shown(as_text(value, name)).text.rstrip("."), shape.cls)
            case inspect.BoolType():
                return flag(as_text(value, name), shown(name))
            case inspect.IntType():
                return whole(as_text(value, name), fact("import-field", name=shown(name)))
        text = self.reading.shortened(as_text(value, name), self.place, shown(name))
        return tidy(text, fact("import-entry"), limits.TEXT, required=False, lines=True)

    def _term(self, text: str, family: type[Enum]) -> object:
        if family in self.importer.readers:
            return self.importer.readers[family](text)
        return read_term(cast(type[Term], family), text)

    def _either(self, value: Json, shape: inspect.UnionType, name: str) -> object:
        *others, last = (one for one in shape.types if not isinstance(one, inspect.NoneType))
        for one in others:
            try:
                return self.value(value, one, name)
            except RefusalError:
                continue
        return self.value(value, last, name)

    def _entries(self, values: list[Json], shape: inspect.Type, name: str) -> Iterator[object]:
        if len(values) > limits.ENTRIES:
            raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
        for value in values:
            with self.reading.forgiving(self.place):
                yield self.value(value, shape, name)

    def _table(self, value: Json, shape: inspect.DictType, name: str) -> dict[object, object]:
        if not isinstance(value, dict):
            raise MalformedError("error-import-shape", what=shown(name), wanted="object")
        found: dict[object, object] = {}
        for key, inner in value.items():
            with self.reading.forgiving(self.place):
                term = self.value(key, shape.key_type, name)
                if term in found:
                    raise AmbiguousError("error-import-twice", what=shown(key))
                if isinstance(inner, dict | list) or not is_blank(as_text(inner, key)):
                    found[term] = self.value(inner, shape.value_type, key)
        return found
