"""Where the first buttons lead: each opens one form."""

from bot.services import characters
from bot.services.plays import conflicts
from bot.services.preparing import saved
from bot.ui.card import Card, Form, Upload
from bot.ui.layout import MOST_TEXT
from bot.ui.plays import guests, starting
from bot.ui.preparing import pressing
from bot.ui.respond import Reply
from bot.ui.router import Press, route, uploads
from bot.ui.sheets import importing, lists, showing
from bot.ui.welcome import offers
from rules.core import limits
from rules.core.decisions import Field
from rules.core.details import read_name
from rules.core.errors import AmbiguousError
from rules.core.facts import Fact, fact

_NAME = Field("name", fact("sheet-field-name"), limit=limits.NAME)


@route("first-character", "form")
async def character_form(reply: Reply, press: Press) -> None:
    """`game:play`. With no game it is the channel's. With a play, the new PC then joins it."""
    name, joining = press.arguments
    game, *others = games = [offers.named(reply, name)] if name else await offers.games_here(reply)
    if others:
        await reply.panel(Card([fact("first-which-game"), *offers.new_character(games)]))
    else:
        lines = [_NAME, *game.views.first_form.lines]
        await reply.form(Form(character.id(game.name, joining), fact("first-character"), lines))


@route("first-character-made", "update")
async def character(reply: Reply, press: Press) -> None:
    app, actor, (game, joining) = reply.app, reply.actor, press.arguments
    read = offers.named(reply, game).views.first_form.read
    stored = await characters.create(
        app, actor, read(read_name(press.fields["name"]), press.fields)
    )
    await showing.show_made(reply, stored)
    if joining:
        await guests.seated(reply, await conflicts.attend(app, actor, joining, [stored.entry.id]))


@route("first-import", "form")
async def import_form(reply: Reply, _press: Press) -> None:
    file = Upload("file", fact("first-file"), fact("first-file-hint"), required=False)
    text = Field("lines", fact("import-field-lines"), required=False, limit=MOST_TEXT)
    await reply.form(Form(import_.id(), fact("first-import"), [file, text]))


@route("first-import-given", "update")
async def import_(reply: Reply, press: Press) -> None:
    files = uploads(reply.interaction)
    if bool(files) == bool(press.fields.get("lines", "").strip()):
        raise AmbiguousError("error-first-import")
    await (
        importing.from_file(reply, files[0]) if files else importing.pasted.handler(reply, press)
    )


@route("first-npcs", "form")
async def npcs_form(reply: Reply, press: Press) -> None:
    kind = offers.named(reply, press.arguments[0]).preparing[0].game.kind
    await reply.form(guests.typing_form(npcs.id(kind), kind))


@route("first-npcs-typed", "update")
async def npcs(reply: Reply, press: Press) -> None:
    kind, text = press.arguments[0], press.fields["lines"]
    await conflicts.save_typed_npcs(reply.app, reply.actor, kind, text)
    await reply.panel(await lists.listing(reply, npc=True))


@route("first-scene", "form")
async def scene_form(reply: Reply, press: Press) -> None:
    kind = reply.app.games.preparing[press.arguments[0]].game.kind
    await conflicts.check_start(reply.app, reply.actor, None)
    await reply.form(Form(scene.id(kind), Fact(f"first-scene-{kind}"), [_NAME]))


@route("first-scene-named", "public")
async def scene(reply: Reply, press: Press) -> None:
    """As `start` does, it takes up whatever was prepared under that name."""
    parts, name = reply.app.games.preparing[press.arguments[0]], _NAME.read(press.fields["name"])
    if found := await saved.find(reply.app, reply.actor, parts.game.kind, name):
        return await pressing.start(reply, found)
    state = parts.game.state_type(name=name)
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    return await starting.start(reply, parts.game, state)
