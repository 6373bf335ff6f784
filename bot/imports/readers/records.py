"""Labelled values as one character's record, and a record as a new or an updated sheet."""

import json
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.i18n.terms import UNSPACED
from bot.imports.readers import lists, shapes
from bot.imports.readers.cells import (
    MOST_ROWS,
    UNCOMPUTED,
    Reading,
    Record,
    Value,
    at,
    flag,
    is_blank,
    is_error,
    quoted,
    shown,
    whole,
)
from bot.imports.readers.importer import Importer, Importers
from bot.imports.readers.labels import Labels, Part, Role, among, counted_by
from rules.core import limits
from rules.core.character import C, Character, read_name, with_details, with_gm_notes
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Item, Term, Text, fact, many
from rules.core.fields import Fields, TextField
from rules.core.text import fold

REMARK = re.compile(r"(?i),? ?[(（\[](n?pc|(?:s?he|they|it)(?: ?/ ?\w{2,6}){1,2})[)）\]]")


def record_of(
    values: Sequence[Value], roles: Sequence[Term], place: Item, labels: Labels, reading: Reading
) -> Record | None:
    """Return a record, or None if it has no name. Its own values outrank the titles' `roles`."""
    name, kept, stated = "", [], []
    for value in sorted(values, key=lambda value: labels.heading(value.label) is Part.SURNAME):
        heading, text = labels.heading(value.label), value.text
        usable = not is_blank(text) and not is_error(text)
        if usable and heading is Part.SURNAME and fold(text) not in fold(name).split():
            name = f"{text} {name}" if UNSPACED.match(value.label) else f"{name} {text}"
        elif usable and heading is Part.NAME and not name:
            name = text
        elif usable and heading is Part.NPC:
            with reading.forgiving(value.place):
                role = labels.role_of(text)
                stated.append(role is Role.NPC if role else flag(text, heading.fact))
        elif heading is not Part.PLAYER:
            kept.append(value)
            words = _kind_words(text, labels) if heading is Part.KIND else []
            stated += [r is Role.NPC for r in map(labels.role_of, words) if isinstance(r, Role)]
    if not name:
        return None
    name = name.strip()[: 2 * limits.TEXT]
    if (remark := REMARK.search(name)) and remark[0] != name:
        name, role = name.replace(remark[0], " ", 1).strip(), labels.role_of(remark[1])
        stated += [role is Role.NPC] if role else []
        kept += [] if role else [Value(Part.PRONOUNS.value, remark[1], place)]
    titled = [role is Role.NPC for role in roles if isinstance(role, Role)]
    kinds = [Value(Part.KIND.value, r.value, place) for r in roles if not isinstance(r, Role)]
    npc = any(stated) if stated else titled[-1] if titled else None
    filled = (labels.heading(value.label) for value in values if not is_blank(value.text))
    bare = all(heading in (Part.NAME, Part.SURNAME) for heading in filled)
    return Record(name, "", place, (*kinds[-1:], *kept), npc=npc, bare=bare)


def sheets_of(
    records: Sequence[Record], importers: Importers, reading: Reading
) -> Iterator[Character]:
    """Yield a new sheet for each record that is not merely offered."""
    games, names = {importer.name: importer for importer in importers}, set()
    taken = [record for record in records if not record.offered]
    if len(taken) > MOST_ROWS:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for record in taken:
        with at(record.place):
            sheet = sheet_of(record, games[record.game], reading)
            if fold(sheet.name) in names:
                raise AmbiguousError("error-import-same-name", name=Text(sheet.name))
        names.add(fold(sheet.name))
        yield sheet


def updated(record: Record, importer: Importer[C], reading: Reading, old: C, *, restock: bool) -> C:
    """Return a sheet in play with what a record says, and with everything else as it was."""
    new = sheet_of(record, importer, reading, old)
    sheet = importer.updated(old, replace(new, name=old.name))
    return importer.restocked(sheet, new) if restock else sheet


def sheet_of(record: Record, importer: Importer[C], reading: Reading, old: C | None = None) -> C:
    """Put a record's values on a new sheet, or on `old`. Their order makes no difference."""
    if record.document:
        document = json.loads(record.document) | {"name": record.name, "npc": bool(record.npc)}
        return shapes.sheet_of(document, importer, reading, old)
    labels = importer.labels
    values = sorted(_values(record, labels, reading), key=lambda one: importer.order(one[0]))
    npc = record.npc
    if npc is None:
        npc = importer.implies_npc([(heading, value.text) for heading, value in values])
    sheet = importer.sheet(name=read_name(record.name), npc=npc)
    if old:
        # Only what can be read replaces anything, so a cell that is named as odd changes nothing.
        sheet, blank = old, replace(sheet, npc=old.npc)
        for heading, value in values:
            with Reading().forgiving(value.place):
                _put(blank, heading, value.text, importer)
                sheet = importer.cleared(sheet, heading)
    given: set[str] = set()
    for heading, value in values:
        with reading.forgiving(value.place):
            changed = _put(sheet, heading, value.text, importer)
            once = not labels.is_list(heading) and heading is not Part.KIND
            if once and heading.fact.kind in given and changed != sheet:
                raise AmbiguousError("error-import-twice", what=heading)
            given.add(heading.fact.kind)
            sheet = changed
    return sheet


def _values(record: Record, labels: Labels, reading: Reading) -> Iterator[tuple[Term, Value]]:
    """Yield each score, each entry of a list and each piece of prose, and never a blank."""
    prose: dict[Term, list[Value]] = {}
    for value in _with_counts(record.values, labels, reading):
        heading, text, place = labels.heading(value.label), value.text, value.place
        if is_error(text):
            what = heading.fact if heading else shown(value.label)
            error = fact("import-error-cell", what=what, text=shown(text))
            reading.fault(
                place, fact("import-uncomputed", what=what) if text == UNCOMPUTED else error
            )
        elif heading and labels.is_prose(heading) and (value.whole or not is_blank(text)):
            prose.setdefault(heading, []).append(value)
        elif is_blank(text):
            continue
        elif heading is None or heading is Part.NAME or heading is Part.SURNAME:
            reading.fault(place, fact("import-unused", texts=quoted([text])))
        elif labels.names_skills(heading) or (labels.is_list(heading) and not value.whole):
            entries = lists.entries(text, commas=not among(heading, labels.sentences))
            yield from ((heading, Value(value.label, entry, place)) for entry in entries)
        else:
            yield heading, value
    for heading, lines in prose.items():
        text = "\n".join(line.text for line in lines)
        yield heading, replace(lines[0], text=reading.shortened(text, lines[0].place, heading.fact))


def _with_counts(values: Sequence[Value], labels: Labels, reading: Reading) -> list[Value]:
    """Give a level or uses in a cell of its own to the entry that its label names, or follows."""
    found = list(values)
    counts = [n for n, value in enumerate(values) if labels.heading(value.label) is Part.COUNT]
    for n in (n for n in counts if not is_blank(values[n].text)):
        count, owner = values[n], counted_by(values[n].label, labels)
        places = [*range(n - 1, -1, -1), *range(n + 1, len(values))] if owner else [n - 1][:n]
        owners = (m for m in places if not owner or _is_labelled(values[m], owner, labels))
        m = next(owners, n)
        entry = found[m]
        single = among(labels.heading(entry.label), labels.counted) and lists.is_one(entry.text)
        if single and (number := re.fullmatch(r"(\d{1,3})(?:\.0)?", count.text)):
            found[m] = replace(entry, text=f"{entry.text} ({number[1]})", whole=True)
        else:
            reading.fault(count.place, fact("import-count-of-what", text=shown(count.text)))
    return [value for value in found if labels.heading(value.label) is not Part.COUNT]


def _is_labelled(value: Value, label: str, labels: Labels) -> bool:
    numbered = re.findall(r"\d+", value.label) == re.findall(r"\d+", label)
    return numbered and labels.heading(value.label) is labels.heading(label)


def _kind_words(text: str, labels: Labels) -> list[str]:
    return [text] if labels.role_of(text) else re.findall(r"[^ ,/()・]+", fold(text[:80]))


def put_field(fields: Fields[C], sheet: C, heading: Term, text: str) -> C:
    """Put a labelled value in one of a sheet's plain fields."""
    field = next((field for field in fields if field.heading is heading), None)
    if field is None:
        raise MalformedError("error-import-line", text=shown(text))
    if isinstance(field, TextField):
        return field.put(sheet, text)
    return field.put(sheet, whole(text, heading.fact))


def _put(sheet: C, heading: Term, text: str, importer: Importer[C]) -> C:
    labels, text = importer.labels, text[: 2 * limits.TEXT]
    if heading is Part.KIND:
        for role in map(labels.role_of, _kind_words(text, labels)):
            if role is None:
                known = many(term.fact for term in (*labels.kinds, *Role))
                raise MalformedError("error-unknown-term", text=shown(text), known=known)
            sheet = sheet if isinstance(role, Role) else importer.put(sheet, heading, role.value)
        return sheet
    if among(heading, (Part.PRONOUNS, Part.PORTRAIT, Part.NOTES)):
        details = {"pronouns": sheet.pronouns, "portrait": sheet.portrait, "notes": sheet.notes}
        return with_details(sheet, sheet.name, **details | {heading.value: text})
    if heading is Part.GM_NOTES:
        return with_gm_notes(sheet, text)
    return importer.put(sheet, heading, text)
