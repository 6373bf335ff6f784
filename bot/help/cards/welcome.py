"""Where a newcomer's first buttons lead, and what is shown below their first refusals."""

from bot.adventures.cards import preparation as adventures_cards
from bot.adventures.service import preparations as adventures
from bot.adventures.service import shelf
from bot.characters import service as characters
from bot.characters.cards import offers, roster, sheet
from bot.characters.cards.views import WithSheets
from bot.characters.service import NoCharacterError
from bot.characters.service import roster as roster_service
from bot.chat import rates
from bot.chat.card import Block, Button, Card, Form, Upload
from bot.chat.layout import MOST_TEXT
from bot.chat.reply import Reply
from bot.chat.router import Press, route, uploads
from bot.imports.cards import buttons
from bot.party.cards.clocks import offer_to_reveal
from bot.scenes.cards import guests, start
from bot.scenes.service import conflicts
from rules.core import limits
from rules.core.character import read_name
from rules.core.decisions import Field
from rules.core.errors import AmbiguousError, RefusalError
from rules.core.facts import Fact, Text, fact

_NAME = Field("name", fact("sheet-field-name"), limit=limits.NAME)


@route("first-character", "form")
async def character_form(reply: Reply, press: Press) -> None:
    """Open a new PC's form.

    The arguments are `game:play`. With no game, the channel's is used. With a play, the new PC then
    joins it.
    """
    name, joining = press.arguments
    game, *others = games = (
        [reply.app.games.named(WithSheets, name)]
        if name
        else await offers.games_here(reply, WithSheets)
    )
    if others:
        await reply.panel(Card([fact("first-which-game"), *offers.new_character(games)]))
    else:
        lines = [_NAME, *game.views.first_form.lines]
        await reply.form(Form(character.id(game.name, joining), fact("first-character"), lines))


@route("first-character-made", "update")
async def character(reply: Reply, press: Press) -> None:
    app, actor, (game, joining) = reply.app, reply.actor, press.arguments
    read = reply.app.games.named(WithSheets, game).views.first_form.read
    stored = await characters.create(
        app, actor, read(read_name(press.fields["name"]), press.fields)
    )
    await sheet.show_made(reply, stored)
    if joining:
        await guests.seated(reply, await conflicts.attend(app, actor, joining, [stored.entry.id]))


@route("first-import", "form")
async def import_form(reply: Reply, _press: Press) -> None:
    file = Upload("file", fact("first-file"), fact("first-file-hint"), required=False)
    text = Field("lines", fact("import-field-lines"), required=False, limit=MOST_TEXT)
    await reply.form(Form(import_.id(), fact("first-import"), [file, text]))


@route("first-import-given", "update", rates.FILES)
async def import_(reply: Reply, press: Press) -> None:
    files = uploads(reply.interaction)
    if bool(files) == bool(press.fields.get("lines", "").strip()):
        raise AmbiguousError("error-first-import")
    await (buttons.from_file(reply, files[0]) if files else buttons.pasted.handler(reply, press))


@route("first-npcs", "form")
async def npcs_form(reply: Reply, press: Press) -> None:
    kind = reply.app.games.named(WithSheets, press.arguments[0]).scenes[0].game.kind
    await reply.form(guests.typing_form(npcs.id(kind), kind))


@route("first-npcs-typed", "update")
async def npcs(reply: Reply, press: Press) -> None:
    kind, text = press.arguments[0], press.fields["lines"]
    await conflicts.save_typed_npcs(reply.app, reply.actor, kind, text)
    await reply.panel(await roster.listing(reply, npc=True))


@route("first-scene", "form")
async def which_scene(reply: Reply, press: Press) -> None:
    """Offer the prepared scenes of a kind, or with none, ask for a new one's name."""
    kind = reply.app.games.preparing[press.arguments[0]].game.kind
    await conflicts.check_start(reply.app, reply.actor, None)
    if prepared := await shelf.listed(reply.app, reply.actor, kind):
        starts = [
            Button(adventures_cards.start_pressed.id(id_), Text(name), "primary")
            for id_, name in prepared.items()
        ]
        new = Button(scene_form.id(kind), fact("first-scene-new"))
        await reply.private(Card([fact("first-scene-which"), *starts, new]))
    else:
        await scene_form.handler(reply, press)


@route("first-scene-new", "form")
async def scene_form(reply: Reply, press: Press) -> None:
    kind = reply.app.games.preparing[press.arguments[0]].game.kind
    await reply.form(Form(scene.id(kind), Fact(f"first-scene-{kind}"), [_NAME]))


@route("first-scene-named", "public")
async def scene(reply: Reply, press: Press) -> None:
    """Start a scene, taking up whatever was prepared under its name, as `start` does."""
    parts, name = reply.app.games.preparing[press.arguments[0]], _NAME.read(press.fields["name"])
    if found := await adventures.find(reply.app, reply.actor, parts.game.kind, name):
        return await adventures_cards.start(reply, found)
    state = parts.game.state_type(name=name)
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    return await start.start(reply, parts.game, state)


async def no_character(reply: Reply, error: RefusalError) -> list[Block]:
    games, joining = await offers.games_here(reply, WithSheets), ""
    if isinstance(error, NoCharacterError):
        games = [
            game for game in reply.app.games.known_as(WithSheets) if game.sheet is error.game
        ] or games
        joining = error.joining
    blocks: list[Block] = [*offers.new_character(games, joining), offers.importing()]
    return blocks if reply.actor.may_lead else [*blocks, fact("first-or-claim")]


async def not_called(reply: Reply, error: RefusalError) -> list[Block]:
    own = await roster_service.of_player(reply.app, reply.actor, reply.actor.user_id)
    return [] if own else await no_character(reply, error)


async def no_gm(reply: Reply, _error: RefusalError) -> list[Block]:
    return [offers.become_gm(reply) or fact("first-ask-for-gm")]


REMEDIES = {
    "error-no-character": no_character,
    "error-party-empty": no_character,
    "error-call-not-asked": not_called,
    "error-no-gm-named": no_gm,
    "error-clock-secret": offer_to_reveal,
}
"""What to show below a refusal, by the refusal's kind."""
