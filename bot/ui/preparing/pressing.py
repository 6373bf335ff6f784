"""The buttons, menus and forms of a preparation."""

from bot.services.preparing import cast, saved
from bot.services.preparing.saved import Preparation
from bot.ui.card import Block, Button, Card, Form, Upload
from bot.ui.plays import guests, starting
from bot.ui.preparing import pages
from bot.ui.preparing.pages import CAST, MAIN, TERMS
from bot.ui.respond import Reply
from bot.ui.router import Press, route, uploads
from bot.ui.sheets.importing import read_file
from rules.core import decisions as asks
from rules.core import limits
from rules.core.decisions import Answer, Field
from rules.core.facts import Text, fact
from rules.core.game import Pace
from rules.core.text import tidy


async def show(reply: Reply, found: Preparation, page: str = MAIN) -> None:
    if page == CAST:
        await reply.panel(pages.cast(found, await cast.earlier(reply.app, reply.actor, found)))
    else:
        await reply.panel(pages.main(found) if page in (MAIN, TERMS) else pages.npc(found, page))


async def prepare(reply: Reply, kind: str, name: str | None) -> None:
    app, actor = reply.app, reply.actor
    if name is None:
        own = await saved.listed(app, actor, kind)
        return await (reply.panel(pages.shelf(kind, own)) if own else _ask_name(reply, kind))
    name = tidy(name, fact("starting-name"), limits.NAME)
    return await show(reply, await saved.find_or_add(app, actor, kind, name))


async def start(reply: Reply, found: Preparation) -> None:
    parts, state = found.parts, found.state
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    typed = tuple(filter(None, parts.typed(state)))
    await starting.start(reply, parts.game, state, found.document.npcs, typed)


@route("prepare-open", "update")
async def open_one(reply: Reply, press: Press) -> None:
    await show(reply, await saved.read(reply.app, reply.actor, press.chosen[0]))


@route("prepare-new", "form")
async def new_form(reply: Reply, press: Press) -> None:
    await _ask_name(reply, press.arguments[0])


async def _ask_name(reply: Reply, kind: str) -> None:
    field = Field("name", fact("starting-name"), limit=limits.NAME)
    await reply.form(Form(new.id(kind), fact("prepare-new"), [field]))


@route("prepare-named", "update")
async def new(reply: Reply, press: Press) -> None:
    await prepare(reply, press.arguments[0], press.fields["name"])


@route("prepare-page", "update")
async def turn(reply: Reply, press: Press) -> None:
    id_, page = press.arguments
    await show(reply, await saved.read(reply.app, reply.actor, id_), page or press.chosen[0])


@route("prepare-form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    id_, page, key = press.arguments
    found = await saved.read(reply.app, reply.actor, id_)
    button = pages.ask_of(found, page).control(key)
    assert isinstance(button, asks.Button)
    await reply.form(Form(change.id(id_, page, key), button.label, button.form, found.names))


@route("prepare-set", "update")
async def change(reply: Reply, press: Press) -> None:
    id_, page, key = press.arguments

    def how(found: Preparation) -> None:
        state = found.state
        answer = pages.ask_of(found, page).check(Answer(key, press.chosen, press.fields))
        if page == TERMS:
            found.parts.set_terms(state, answer)
        elif page != MAIN:
            found.parts.set_npc(state, page, answer)
        elif key == "pace":
            state.pace = Pace(answer.choice)
        else:
            state.name, state.description = answer.fields["name"], answer.fields["description"]

    await show(reply, await saved.edit(reply.app, reply.actor, id_, how), page)


@route("prepare-cast", "update")
async def change_cast(reply: Reply, press: Press) -> None:
    app, actor, (id_, verb) = reply.app, reply.actor, press.arguments[:2]

    def how(found: Preparation) -> None:
        for seat in press.chosen:
            if verb == "add":
                found.invite([seat])
            else:
                found.drop(seat)

    if verb == "typed":
        found = await cast.add_typed(app, actor, id_, press.fields["lines"])
    elif verb == "earlier":
        found = await cast.add_earlier(app, actor, id_, press.chosen[0])
    else:
        found = await saved.edit(app, actor, id_, how)
    await show(reply, found, CAST)


@route("prepare-npc-form", "form")
async def npc_form(reply: Reply, press: Press) -> None:
    id_, how = press.arguments
    found, title = await saved.read(reply.app, reply.actor, id_), fact("setup-npcs")
    if how == "file":
        upload = Upload("file", fact("prepare-file-field"), fact("prepare-file-hint"))
        return await reply.form(Form(add_file.id(id_), title, [upload]))
    return await reply.form(guests.typing_form(change_cast.id(id_, how), found.kind))


@route("prepare-file", "update")
async def add_file(reply: Reply, press: Press) -> None:
    app, actor = reply.app, reply.actor
    found = await saved.read(app, actor, press.arguments[0])
    (file,) = uploads(reply.interaction)
    sheets = await read_file(reply, file, npcs_of=app.games.kinds[found.kind].sheet)
    await show(reply, await cast.add_sheets(app, actor, found.id, sheets), CAST)


@route("prepare-start", "public")
async def start_pressed(reply: Reply, press: Press) -> None:
    await start(reply, await saved.read(reply.app, reply.actor, press.arguments[0]))


@route("prepare-delete", "update")
async def delete(reply: Reply, press: Press) -> None:
    id_, sure = press.arguments
    found = await saved.read(reply.app, reply.actor, id_)
    if sure:
        await saved.remove(reply.app, reply.actor, id_)
        own = await saved.listed(reply.app, reply.actor, found.kind)
        return await reply.panel(pages.shelf(found.kind, own))
    blocks: list[Block] = [
        fact("prepare-delete-question", name=Text(found.state.name)),
        Button(delete.id(id_, "sure"), fact("prepare-delete"), "bad"),
        Button(turn.id(id_, MAIN), fact("prepare-back")),
    ]
    return await reply.panel(Card(blocks, "mixed"))
