"""An actor of Foundry VTT's `l5r5e` system.

What Foundry derives is not read: an NPC's `max` values are stale, a Compromised PC's vigilance is
stored as 1, and advancements are already counted in the skills.
"""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.games.l5r.imports.exported import numbers
from bot.i18n.terms import spellings
from bot.imports.cells import is_blank, shown, whole
from bot.imports.documents import Record, as_text
from rules.core.details import read_name, read_portrait
from rules.core.errors import MalformedError, RefusalError
from rules.core.facts import fact
from rules.core.text import fold
from rules.l5r import editing
from rules.l5r.sheet import TOP_TRACK, Sheet
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Stat, Trait

_TAG = re.compile(r"</?[a-z][^<>]{0,500}>", re.IGNORECASE)
_BREAK = re.compile(r"</p>|<br ?/?>|</li>|</div>", re.IGNORECASE)


def read(value: Any) -> Sheet | None:
    actor = Record(value, "actor")
    body = actor.take("system") or actor.take("data")
    if not isinstance(body, dict) or not (system := Record(body, "system")).has("rings"):
        return None
    kind = actor.text("type")
    if fold(kind) not in ("character", "npc"):
        raise MalformedError("error-l5r-actor", kind=shown(kind))
    sheet = Sheet(name=read_name(actor.text("name")), npc=fold(kind) == "npc")
    # Most portraits are paths on the Foundry server, which Discord cannot reach.
    with suppress(RefusalError):
        sheet = replace(sheet, portrait=read_portrait(actor.text("img")))
    # A ring that is missing or empty reads as 0, and so is refused by name.
    rings = dict.fromkeys(Ring, 0) | numbers(system, "rings", Ring)
    sheet = editing.with_imported_rings(sheet, rings)
    social, identity = _inner(system, "social"), _inner(system, "identity")
    found: dict[Any, int] = {
        **{s: social.number(s.field, s.fact, 0) for s in (Stat.HONOR, Stat.GLORY, Stat.STATUS)},
        **{s: _track(system, s) for s in (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS)},
        Stat.SCHOOL_RANK: identity.number("school_rank", Stat.SCHOOL_RANK.fact, 1),
    }
    if sheet.npc:
        found |= numbers(system, "skills", Group)
        given = {derived: system.text(derived.value) for derived in Derived}
        found |= {d: whole(n, d.fact, 0, TOP_TRACK) for d, n in given.items() if not is_blank(n)}
        sheet = editing.with_demeanor(sheet, _demeanor(system))
    else:
        for skills in system.by_term(
            "skills", Group, lambda r, k, _: numbers(r, k, Skill)
        ).values():
            found |= skills
    sheet = editing.with_numbers(sheet, found)
    sheet = editing.with_motives(sheet, _plain(social.text("ninjo")), _plain(social.text("giri")))
    return editing.with_peculiarities(sheet, _peculiarities(actor.items("items")))


def _inner(record: Record, key: str) -> Record:
    return Record(record.take(key) or {}, key)


def _track(system: Record, stat: Stat) -> int:
    value = system.take(stat.field)
    holder = value if isinstance(value, dict) else {"value": value}
    return Record(holder, stat.field).number("value", stat.fact, 0)


def _plain(text: str) -> str:
    return html.unescape(_TAG.sub("", _BREAK.sub(" ", text)))


def _demeanor(system: Record) -> dict[Ring, int]:
    """The numbers if there are any, or else the preset that the attitude names."""
    affinities = _inner(system, "rings_affinities")
    shifts = {r: affinities.number(r.value, fact("l5r-field-shift", ring=r), 0) for r in Ring}
    # Old exports hold one strength and one weakness.
    for key in ("strength", "weakness"):
        old = _inner(affinities, key)
        if old.has("ring") and (ring := spellings(Ring).get(fold(old.text("ring")))):
            shifts[ring] += old.number("value", fact("l5r-field-shift", ring=ring), 0)
    affinities.done()
    preset = spellings(Demeanor).get(fold(shown(system.text("attitude")).text))
    return preset.modifiers if preset and not any(shifts.values()) else shifts


def _peculiarities(items: list[Any]) -> Iterator[tuple[Trait, str]]:
    for value in items:
        item = Record(value, "items")
        if fold(item.text("type")) == "peculiarity":
            body = Record(item.take("system") or item.take("data") or {}, "system")
            kind = body.term("peculiarity_type", Trait, Trait.DISTINCTION)
            yield kind, as_text(item.take("name"), "name")
