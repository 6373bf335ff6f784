"""Reads a part of an adventure's file by its declared shape, and names the place of a mistake."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect

from bot.i18n.terms import near, read_term
from bot.imports.readers.cells import flag, shown, whole
from bot.imports.readers.documents import Json, as_list, as_text, key_of, keyed
from rules.core import limits
from rules.core.errors import IllegalError, MalformedError, RefusalError
from rules.core.facts import Fact, Term, Text, fact, many
from rules.core.text import fold, tidy

T = TypeVar("T")
_MISTAKE = "error-adventure-at"
_type_of = cache(inspect.type_info)


@dataclass(frozen=True)
class Value:
    """A piece of JSON, with the keys and names that lead to it."""

    json: Json
    path: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return self.path[-1] if self.path else "JSON"

    @property
    def label(self) -> Fact:
        return fact("adventure-key", key=shown(self.key))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Put this place on any refusal that has none yet."""
        try:
            yield
        except RefusalError as error:
            if error.fact.kind == _MISTAKE:
                raise
            place = Text(" › ".join(shown(step).text for step in self.path or ("JSON",)))
            raise MalformedError(_MISTAKE, place=place, cause=error.fact) from None

    def take(self, *keys: str) -> tuple["Value", ...]:
        """Return an object's values under these keys, and last the object without them."""
        with self.blamed():
            rest = keyed({} if self.json is None else self.json, self.key)
        taken = [Value(rest.pop(key_of(key), None), (*self.path, key)) for key in keys]
        return *taken, replace(self, json=rest)

    def only(self, *keys: str) -> list["Value"]:
        """Return an object's values under these keys, and refuse any other key."""
        *taken, rest = self.take(*keys)
        with self.blamed():
            for key in cast(dict[str, Json], rest.json):
                known = many(map(Text, keys))
                raise MalformedError("error-adventure-key", key=shown(key), known=known)
        return taken

    def items(self, most: int) -> list["Value"]:
        """Return a list's entries. Each is known by its name, or else by its number."""
        entries = as_list(self.json)
        with self.blamed():
            if len(entries) > most:
                raise IllegalError("error-adventure-many", limit=most)
        names = (entry.get("name") if isinstance(entry, dict) else None for entry in entries)
        return [
            Value(entry, (*self.path, name if name and isinstance(name, str) else str(number)))
            for number, (entry, name) in enumerate(zip(entries, names, strict=True), 1)
        ]

    def text(self) -> str:
        with self.blamed():
            return as_text(self.json, self.key)

    def one_of(self, known: Collection[str]) -> str:
        """Return the one of these words that the value spells."""
        found = {fold(word): word for word in known}.get(fold(self.text()))
        with self.blamed():
            if found is None:
                words = many(map(Text, known))
                raise MalformedError("error-unknown-term", text=shown(self.text()), known=words)
        return found

    def read(self, shape: type[T], people: Mapping[str, str] | None = None) -> T:
        """Return the value in a shape. `people` are the names that it may use, by folded name."""
        return cast(T, self._read(_type_of(cast(Any, shape)), people or {}))

    def _read(self, shape: inspect.Type, people: Mapping[str, str]) -> object:
        with self.blamed():
            match shape:
                case inspect.Metadata(extra={"person": True}):
                    return self._person(people)
                case inspect.UnionType(types=[inner, inspect.NoneType()]):
                    return self._read(inner, people)
                case inspect.StructType(fields=fields):
                    given = zip(fields, self.only(*(f.encode_name for f in fields)), strict=True)
                    said = [(f, v) for f, v in given if f.required or v.json not in (None, "")]
                    return shape.cls(**{f.name: v._read(f.type, people) for f, v in said})
                case inspect.VarTupleType(item_type=inner, max_length=most):
                    return tuple(v._read(inner, people) for v in self.items(most or limits.ENTRIES))
                case inspect.LiteralType(values=words):
                    return self.one_of([str(word) for word in words])
                case inspect.EnumType():
                    return read_term(cast(type[Term], shape.cls), self.text())
                case inspect.BoolType():
                    return flag(self.text(), shown(self.key))
                case inspect.IntType(ge=int(low), le=int(high)):
                    return whole(self.text(), self.label, low, high)
                case inspect.StrType(min_length=least, max_length=most):
                    return tidy(self.text(), self.label, most or limits.TEXT, required=bool(least))
        raise TypeError(f"an adventure's file cannot hold {shape}")

    def _person(self, people: Mapping[str, str]) -> str:
        if name := people.get(fold(self.text())):
            return name
        alike = near(self.text(), people.values())
        raise MalformedError(
            "error-adventure-person", text=shown(self.text()), names=alike, near=bool(alike.items)
        )
