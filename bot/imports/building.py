"""Fills in a sheet from labelled values."""

import re
from itertools import dropwhile

from msgspec.structs import replace

from bot.imports import lists
from bot.imports.cells import PLAYER, Reading, at, flag, is_blank, shown
from bot.imports.importer import Importer
from bot.imports.labels import Entry, Labels, Part, Role, Value, among
from rules.core import limits
from rules.core.details import read_name, with_details, with_gm_notes
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Term, fact, many
from rules.core.step import C
from rules.core.text import fold

_PRONOUNS = re.compile(r"(?i)(.+?),? [(\[]?((?:s?he|they|it)(?: ?/ ?\w{2,6}){1,2})[)\]]?")
_NUMBERED = re.compile(r"^[(（](\d{1,2})[)）] ?([^;；]+)$")


def sheet_of(entry: Entry, importer: Importer[C], reading: Reading, sections: list[str]) -> C:
    """The same, whichever order the headings came in. A section's name may give a kind."""
    labels = importer.labels
    with at(entry.place):
        sheet = importer.sheet(name=read_name(entry.name), npc=reading.npcs)
        if said := _PRONOUNS.fullmatch(sheet.name):
            sheet = replace(sheet, name=said[1], pronouns=said[2])
        for role in filter(None, map(labels.role_of, sections)):
            sheet = _cast_as(sheet, role, importer)
    if any(value.heading is Part.PLAYER for value in entry.values):
        reading.leave_out(PLAYER)
    own = [value for value in entry.values if value.heading not in (Part.NAME, Part.PLAYER)]
    values = _joined(_unnumbered(_with_counts(own, labels, reading), labels), labels, reading)
    values.sort(
        key=lambda v: -1 if v.heading in (Part.NPC, Part.KIND) else importer.order(v.heading)
    )
    given: set[str] = set()
    for heading, text, place, whole in values:
        listed = labels.is_list(heading)
        with at(place):
            commas = not among(heading, labels.sentences)
            for item in lists.entries(text, commas=commas) if listed and not whole else [text]:
                with reading.forgiving(place):
                    changed = _put(sheet, heading, item, importer)
                    again = not listed and heading is not Part.KIND and heading.fact.kind in given
                    if again and changed != sheet:
                        raise AmbiguousError("error-import-twice", what=heading)
                    given.add(heading.fact.kind)
                    sheet = changed
    return sheet


def _with_counts(values: list[Value], labels: Labels, reading: Reading) -> list[Value]:
    """A level or uses in a field of its own goes to the one entry before it."""
    found: list[Value] = []
    for above, value in zip([None, *values], values, strict=False):
        if value.heading is not Part.COUNT:
            found.append(value)
        elif above and among(above.heading, labels.counted) and lists.is_one(above.text):
            count = "" if is_blank(value.text) else f" ({value.text.strip().removesuffix('.0')})"
            found[-1] = above._replace(text=f"{above.text.strip()}{count}\n")
        elif not is_blank(value.text):
            reading.fault(value.place, fact("import-count-of-what", text=shown(value.text)))
    return found


def _unnumbered(values: list[Value], labels: Labels) -> list[Value]:
    """Entries that begin (1), (2), (3) are numbered. Out of that order, those are their levels."""
    found = list(values)
    for heading in labels.counted:
        own = (n for n, value in enumerate(values) if value.heading is heading)
        places = enumerate(dropwhile(lambda n: not values[n].text, own), 1)
        marks = [(n, turn, m) for turn, n in places if (m := _NUMBERED.match(values[n].text))]
        in_order = all(int(mark[1]) == turn for _, turn, mark in marks)
        if in_order or not all(lists.is_one(mark[2]) for _, _, mark in marks):
            for n, _, mark in marks:
                found[n] = values[n]._replace(text=mark[2])
    return found


def _joined(values: list[Value], labels: Labels, reading: Reading) -> list[Value]:
    """Without blanks, and with the lines of each piece of prose together."""
    prose: dict[Term, list[Value]] = {}
    for value in values:
        if labels.is_prose(value.heading) and (value.whole or value.text.strip()):
            prose.setdefault(value.heading, []).append(value)
    found = [v for v in values if not labels.is_prose(v.heading) and not is_blank(v.text)]
    for heading, lines in prose.items():
        text, place = "\n".join(line.text for line in lines), lines[0].place
        found.append(Value(heading, reading.shortened(text, place, heading.fact), place))
    return found


def _put(sheet: C, heading: Term, text: str, importer: Importer[C]) -> C:
    labels = importer.labels
    text = text[: 2 * limits.TEXT]
    if heading is Part.NPC:
        role = labels.role_of(text)
        return replace(sheet, npc=role is Role.NPC if role else flag(text, heading.fact))
    if heading is Part.KIND:
        words = [text] if labels.role_of(text) else re.findall(r"[^ ,/()・]+", fold(text[:80]))
        for word in words:
            if (role := labels.role_of(word)) is None:
                known = many(term.fact for term in (*labels.kinds, *Role))
                raise MalformedError("error-unknown-term", text=shown(text), known=known)
            sheet = _cast_as(sheet, role, importer)
        return sheet
    if among(heading, (Part.PRONOUNS, Part.PORTRAIT, Part.NOTES)):
        details = {"pronouns": sheet.pronouns, "portrait": sheet.portrait, "notes": sheet.notes}
        return with_details(sheet, sheet.name, **details | {heading.value: text})
    if heading is Part.GM_NOTES:
        return with_gm_notes(sheet, text)
    return importer.put(sheet, heading, text)


def _cast_as(sheet: C, role: Term, importer: Importer[C]) -> C:
    if isinstance(role, Role):
        return replace(sheet, npc=role is Role.NPC)
    return importer.put(sheet, Part.KIND, role.value)
