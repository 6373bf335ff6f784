"""The editor: one private card that reaches every field of an L5R sheet."""

from bot.games.l5r.sheet import card, techniques
from bot.games.l5r.sheet.forms import FORMS, SKILL_FORMS
from bot.services import characters
from bot.services.characters import Id, Stored
from bot.ui.card import Block, Button, Card, Divider, Select
from bot.ui.respond import Reply
from bot.ui.router import Press, link, route
from bot.ui.sheets import gm_notes, portraits
from rules.core.decisions import Option
from rules.core.facts import fact, many
from rules.l5r import editing
from rules.l5r.sheet import Sheet, show_demeanor
from rules.l5r.terms import Demeanor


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
            card.heading(sheet),
            *card.numbers(sheet),
            fact("small", text=many(card.condition(sheet), "dots")),
            *opens("rings", "standing", "condition", "details"),
            portraits.button(stored),
            gm_notes.button(stored),
            Divider(),
            *(card.skills(sheet) or [fact("l5r-no-skills")]),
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
        reply.app, reply.actor, Sheet, id_, lambda sheet: editing.with_demeanor(sheet, modifiers)
    )
    await reply.panel(editor(changed))
