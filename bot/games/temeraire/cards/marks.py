"""Marking and clearing dangers outside a play, and recovering lost equipment."""

from bot.characters import service as characters
from bot.characters.cards import portraits
from bot.characters.cards.forms import choice, count
from bot.characters.service import Changed, Id, Stored
from bot.chat.card import Card, Form, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.table import GM_USER
from bot.games.temeraire.cards.sheet import card
from bot.games.temeraire.service.house_rules import house_of
from rules.core.decisions import Field, Option, read_form
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item, Text, fact, many
from rules.core.step import Step
from rules.temeraire import dangers, resources
from rules.temeraire.dangers import Marker
from rules.temeraire.sheet import TOP_DANGER, Sheet
from rules.temeraire.terms import Danger

MOST_BOXES = 24
_SEAT = "marked"


async def tell_table(reply: Reply, stored: Stored[Sheet], news: Card | Item) -> None:
    """Tell everyone what happened to a PC. An NPC's sheet stays behind the GM's screen."""
    await (reply.private if stored.sheet.npc else reply.public)(news)


async def change_track(
    reply: Reply, text: str | None, danger: Danger, boxes: int, levels: int, *, clear: bool
) -> tuple[Changed[Sheet], Card]:
    def marked(sheet: Sheet) -> Step[Sheet]:
        # A write may run twice, so each run has a step of its own.
        step = Step({_SEAT: sheet})
        marker = Marker(step, _SEAT, house_of(reply.actor.table))
        (marker.clear if clear else marker.mark)(_SEAT, danger, boxes, levels)
        return step

    def edit(sheet: Sheet) -> Sheet:
        step = marked(sheet)
        if step.sheets[_SEAT] == sheet:
            name, track = Text(sheet.name), dangers.show(sheet.dangers[danger])
            raise IllegalError(
                "error-sheet-unmoved", name=name, danger=danger, track=track, clear=clear
            )
        return step.sheets[_SEAT]

    why = fact("why-cleared") if clear else fact("why-marked")
    changed = await characters.change(reply.app, reply.actor, Sheet, text, edit, why)
    gms = []
    if changed.sheet.dangers[danger].full and not changed.sheet.npc:
        named = (gm.target_id for gm in reply.actor.table.gms() if gm.name == GM_USER)
        gms = [gm for gm in named if gm != reply.actor.user_id]
    told = marked(changed.before).events
    blocks: list[Item] = [*(event.fact for event in told), many(map(mention, gms), "space")]
    return changed, Card(blocks, "good" if clear else "mixed", {_SEAT: changed.sheet.name}, gms)


def _fields(sheet: Sheet) -> list[Field]:
    tracks = tuple(Option(d, d.fact, dangers.show(sheet.dangers[d])) for d in Danger)
    ways: dict[str, Item] = {"mark": fact("sheet-way-mark"), "clear": fact("sheet-way-clear")}
    return [
        Field("danger", fact("sheet-field-danger"), options=tracks),
        choice("way", fact("sheet-field-way"), ways, "mark"),
        count("boxes", fact("sheet-field-boxes"), 0, MOST_BOXES, 1),
        count("levels", fact("sheet-field-levels"), 0, TOP_DANGER, 0),
    ]


@route("sheet-mark", "form")
async def open_form(reply: Reply, press: Press) -> None:
    id_ = Id(press.arguments[0])
    stored = await characters.find(reply.app, reply.actor, Sheet, id_, "change")
    await reply.form(Form(submit.id(id_), Text(stored.sheet.name), _fields(stored.sheet)))


@route("sheet-marked", "update")
async def submit(reply: Reply, press: Press) -> None:
    read = read_form(_fields(Sheet(name="")), press.fields)
    boxes, levels = int(read["boxes"]), int(read["levels"])
    if not boxes and not levels:
        raise IllegalError("error-sheet-no-amount")
    id_, danger, clear = Id(press.arguments[0]), Danger(read["danger"]), read["way"] == "clear"
    changed, news = await change_track(reply, id_, danger, boxes, levels, clear=clear)
    await _show(reply, changed, news)


async def _show(reply: Reply, changed: Stored[Sheet], news: Card | Item) -> None:
    # An NPC's card that a GM once showed to the table must not go on showing what changes.
    if reply.on_private_message or not changed.sheet.npc:
        redrawn, public = card(changed, 1, True), not reply.on_private_message
        await reply.update(await portraits.beside(reply, changed, redrawn, public=public))
    await tell_table(reply, changed, news)


async def recover_item(reply: Reply, id_: Id, key: str) -> tuple[Changed[Sheet], Item]:
    """Recover a piece of lost equipment. Return the sheet, and what to tell the table."""

    def edit(sheet: Sheet) -> Sheet:
        if key not in resources.lost_equipment(sheet):
            raise StaleError("error-sheet-entry-gone")
        return resources.recover_equipment(sheet, key)

    changed = await characters.change(
        reply.app, reply.actor, Sheet, id_, edit, fact("why-recovered")
    )
    item = Text(resources.lost_equipment(changed.before)[key])
    return changed, fact("sheet-recovered", name=Text(changed.sheet.name), item=item)


@route("sheet-recover", "update")
async def recover(reply: Reply, press: Press) -> None:
    await _show(reply, *await recover_item(reply, Id(press.arguments[0]), press.chosen[0]))
