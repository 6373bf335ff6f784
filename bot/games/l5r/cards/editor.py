"""The editor of an L5R sheet with its forms, and a new PC's form."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.characters import service as characters
from bot.characters.cards import forms, portraits
from bot.characters.cards.forms import (
    DETAILS,
    FirstForm,
    SheetForm,
    Values,
    choice,
    form_of,
    read_numbers,
)
from bot.characters.service import Id, Stored
from bot.chat.card import Block, Button, Card, Divider, Select
from bot.chat.layout import MOST_TEXT
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.games.l5r.cards import sheet as sheet_cards
from bot.games.l5r.cards import techniques
from bot.games.l5r.cards.techniques import TECHNIQUE_FORMS
from bot.i18n.terms import read_term
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Fact, Item, Text, fact, many
from rules.core.fields import Fields
from rules.l5r import edits
from rules.l5r.edits import Number
from rules.l5r.fields import FIELDS, rating
from rules.l5r.sheet import TOP_DEMEANOR, TOP_DERIVED, Sheet, show_demeanor, signed
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Trait

_RINGS_EXAMPLE = "3 2 2 2 1"
_RANKED = re.compile(r"(\D+?)[\s:：]*(\d{1,9})[\s,;、，；]*")
_RINGS = Field("rings", fact("first-rings"), limit=limits.NAME)
_SKILLS = Field("skills", fact("first-l5r-skills"), required=False)


def _numbers(title: Fact, terms: Sequence[Number]) -> SheetForm[Sheet]:
    return form_of(title, Fields(*(rating(what, "skills") for what in terms)))


def _given(sheet: Sheet, _key: str) -> list[Field]:
    return [
        Field(
            derived.value,
            fact("l5r-field-given", what=derived),
            required=False,
            range=(0, TOP_DERIVED),
            default=str(sheet.given.get(derived, "")),
        )
        for derived in Derived
    ]


def _with_given(sheet: Sheet, _key: str, values: Values) -> Sheet:
    given = {derived: int(values[derived]) for derived in Derived if values[derived]}
    return edits.with_numbers(replace(sheet, given={}), given)


def _shifts(sheet: Sheet, _key: str) -> list[Field]:
    steps = range(TOP_DEMEANOR, -TOP_DEMEANOR - 1, -1)
    options: dict[str, Item] = {str(n): Text(signed(n) if n else "0") for n in steps}
    return [
        choice(r.value, fact("l5r-field-shift", ring=r), options, str(sheet.demeanor.get(r, 0)))
        for r in Ring
    ]


def _traits(sheet: Sheet, _key: str) -> list[Field]:
    def listed(kind: Trait) -> str:
        return "\n".join(p.name for p in sheet.peculiarities if p.kind is kind)[:MOST_TEXT]

    return [
        Field(k.value, fact("l5r-field-traits", kind=k), False, limit=MOST_TEXT, default=listed(k))
        for k in Trait
    ]


def _with_traits(sheet: Sheet, _key: str, values: Values) -> Sheet:
    named = ((kind, name) for kind in Trait for name in values[kind].splitlines())
    return edits.with_peculiarities(sheet, named)


def _skill_forms() -> dict[str, SheetForm[Sheet]]:
    """Return a form for each group. Martial has six skills, so its three arts get their own."""
    arts = (Skill.MELEE, Skill.RANGED, Skill.UNARMED)
    forms = {g.value: _numbers(g.fact, [s for s in g.skills if s not in arts]) for g in Group}
    return forms | {"arts": _numbers(fact("l5r-martial-arts"), arts)}


SKILL_FORMS = _skill_forms()


FORMS: dict[str, SheetForm[Sheet]] = {
    "details": DETAILS,
    "rings": form_of(fact("l5r-rings"), FIELDS.of("rings")),
    "standing": form_of(fact("l5r-standing"), FIELDS.of("standing")),
    "condition": form_of(fact("l5r-condition"), FIELDS.of("condition")),
    "groups": _numbers(fact("l5r-skills"), list(Group)),
    "given": SheetForm(fact("l5r-given"), _given, _with_given),
    "demeanor": SheetForm(
        fact("l5r-demeanor"),
        _shifts,
        lambda sheet, _, values: edits.with_demeanor(sheet, {r: int(values[r]) for r in Ring}),
    ),
    "motives": form_of(fact("l5r-motives"), FIELDS.of("motives")),
    "traits": SheetForm(fact("l5r-peculiarities"), _traits, _with_traits),
    **SKILL_FORMS,
    **TECHNIQUE_FORMS,
}


def editor(stored: Stored[Sheet]) -> Card:
    sheet, id_ = stored.sheet, stored.entry.id

    def opens(*names: str) -> list[Block]:
        return [Button(link("sheet-form", id_, name), FORMS[name].title) for name in names]

    presets = [
        Option(d.value, show_demeanor(d.modifiers), selected=d.modifiers == sheet.demeanor)
        for d in Demeanor
    ]
    skills = (
        [
            *opens("groups", "given", "demeanor"),
            Select(preset.id(id_), fact("l5r-presets"), presets),
        ]
        if sheet.npc
        else opens(*SKILL_FORMS)
    )
    return Card(
        [
            sheet_cards.heading(sheet),
            *sheet_cards.numbers(sheet),
            fact("small", text=many(sheet_cards.condition(sheet), "dots")),
            *opens("rings", "standing", "condition", "details"),
            portraits.button(stored),
            forms.gm_notes_button(stored),
            Divider(),
            *(sheet_cards.skills(sheet) or [fact("l5r-no-skills")]),
            *skills,
            Divider(),
            *techniques.menus(sheet, id_),
            fact("sheet-editing"),
            *opens("motives", "traits", "add-technique"),
            Button(link("sheet-show", id_, 1), fact("sheet-done"), "good"),
        ]
    )


@route("l5r-demeanor", "update")
async def preset(reply: Reply, press: Press) -> None:
    id_, modifiers = Id(press.arguments[0]), Demeanor(press.chosen[0]).modifiers
    changed = await characters.change(
        reply.app, reply.actor, Sheet, id_, lambda sheet: edits.with_demeanor(sheet, modifiers)
    )
    await reply.panel(editor(changed))


def _read_ranks(text: str) -> dict[Skill, int]:
    ranks: dict[Skill, int] = {}
    while found := _RANKED.match(text):
        skill, text = read_term(Skill, found[1]), text[found.end() :]
        if skill in ranks:
            raise AmbiguousError("error-npc-twice", attribute=skill)
        ranks[skill] = int(found[2])
    if text:
        raise MalformedError("error-first-rank", text=Text(text[: limits.NAME]))
    return ranks


def _first_sheet(name: str, values: Mapping[str, str]) -> Sheet:
    rings = read_numbers(Ring, _RINGS.read(values["rings"]), _RINGS_EXAMPLE)
    ranks = _read_ranks(_SKILLS.read(values.get("skills", "")))
    return edits.created(name, {**rings, **ranks}, npc=False)


FIRST_FORM = FirstForm([_RINGS, _SKILLS], _first_sheet)
