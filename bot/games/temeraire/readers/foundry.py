"""An actor of the fan-made Foundry VTT system for Temeraire."""

from bot.imports.readers.documents import Json
from bot.imports.readers.foundry import Actor, dig
from rules.temeraire.terms import Attribute

_KINDS = {"humanpc": "human", "dragonpc": "dragon", "npc": "human"}
_BIOGRAPHY = {
    "pronouns": "pronouns",
    "breed": "breed",
    "weightclass": "weight_class",
    "position": "service_rank",
}


def read(actor: Actor) -> dict[str, Json] | None:
    scores = {a: actor.table("attributes", a.value) for a in Attribute}
    if actor.kind not in _KINDS or not any(scores.values()):
        return None
    actor.leave_out("bio", but=_BIOGRAPHY)
    actor.leave_out()
    items = list(actor.items("duty", "desire", "resource", "equipment"))
    return {
        "name": actor.name,
        "npc": actor.kind == "npc",
        "kind": _KINDS[actor.kind],
        "portrait": actor.portrait,
        **{field: actor.text("bio", key) for key, field in _BIOGRAPHY.items()},
        "attributes": {a.value: held.get("value") for a, held in scores.items()},
        "skills": {
            skill: rank
            for held in scores.values()
            for skill, rank in held.items()
            if skill not in ("value", "descriptor")
        },
        "dangers": {name: _track(track) for name, track in actor.table("dangers").items()},
        "burden": actor.table("burdens"),
        "devotions": [_devotion(item) for item in items if item.kind in ("duty", "desire")],
        "resources": [
            {"name": item.name, "uses": item.get("uses")}
            for item in items
            if item.kind == "resource"
        ],
        "equipment": [item.name for item in items if item.kind == "equipment"],
    }


def _track(track: Json) -> Json:
    return {
        "level": dig(track, "value"),
        "size": dig(track, "boxes"),
        "boxes": dig(track, "checked"),
    }


def _devotion(item: Actor) -> Json:
    state = {"level": item.get("rank"), "marked": item.get("checked"), "denied": item.get("denied")}
    return {"kind": item.kind, "text": item.name, **state}
