"""An L5R sheet from the bot's own JSON, checked as strictly as one made in the editor."""

from typing import Any, TypeVar

from msgspec.structs import replace

from bot.imports.documents import Record
from rules.core.details import with_details
from rules.core.facts import Term
from rules.core.text import fold
from rules.l5r import editing
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Derived, Group, Ring, Skill, Stat, Trait

T = TypeVar("T", bound=Term)

_TAG = Sheet.__struct_config__.tag


def numbers(record: Record, key: str, family: type[T]) -> dict[T, int]:
    return record.by_term(key, family, lambda r, name, term: r.number(name, term.fact, 0))


def read(value: Any) -> Sheet | None:
    record = Record(value, "character")
    if fold(record.text("game")) != _TAG:
        return None
    sheet = Sheet(name="", npc=bool(record.flag("npc")))
    sheet = with_details(sheet, *map(record.text, ("name", "pronouns", "portrait", "notes")))
    sheet = editing.with_imported_rings(sheet, numbers(record, "rings", Ring))
    stats = {s: record.number(s.field, s.fact, editing.number_of(sheet, s)) for s in Stat}
    for found in (
        numbers(record, "skills", Skill),
        numbers(record, "groups", Group),
        numbers(record, "given", Derived),
        stats,
    ):
        sheet = editing.with_numbers(sheet, found)
    sheet = editing.with_demeanor(sheet, numbers(record, "demeanor", Ring))
    sheet = editing.with_motives(sheet, record.text("ninjo"), record.text("giri"))
    sheet = editing.with_peculiarities(sheet, map(_peculiarity, record.items("peculiarities")))
    unmasked, anxious = bool(record.flag("unmasked")), bool(record.flag("anxious"))
    record.done()
    return replace(sheet, unmasked=unmasked, anxious=anxious)


def _peculiarity(value: Any) -> tuple[Trait, str]:
    record = Record(value, "peculiarities")
    named = record.term("kind", Trait), record.text("name")
    record.done()
    return named
