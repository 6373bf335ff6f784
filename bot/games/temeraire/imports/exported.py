"""A Temeraire sheet from JSON, checked as strictly as one made in the editor."""

from typing import Any

from bot.games.temeraire.imports.entry import read_rank
from bot.imports.documents import Record, as_text
from rules.core import limits
from rules.core.details import with_details
from rules.core.errors import IllegalError
from rules.core.facts import fact
from rules.core.text import fold
from rules.temeraire import editing
from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Skill

_TAG = Sheet.__struct_config__.tag


def read(value: Any) -> Sheet | None:
    record = Record(value, "character")
    game = fold(record.text("game"))
    if game != _TAG and (game or not (record.has("attributes") or record.has("skills"))):
        return None
    devotions, resources = record.items("devotions"), record.items("resources")
    if max(len(devotions), len(resources)) > limits.ENTRIES:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    sheet = Sheet(
        name="",
        npc=bool(record.flag("npc")),
        kind=record.term("kind", Kind, Kind.HUMAN),
        guarantee=record.flag("guarantee"),
        devotions=tuple(map(_devotion, devotions)),
        resources=tuple(map(_resource, resources)),
    )
    sheet = with_details(sheet, *map(record.text, ("name", "pronouns", "portrait", "notes")))
    scores = record.by_term("attributes", Attribute, lambda r, key, a: r.number(key, a.fact, 0))
    sheet = editing.with_attributes(sheet, scores)
    ranks = record.by_term("skills", Skill, lambda r, key, skill: read_rank(r.text(key), skill))
    sheet = editing.with_ranks(sheet, ranks)
    for danger, track in record.by_term("dangers", Danger, _track).items():
        sheet = editing.with_track(sheet, danger, track)
    for kind, burden in record.by_term("burden", DevotionKind, _burden).items():
        sheet = editing.with_burden(sheet, kind, burden)
    equipment = [as_text(item, "equipment") for item in record.items("equipment")]
    record.done()
    return editing.with_equipment(sheet, equipment)


def _burden(record: Record, key: str, kind: DevotionKind) -> int:
    return record.number(key, fact("sheet-field-burden", kind=kind), 0)


def _track(dangers: Record, key: str, danger: Danger) -> Track:
    record = Record(dangers.take(key) or {}, key)
    track = Track(
        record.number("level", fact("sheet-field-danger-level", danger=danger), 0),
        record.number("boxes", fact("sheet-field-danger-boxes", danger=danger), 0),
        record.number("size", fact("sheet-field-track", danger=danger), Track().size),
    )
    record.done()
    return track


def _devotion(value: Any) -> Devotion:
    record = Record(value, "devotions")
    devotion = Devotion(
        record.term("kind", DevotionKind),
        record.text("text"),
        record.number("level", fact("sheet-field-level"), 1),
        record.number("marked", fact("sheet-field-marked"), 0),
        bool(record.flag("denied")),
        record.text("promised_to"),
    )
    record.done()
    return editing.checked_devotion(devotion)


def _resource(value: Any) -> Resource:
    record = Record(value, "resources")
    uses = record.number("uses", fact("sheet-field-uses"), 1)
    resource = Resource(record.text("name"), uses, bool(record.flag("temporary")))
    record.done()
    # A resource won in play may have a longer name than the editor takes.
    return editing.checked_resource(resource, limits.TEXT)
