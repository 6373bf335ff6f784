"""The editor: one private card that reaches every field of a Temeraire sheet."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from bot.characters import service as characters
from bot.characters.cards import forms, parts, portraits
from bot.characters.cards.forms import form_line
from bot.characters.service import Id, Stored
from bot.chat.card import Block, Button, Card, Divider, Form, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.games.temeraire.cards import sheet as sheet_cards
from bot.games.temeraire.service import sheets
from bot.i18n.catalog import Words
from bot.i18n.markdown import clip
from rules.core import limits
from rules.core.decisions import MENU_OPTIONS, Field, Option
from rules.core.facts import Fact, Item, Text, fact, many
from rules.core.fields import NumberField, TextField
from rules.temeraire import dangers, devotions, edits, resources
from rules.temeraire.fields import FIELDS, SERVICE
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import DevotionKind, Kind, Rank, Skill

_PREFERENCES = {"ask": None, "die": False, "guarantee": True}
_GLIMPSE = 4
"""How many entries of each list the editor shows. Its menus hold them all."""
_LIGHT, _MIDDLE, _HEAVY = _WEIGHTS = (
    fact("service-light"),
    fact("service-middle"),
    fact("service-heavy"),
)
_BREEDS: dict[str, Fact | None] = {
    "winchester": _LIGHT,
    **dict.fromkeys(("yellow-reaper", "longwing", "parnassian"), _MIDDLE),
    **dict.fromkeys(("regal-copper", "chanson-de-guerre"), _HEAVY),
    **dict.fromkeys(("anglewing", "malachite-reaper", "grey-copper", "pascals-blue")),
    **dict.fromkeys(("fleur-de-nuit", "flamme-de-gloire", "petit-chevalier")),
}
_SERVICE_RANKS = fact("service-captain"), fact("service-lieutenant"), fact("service-midwingman")


def editor(stored: Stored[Sheet]) -> Card:
    sheet, id_ = stored.sheet, stored.entry.id

    def opens(label: Fact, *form: str) -> Button:
        return Button(link("sheet-form", id_, *form), label)

    return Card(
        [
            parts.heading(sheet, sheet.kind.fact),
            sheet_cards.summary(sheet),
            sheet_cards.service_line(sheet),
            opens(fact("sheet-attributes"), "attributes"),
            opens(fact("sheet-details"), "details"),
            portraits.button(stored),
            opens(fact("sheet-tracks"), "tracks"),
            Button(
                link("sheet-service", id_), fact("service-button", dragon=sheet.kind is Kind.DRAGON)
            ),
            forms.gm_notes_button(stored),
            *(() if sheet.npc else _skills(sheet, id_)),
            Divider(),
            *_glimpses(sheet),
            *_entry_menus(sheet, id_),
            fact("sheet-editing"),
            opens(fact("sheet-add-duty"), "add-devotion", DevotionKind.DUTY),
            opens(fact("sheet-add-desire"), "add-devotion", DevotionKind.DESIRE),
            opens(fact("sheet-add-resource"), "add-resource"),
            opens(fact("sheet-equipment"), "equipment"),
            opens(fact("sheet-burdens"), "burden"),
            Button(link("sheet-show", id_, 1), fact("sheet-done"), "good"),
        ]
    )


def _skills(sheet: Sheet, id_: str) -> Iterator[Block]:
    for rank in (Rank.TRAINED, Rank.ADEPT, Rank.MASTER):
        options = [Option(s, s.fact, s.attribute.fact, sheet.rank(s) is rank) for s in Skill]
        shown = sum(_bit(skill) for skill in Skill if sheet.rank(skill) is rank)
        # A menu with something chosen hides its placeholder, so each needs a label above it.
        yield fact("sheet-rank-label", rank=rank)
        placeholder = fact("sheet-rank-pick", rank=rank)
        yield Select(set_skills.id(id_, rank, shown), placeholder, options, 0, len(options))
    if Rank.ADEPT in sheet.skills.values() or sheet.guarantee is not None:
        options = [
            Option(key, fact("sheet-preference-option", key=key), selected=value is sheet.guarantee)
            for key, value in _PREFERENCES.items()
        ]
        yield Select(set_preference.id(id_), fact("sheet-preference-pick"), options)


def _bit(skill: Skill) -> int:
    return 1 << sorted(Skill).index(skill)


def _glimpses(sheet: Sheet) -> Iterator[Item]:
    def glimpse(title: Fact, entries: Sequence[Item]) -> Iterator[Item]:
        left = len(entries) - _GLIMPSE
        more = fact("sheet-more", count=left) if left > 0 else None
        if entries:
            yield fact(
                "sheet-glimpse", title=title, entries=many((*entries[:_GLIMPSE], more), "dots")
            )

    def short(text: str) -> str:
        return clip(text, limits.NAME)

    titles = {DevotionKind.DUTY: fact("sheet-duties"), DevotionKind.DESIRE: fact("sheet-desires")}
    for kind, title in titles.items():
        held = [replace(d, text=short(d.text)) for d in sheet.devotions if d.kind is kind]
        yield from glimpse(title, [fact("sheet-at", text=d.label, n=d.level) for d in held])
    owned = [fact("sheet-at", text=Text(short(r.name)), n=r.uses) for r in sheet.resources]
    yield from glimpse(fact("sheet-resources"), owned)
    yield from glimpse(fact("sheet-equipment"), [Text(item) for item in sheet.equipment])
    yield from glimpse(fact("sheet-lost-equipment"), [Text(i) for i in sheet.lost_equipment])
    yield from filter(None, (sheet_cards.burden_line(sheet, kind) for kind in DevotionKind))
    yield from devotions.warnings(sheet)


def _entry_menus(sheet: Sheet, id_: str) -> Iterator[Select]:
    if held := devotions.by_key(sheet):
        options = [
            Option(
                key,
                d.label,
                many((d.kind.fact, Text(dangers.boxes_of(d.marked, d.level))), "space"),
            )
            for key, d in held.items()
        ]
        yield Select(link("sheet-form", id_, "devotion"), fact("sheet-pick-devotion"), options)
    if owned := resources.by_key(sheet):
        options = [
            Option(key, sheet_cards.resource_label(resource)) for key, resource in owned.items()
        ]
        yield Select(link("sheet-form", id_, "resource"), fact("sheet-pick-resource"), options)


@route("sheet-skills", "update")
async def set_skills(reply: Reply, press: Press) -> None:
    """Change only the skills ticked or unticked, so that an old editor undoes nothing newer."""
    id_, rank, shown = Id(press.arguments[0]), Rank(press.arguments[1]), int(press.arguments[2])
    before = {skill for skill in Skill if shown & _bit(skill)}
    after = set(map(Skill, press.chosen))

    def edit(sheet: Sheet) -> Sheet:
        dropped = {skill: Rank.UNTRAINED for skill in before - after if sheet.rank(skill) is rank}
        return edits.with_ranks(sheet, dropped | dict.fromkeys(after - before, rank))

    await reply.panel(editor(await characters.change(reply.app, reply.actor, Sheet, id_, edit)))


@route("sheet-preference", "update")
async def set_preference(reply: Reply, press: Press) -> None:
    id_, guarantee = Id(press.arguments[0]), _PREFERENCES[press.chosen[0]]
    changed = await characters.change(
        reply.app, reply.actor, Sheet, id_, lambda sheet: replace(sheet, guarantee=guarantee)
    )
    await reply.panel(editor(changed))


def _service_lines(
    sheet: Sheet, field: NumberField[Sheet] | TextField, suggested: Iterable[str]
) -> list[Field]:
    typed, key, label = form_line(field, sheet), field.key, field.label
    options = tuple(Option(text, Text(text)) for text in dict.fromkeys(suggested))
    picked = Field(f"pick-{key}", fact("service-suggested", label=label), False, options)
    return [typed, picked] if options else [typed]


def _breeds(words: Words) -> dict[str, Fact | None]:
    """Return each breed's weight class, by the breed's name in this language."""
    return {words.say(Fact(f"breed-{key}")): weight for key, weight in _BREEDS.items()}


@route("sheet-service", "form")
async def service_form(reply: Reply, press: Press) -> None:
    app, actor, id_ = reply.app, reply.actor, Id(press.arguments[0])
    sheet = (await characters.find(app, actor, Sheet, id_, "change")).sheet
    if sheet.kind is Kind.DRAGON:
        weights = list(map(reply.words.say, _WEIGHTS))
        suggested = {"breed": list(_breeds(reply.words)), "weight_class": weights}
    else:
        dragons = (await sheets.dragons(app, actor))[:MENU_OPTIONS]
        suggested = {"service_rank": list(map(reply.words.say, _SERVICE_RANKS)), "crew": dragons}
    fields = [
        line
        for field in FIELDS.of(sheet.kind)
        for line in _service_lines(sheet, field, suggested.get(field.key, ()))
    ]
    await reply.form(Form(save_service.id(id_), Text(sheet.name), fields))


@route("sheet-service-save", "update")
async def save_service(reply: Reply, press: Press) -> None:
    edited, keys = press.edited, [field.key for field in SERVICE]
    values = {key: edited[key] for key in keys if key in edited}
    values |= {key: picked for key in keys if (picked := edited.get(f"pick-{key}"))}

    def edit(sheet: Sheet) -> Sheet:
        sheet = SERVICE.put(sheet, values)
        weight = _breeds(reply.words).get(values.get("breed", ""))
        if weight and not sheet.weight_class:
            return SERVICE.put(sheet, {"weight_class": reply.words.say(weight)})
        return sheet

    changed = await characters.change(reply.app, reply.actor, Sheet, Id(press.arguments[0]), edit)
    await reply.panel(editor(changed))
