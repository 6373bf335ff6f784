"""An actor of Foundry VTT's `l5r5e` system.

What Foundry derives is not read: an NPC's `max` values are stale, a Compromised PC's vigilance is
stored as 1, and advancements are already counted in the skills. An item's description is usually
the rulebook's, so it is left out.
"""

from bot.i18n.terms import spellings
from bot.imports.readers.cells import shown
from bot.imports.readers.documents import Json
from bot.imports.readers.foundry import Actor
from rules.core.errors import MalformedError
from rules.core.facts import fact
from rules.core.text import fold
from rules.l5r.techniques import VIGILANCE
from rules.l5r.terms import Demeanor, Derived, Ring, Skill, Trait


def read(actor: Actor) -> dict[str, Json] | None:
    if not actor.table("rings"):
        return None
    if actor.kind not in ("character", "npc"):
        raise MalformedError("error-l5r-actor", kind=shown(actor.kind))
    actor.leave_out("identity", but=("school_rank",))
    for key in ("notes", "description"):
        if actor.text(key):
            actor.reading.leave_out(key)
    items = list(actor.items("peculiarity", "technique", counted=("advancement",)))
    techniques = {str(item.name): _technique(item) for item in items if item.kind == "technique"}
    return {
        "name": actor.name,
        "portrait": actor.portrait,
        # A ring that is missing or empty reads as 0, and so is named as a fault.
        "rings": {ring.value: actor.get("rings", ring.value) or "0" for ring in Ring},
        "school_rank": actor.get("identity", "school_rank"),
        **{key: actor.get("social", key) for key in ("honor", "glory", "status")},
        **{key: actor.text("social", key) for key in ("ninjo", "giri")},
        **{key: _track(actor, key) for key in ("strife", "fatigue", "void_points")},
        **(_npc(actor) if actor.kind == "npc" else {"skills": _skills(actor)}),
        "peculiarities": [
            {"kind": item.get("peculiarity_type") or Trait.DISTINCTION.value, "name": item.name}
            for item in items
            if item.kind == "peculiarity"
        ],
        "techniques": list(techniques.values()),
    }


def _track(actor: Actor, key: str) -> Json:
    return (actor.get(key, "value") if isinstance(actor.get(key), dict) else actor.get(key)) or "0"


def _skills(actor: Actor) -> dict[str, Json]:
    found: dict[str, Json] = {}
    for group, held in actor.table("skills").items():
        found |= held if isinstance(held, dict) else {group: held}
    return found


def _npc(actor: Actor) -> dict[str, Json]:
    return {
        "npc": True,
        "groups": actor.table("skills"),
        "given": {derived.value: actor.get(derived.value) for derived in Derived},
        "demeanor": _demeanor(actor),
    }


def _demeanor(actor: Actor) -> dict[str, Json]:
    """The numbers if there are any, or else the preset that the attitude names."""
    shifts = dict(actor.table("rings_affinities"))
    # Old exports hold one strength and one weakness.
    for key in ("strength", "weakness"):
        if shifts.pop(key, None) and (ring := actor.text("rings_affinities", key, "ring")):
            shifts[ring] = actor.get("rings_affinities", key, "value")
    preset = spellings(Demeanor).get(fold(shown(actor.text("attitude")).text))
    if preset and all(shift in (None, "", "0") for shift in shifts.values()):
        return {ring.value: str(shift) for ring, shift in preset.modifiers.items()}
    if actor.text("attitude") and not preset:
        actor.reading.leave_out("attitude")
    return shifts


def _technique(item: Actor) -> Json:
    """Foundry may list several skills, or a formula for the TN. Those are left to the table."""
    skill, tn = fold(item.text("skill")[:100]), fold(item.text("difficulty")[:100])
    ring = spellings(Ring).get(fold(item.text("ring")[:100]))
    number = tn if tn.isascii() and tn.isdigit() and tn != "0" else None
    aimed = VIGILANCE if tn.startswith("@t:vigilance") else None
    known = skill in spellings(Skill)
    for text, understood in ((skill, known), (tn, number or aimed or tn == "0")):
        if text and not understood:
            item.reading.fault(shown(str(item.name)), fact("import-unread", text=shown(text)))
    return {
        "name": item.name,
        "skill": skill if known else None,
        "ring": ring and ring.value,
        "tn": number or aimed,
    }
