"""Reads a sheet from JSON by the types of its fields, so that a new field needs nothing here."""

from contextlib import suppress
from functools import cache
from typing import Any, cast

from msgspec import inspect
from msgspec.structs import asdict, replace

from bot.i18n.terms import read_term
from bot.imports.readers.cells import Reading, flag, is_blank, shown, whole
from bot.imports.readers.documents import Json, as_list, as_object, as_text, key_of, keyed
from bot.imports.readers.importer import Importer
from rules.core import limits
from rules.core.character import C, read_name, with_details, with_gm_notes
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Text, fact, many
from rules.core.text import tidy

_type_of = cache(inspect.type_info)


def sheet_of(value: Json, importer: Importer[C], reading: Reading, old: C | None = None) -> C:
    """Read a sheet. With `old`, whatever the JSON leaves out or empty is as it is there."""
    said = keyed(value, "character")
    said.pop("game", None)
    name = read_name(as_text(said.pop("name", None), "name"))

    def read(value: Json, shape: inspect.Type, key: str) -> Any:
        match shape:
            case inspect.StructType(fields=fields):
                given = keyed(value or {}, key)
                held = [(field, given.pop(key_of(field.name), None)) for field in fields]
                leave_out(given)
                held = [(f, v) for f, v in held if f.required or not _is_empty(v, f.type)]
                return shape.cls(**{f.name: read(v, f.type, f.name) for f, v in held})
            case inspect.DictType():
                ((term, inner),) = as_object(value, key).items()
                return {read(term, shape.key_type, key): read(inner, shape.value_type, term)}
            case inspect.VarTupleType():
                return tuple(read(entry, shape.item_type, key) for entry in _entries(value))
            case inspect.UnionType():
                *others, last = (t for t in shape.types if not isinstance(t, inspect.NoneType))
                for other in others:
                    with suppress(RefusalError):
                        return read(value, other, key)
                return read(value, last, key)
            case inspect.EnumType():
                word, own = shown(as_text(value, key)).text, importer.readers.get(shape.cls)
                return own(word) if own else read_term(cast(Any, shape.cls), word.rstrip("."))
            case inspect.BoolType():
                return flag(as_text(value, key), shown(key))
            case inspect.IntType():
                return whole(as_text(value, key), fact("import-field", name=shown(key)))
        text = reading.shortened(as_text(value, key), Text(name), shown(key))
        return tidy(text, fact("import-entry"), limits.TEXT, required=False, lines=True)

    def leave_out(unknown: dict[str, Json]) -> None:
        for key in unknown:
            reading.fault(Text(name), fact("error-import-field", what=shown(key)))

    pieces: list[tuple[str, Any]] = []
    for field in cast(inspect.StructType, _type_of(importer.sheet)).fields:
        with reading.forgiving(Text(name)):
            for piece in _pieces(said.pop(key_of(field.name), None), field.type, field.name):
                with reading.forgiving(Text(name)):
                    pieces.append((field.name, read(piece, field.type, field.name)))
    leave_out(said)
    blank = importer.sheet(name=name, npc=reading.npcs or ("npc", True) in pieces)
    pieces = [(key, piece) for key, piece in pieces if key != "npc" and piece != ""]
    if old:
        # A table that starts empty, such as the skills, is a list: the file's replaces the sheet's.
        fresh = asdict(blank)
        blank = replace(old, **{key: fresh[key] for key, _ in pieces if fresh[key] in ((), {})})
    return _assembled(blank, pieces, importer, reading)


def _is_empty(value: Json, shape: inspect.Type) -> bool:
    """Say whether a value says nothing. A text may well be "none", and "n/a" is no number."""
    if isinstance(shape, inspect.IntType):
        return value in (None, "")
    worded = isinstance(shape, inspect.StrType)
    return value is None or (isinstance(value, str) and is_blank(value) and not worded)


def _entries(value: Json) -> list[Json]:
    if len(entries := as_list(value)) > limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return entries


def _pieces(value: Json, shape: inspect.Type, key: str) -> list[Json]:
    """Split a field into what can be left out alone: each entry of a list or of a table."""
    if _is_empty(value, shape):
        return []
    if isinstance(shape, inspect.DictType):
        # This refuses a table that has one key in two spellings.
        keyed(value, key)
        entries = as_object(value, key).items()
        return [{term: held} for term, held in entries if not _is_empty(held, shape.value_type)]
    return (
        [[one] for one in _entries(value)] if isinstance(shape, inspect.VarTupleType) else [value]
    )


def _assembled(
    blank: C, pieces: list[tuple[str, Any]], importer: Importer[C], reading: Reading
) -> C:
    """Return a sheet with all the pieces that keep to the editor's rules, and name the others."""

    def checked(sheet: C, *added: tuple[str, Any]) -> C:
        held = asdict(sheet)
        for key, piece in added:
            if isinstance(piece, dict):
                piece = held[key] | piece
            held[key] = held[key] + piece if isinstance(piece, tuple) else piece
        sheet = replace(sheet, **held)
        sheet = with_details(sheet, sheet.name, sheet.pronouns, sheet.portrait, sheet.notes)
        return importer.checked(with_gm_notes(sheet, sheet.gm_notes))

    with suppress(RefusalError):
        return checked(blank, *pieces)
    # Each entry is tried alone, since checking a growing list takes quadratic time.
    entries = []
    for key, piece in pieces:
        entry = piece[0] if isinstance(piece, tuple) else None
        wording = getattr(entry, "text", None) or getattr(entry, "name", None)
        with reading.forgiving(
            many((Text(blank.name), shown(wording) if wording else None), "dots")
        ):
            tried = checked(blank, (key, piece))
            if entry is None:
                blank = tried
            else:
                entries.append((key, piece))
    return checked(blank, *entries)
