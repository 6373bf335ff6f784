"""A dragon's breed and weight class, and a person's rank and crew: free text, with suggestions."""

from collections.abc import Iterable

from bot.games.temeraire.services import crews
from bot.games.temeraire.sheet.editor import editor
from bot.services import characters
from bot.services.characters import Id
from bot.ui.card import Form
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core import limits
from rules.core.controls import MENU_OPTIONS
from rules.core.decisions import Field, Option
from rules.core.facts import Fact, Text, fact
from rules.temeraire import editing
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Kind

_LIGHT, _MIDDLE, _HEAVY = _WEIGHTS = (
    fact("service-light"),
    fact("service-middle"),
    fact("service-heavy"),
)
_RANKS = fact("service-captain"), fact("service-lieutenant"), fact("service-midwingman")
_BREEDS: dict[str, Fact | None] = {
    "Winchester": _LIGHT,
    **dict.fromkeys(("Yellow Reaper", "Longwing", "Parnassian"), _MIDDLE),
    **dict.fromkeys(("Regal Copper", "Chanson-de-Guerre"), _HEAVY),
    **dict.fromkeys(("Anglewing", "Malachite Reaper", "Grey Copper", "Pascal's Blue")),
    **dict.fromkeys(("Fleur-de-Nuit", "Flamme-de-Gloire", "Petit Chevalier")),
}


def _fields(sheet: Sheet, key: str, suggested: Iterable[str]) -> list[Field]:
    label = editing.SERVICE[key]
    typed = Field(key, label, False, limit=limits.NAME, default=getattr(sheet, key))
    options = tuple(Option(text, Text(text)) for text in dict.fromkeys(suggested))
    picked = Field(f"pick-{key}", fact("service-suggested", label=label), False, options)
    return [typed, picked] if options else [typed]


@route("sheet-service", "form")
async def open_form(reply: Reply, press: Press) -> None:
    app, actor, id_ = reply.app, reply.actor, Id(press.arguments[0])
    sheet = (await characters.find(app, actor, Sheet, id_, "change")).sheet
    if sheet.kind is Kind.DRAGON:
        weights = map(reply.words.say, _WEIGHTS)
        fields = _fields(sheet, "breed", _BREEDS) + _fields(sheet, "weight_class", weights)
    else:
        dragons = (await crews.dragons(app, actor))[:MENU_OPTIONS]
        ranks = map(reply.words.say, _RANKS)
        fields = _fields(sheet, "service_rank", ranks) + _fields(sheet, "crew", dragons)
    await reply.form(Form(save.id(id_), Text(sheet.name), fields))


@route("sheet-service-save", "update")
async def save(reply: Reply, press: Press) -> None:
    typed = press.fields
    values = {k: typed.get(f"pick-{k}") or typed[k] for k in editing.SERVICE if k in typed}
    if (weight := _BREEDS.get(values.get("breed", ""))) and not values.get("weight_class"):
        values["weight_class"] = reply.words.say(weight)
    id_ = Id(press.arguments[0])
    changed = await characters.change(
        reply.app, reply.actor, Sheet, id_, lambda sheet: editing.with_service(sheet, values)
    )
    await reply.panel(editor(changed))
