"""An NPC's notes for GMs. Any card may be shown to the table, so they appear only in a form."""

from bot.services import characters
from bot.services.characters import Id, Stored
from bot.ui.card import Button, Form
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.character import Character
from rules.core.decisions import Field
from rules.core.details import with_gm_notes
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact
from rules.core.step import C


def button(stored: Stored[C]) -> Button | None:
    label = fact("gm-notes-button")
    return Button(open_form.id(stored.entry.id), label) if stored.sheet.npc else None


async def _npc(reply: Reply, press: Press) -> Stored[Character]:
    id_ = Id(press.arguments[0])
    stored = await characters.find(reply.app, reply.actor, Character, id_, "change")
    if not characters.reads_gm_notes(reply.actor, stored.entry):
        raise IllegalError("error-gm-only")
    return stored


@route("gm-notes", "form")
async def open_form(reply: Reply, press: Press) -> None:
    stored = await _npc(reply, press)
    field = Field("notes", fact("gm-notes"), False, default=stored.sheet.gm_notes)
    await reply.form(Form(save.id(stored.entry.id), Text(stored.sheet.name), [field]))


@route("gm-notes-save", "private")
async def save(reply: Reply, press: Press) -> None:
    id_, typed = Id((await _npc(reply, press)).entry.id), press.fields.get("notes", "")
    changed = await characters.change(
        reply.app, reply.actor, Character, id_, lambda sheet: with_gm_notes(sheet, typed)
    )
    await reply.private(fact("gm-notes-saved", name=Text(changed.sheet.name)))
