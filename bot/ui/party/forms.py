"""The screen's forms: a call for a roll, and a change to several PCs at once."""

from collections.abc import Sequence

from bot.services import characters
from bot.services.characters import Id
from bot.services.party import clocks, members
from bot.services.party.calls import Request
from bot.ui import manifest
from bot.ui.card import Card, Form, Several
from bot.ui.manifest import Manifest
from bot.ui.party.views import Values
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.character import Character
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, fact
from rules.core.step import Step

_NOTE = Field("note", fact("call-field-note"), required=False)


def _game(reply: Reply, press: Press) -> Manifest[Character]:
    reply.actor.require_gm()
    return {game.name: game for game in manifest.known(reply.app)}[press.arguments[0]]


async def _who(reply: Reply, game: Manifest[Character], label: Fact, *, required: bool) -> Several:
    party = await members.of_game(reply.app, reply.actor, game.sheet)
    if not party:
        raise IllegalError("error-party-empty")
    options = [Option(s.entry.id, Text(s.sheet.name), selected=len(party) == 1) for s in party]
    return Several("who", label, options, required)


def _picked(press: Press) -> list[Id]:
    return [Id(id_) for id_ in press.fields.get("who", "").split(",") if id_]


def _values(fields: Sequence[Field], press: Press) -> Values:
    return {field.key: field.read(press.fields.get(field.key, "")) for field in fields}


@route("party-call", "form")
async def open_call(reply: Reply, press: Press) -> None:
    game = _game(reply, press)
    who = await _who(reply, game, fact("call-field-who"), required=False)
    held = await clocks.listed(reply.app, reply.actor)
    options = tuple(Option(clock.id, Text(clock.name)) for clock in held)
    clock = [Field("clock", fact("call-field-clock"), False, options)] if held else []
    fields: list[Field | Several] = [*game.party.call_fields, who, *clock, _NOTE]
    await reply.form(Form(call.id(game.name), fact("party-call"), fields))


@route("party-called", "public")
async def call(reply: Reply, press: Press) -> None:
    views = _game(reply, press).party
    request = Request(_picked(press), press.fields.get("note"), press.fields.get("clock"))
    await views.call(reply, _values(views.call_fields, press), request)


@route("party-change", "form")
async def open_change(reply: Reply, press: Press) -> None:
    game = _game(reply, press)
    change = game.party.changes[press.arguments[1]]
    who = await _who(reply, game, fact("party-field-who"), required=True)
    await reply.form(Form(submit.id(*press.arguments), change.label, [who, *change.fields]))


@route("party-changed", "public")
async def submit(reply: Reply, press: Press) -> None:
    game, actor = _game(reply, press), reply.actor
    change = game.party.changes[press.arguments[1]]
    values = _values(change.fields, press)

    def applied(seat: str, sheet: Character) -> Step[Character]:
        step = Step({seat: sheet})
        change.apply(step, seat, values, actor.table)
        return step

    def edit(sheet: Character) -> Character:
        return applied(sheet.name, sheet).sheets[sheet.name]

    why = fact("why-party")
    changed = await characters.change_all(reply.app, actor, game.sheet, _picked(press), edit, why)
    moved = [one for one in changed if one.sheet != one.before]
    if not moved:
        raise IllegalError("error-party-unmoved")
    told = [event.fact for one in moved for event in applied(one.entry.id, one.before).events]
    await reply.public(Card(told, names={one.entry.id: one.sheet.name for one in moved}))
