"""The GM's notes on an adventure, a page at a time."""

from bot.adventures.adventure import PAGE
from bot.adventures.service import notes, shelf
from bot.adventures.service.shelf import NOTES, Page
from bot.chat.card import Block, Button, Card, Form, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from rules.core import limits
from rules.core.decisions import Field, Option
from rules.core.facts import Text, fact
from rules.core.text import fold


def opener() -> Button:
    return Button(show.id(""), fact("notes-open"))


async def _card(reply: Reply, id_: str) -> Card:
    """Return a page, or with no id the first by title."""
    held = await shelf.listed(reply.app, reply.actor, NOTES)
    titles = sorted(held.items(), key=lambda pair: fold(pair[1]))
    new = Button(open_form.id(""), fact("notes-new"))
    if not (id_ or titles):
        return Card([fact("notes-none"), new])
    id_ = id_ or titles[0][0]
    page = await notes.read(reply.app, reply.actor, id_)
    others = [Option(other, Text(title)) for other, title in titles if other != id_]
    blocks: list[Block | None] = [
        fact("prepare-title", name=Text(page.name)),
        Text(page.text),
        Select(turn.id(), fact("notes-turn"), others) if others else None,
        Button(open_form.id(id_), fact("notes-edit")),
        new,
        Button(delete.id(id_, ""), fact("prepare-delete"), "bad"),
    ]
    return Card(blocks)


@route("notes", "private")
async def show(reply: Reply, press: Press) -> None:
    await reply.private(await _card(reply, press.arguments[0]))


@route("notes-turn", "update")
async def turn(reply: Reply, press: Press) -> None:
    await reply.panel(await _card(reply, (*press.arguments, *press.chosen)[0]))


@route("notes-form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    id_ = press.arguments[0]
    page = await notes.read(reply.app, reply.actor, id_) if id_ else Page()
    name = Field("name", fact("notes-name"), limit=limits.NAME, default=page.name)
    text = Field("text", fact("notes-text"), limit=PAGE, default=page.text)
    await reply.form(Form(save.id(id_), fact("notes-open"), [name, text]))


@route("notes-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_ = await notes.write(reply.app, reply.actor, press.arguments[0], press.edited)
    await reply.panel(await _card(reply, id_))


@route("notes-delete", "update")
async def delete(reply: Reply, press: Press) -> None:
    id_, sure = press.arguments
    if sure:
        await shelf.remove(reply.app, reply.actor, id_)
        return await reply.panel(await _card(reply, ""))
    page = await notes.read(reply.app, reply.actor, id_)
    blocks: list[Block] = [
        fact("notes-delete-question", name=Text(page.name)),
        Button(delete.id(id_, "sure"), fact("prepare-delete"), "bad"),
        Button(turn.id(id_), fact("prepare-back")),
    ]
    return await reply.panel(Card(blocks, "mixed"))
