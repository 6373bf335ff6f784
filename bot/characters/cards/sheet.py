"""Showing, editing and deleting any game's sheet."""

from dataclasses import replace

from bot.characters import service
from bot.characters.cards import portraits
from bot.characters.cards.forms import SheetForm
from bot.characters.cards.views import views
from bot.characters.service import Id, Stored, roster
from bot.chat.card import Beside, Button, Card, Form, Select, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from bot.core.app import App
from rules.core.character import Character
from rules.core.decisions import Option
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text, fact


async def show(reply: Reply, stored: Stored[Character], *, public: bool = False) -> None:
    if not public:
        await reply.private(await _card(reply, stored, 1))
    elif stored.entry.npc:
        sure = Button(post_npc.id(stored.entry.id), fact("sheet-post-npc"), "bad")
        warning = fact("sheet-post-npc-ask", name=Text(stored.sheet.name))
        await reply.private(Card([warning, sure], "mixed"))
    else:
        await _post(reply, stored)


async def show_new(reply: Reply, stored: Stored[Character]) -> None:
    """Show a new PC's editor, and offer to switch to them if another is played here."""
    await reply.private(editor(reply.app, stored))
    await _offer_switch(reply, stored)


async def show_made(reply: Reply, stored: Stored[Character]) -> None:
    """Show the sheet of a new PC who is ready to roll, with the next thing to fill in."""
    card = await _card(reply, stored, 1)
    if then := views(reply.app, stored.sheet).first_form.then:
        label = _form(reply.app, stored.sheet, then).title
        onward = Button(open_form.id(stored.entry.id, then), label, "good")
        card = replace(card, blocks=[*card.blocks, Beside(fact("first-next"), onward)])
    await reply.panel(card)
    await _offer_switch(reply, stored)


async def _offer_switch(reply: Reply, stored: Stored[Character]) -> None:
    other = (
        None if stored.entry.npc else await roster.played_instead(reply.app, reply.actor, stored)
    )
    if other:
        switch = Button(use.id(stored.entry.id), fact("char-switch", name=Text(stored.sheet.name)))
        await reply.private(Card([fact("char-still-playing", name=Text(other.name)), switch]))


async def play_here(reply: Reply, text: str) -> None:
    stored = await roster.use(reply.app, reply.actor, text)
    channel = fact("mention-channel", id=str(reply.actor.table.channel_id))
    await reply.panel(fact("char-using", name=Text(stored.sheet.name), channel=channel))


async def show_player(reply: Reply, user_id: int, *, public: bool = False) -> None:
    """Return the character that a member plays here, or a choice of theirs."""
    played = await roster.of_player(reply.app, reply.actor, user_id)
    if not played and user_id == reply.actor.user_id:
        raise service.NoCharacterError(Character)
    if not played:
        raise IllegalError("error-sheet-player", player=mention(user_id))
    if len(played) == 1:
        await show(reply, played[0], public=public)
        return
    menu = picker(reply.app, played, public=public)
    await reply.private(Card([fact("sheet-several", player=mention(user_id)), menu]))


def picker(app: App, choices: list[Stored[Character]], *, public: bool = False) -> Select:
    options = [
        Option(
            stored.entry.id, Text(stored.sheet.name), views(app, stored.sheet).summary(stored.sheet)
        )
        for stored in choices
    ]
    return Select(pick.id("public" if public else "private"), fact("sheet-pick"), options)


def editor(app: App, stored: Stored[Character]) -> Card:
    return views(app, stored.sheet).editor(stored)


def form(
    app: App, stored: Stored[Character], name: str, key: str = "", *, on_card: bool = True
) -> Form:
    sheet_form = _form(app, stored.sheet, name)
    fields = sheet_form.fields(stored.sheet, key)
    saving = save_on_card if on_card else save_alone
    return Form(saving.id(stored.entry.id, name, key), sheet_form.title, fields)


def confirm_delete(stored: Stored[Character]) -> Card:
    return Card(
        [
            fact("char-delete-ask", name=Text(stored.sheet.name)),
            Button(delete.id(stored.entry.id), fact("char-delete"), "bad"),
            Button(keep.id(), fact("char-keep")),
        ],
        "bad",
    )


async def _card(reply: Reply, stored: Stored[Character], page: int) -> Card:
    editable = await service.changeable(reply.app, reply.actor, stored.entry)
    card = views(reply.app, stored.sheet).card(stored, page, editable)
    if await _is_abroad(reply, stored.entry):
        leave = Button(link("places", stored.entry.id), fact("places-button"))
        card = replace(card, blocks=[*card.blocks, leave])
    return await portraits.beside(reply, stored, card)


async def _is_abroad(reply: Reply, entry: service.Entry) -> bool:
    """Return whether the reader's own PC is in a party or a scene away from its own table."""
    if entry.npc or entry.owner_id != reply.actor.user_id:
        return False
    places = await service.places_of(reply.app, entry)
    return any(place.table_id != entry.channel_id for place in places)


async def _post(reply: Reply, stored: Stored[Character]) -> None:
    card = views(reply.app, stored.sheet).card(stored, 1, True)
    await reply.public(await portraits.beside(reply, stored, card, public=True))


def _form(app: App, sheet: Character, name: str) -> SheetForm[Character]:
    if name not in views(app, sheet).forms:
        raise StaleError("error-unknown-button")
    return views(app, sheet).forms[name]


@route("sheet-pick", "private")
async def pick(reply: Reply, press: Press) -> None:
    stored = await service.find(reply.app, reply.actor, Character, Id(press.chosen[0]), "see")
    await show(reply, stored, public=press.arguments[0] == "public")


@route("sheet-post-npc", "update")
async def post_npc(reply: Reply, press: Press) -> None:
    stored = await service.find(reply.app, reply.actor, Character, Id(press.arguments[0]), "see")
    await reply.update(fact("panel-done"))
    await _post(reply, stored)


@route("char-use", "update")
async def use(reply: Reply, press: Press) -> None:
    await play_here(reply, Id(press.arguments[0]))


@route("sheet-show", "update")
async def turn(reply: Reply, press: Press) -> None:
    id_, page = press.arguments
    stored = await service.find(reply.app, reply.actor, Character, Id(id_), "see")
    await reply.panel(await _card(reply, stored, int(page)))


@route("sheet-edit", "update")
async def edit(reply: Reply, press: Press) -> None:
    id_ = Id(press.arguments[0])
    await reply.panel(
        editor(reply.app, await service.find(reply.app, reply.actor, Character, id_, "change"))
    )


@route("sheet-form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    """Open one of a sheet's forms. The entry's key comes from a menu, or from the button itself."""
    id_, name, *key = (*press.arguments, *press.chosen)
    stored = await service.find(reply.app, reply.actor, Character, Id(id_), "change")
    await reply.form(form(reply.app, stored, name, *key))


async def _save(reply: Reply, press: Press) -> None:
    id_, name, key = press.arguments

    def submit(sheet: Character) -> Character:
        return _form(reply.app, sheet, name).submit(sheet, key, press.edited)

    changed = await service.change(reply.app, reply.actor, Character, Id(id_), submit)
    await reply.panel(editor(reply.app, changed))


save_on_card = route("sheet-put", "update")(_save)
# A form that a command opened has no message to update.
save_alone = route("sheet-put-alone", "private")(_save)


@route("char-delete", "update")
async def delete(reply: Reply, press: Press) -> None:
    stored = await roster.delete(reply.app, reply.actor, Id(press.arguments[0]))
    name, user_id = Text(stored.sheet.name), reply.actor.user_id
    await reply.update(fact("char-deleted", name=name))
    if not stored.entry.npc and stored.entry.owner_id != user_id:
        await reply.public(fact("edit-deleted", user=mention(user_id), name=name))


@route("char-keep", "update")
async def keep(reply: Reply, _press: Press) -> None:
    await reply.update(fact("char-kept"))
