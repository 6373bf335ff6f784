"""The forms and options of a call for a roll, and the form that changes several PCs at once."""

from collections.abc import Sequence

import discord

from bot.characters import service as characters
from bot.characters.cards import suggest
from bot.characters.service import Id
from bot.chat import options
from bot.chat.card import Card, Form, Select, Several
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.catalog import language_of, words
from bot.party.cards.views import WithParty
from bot.party.service import calls, clocks, members
from bot.party.service.calls import Request
from bot.plays.cards import calls as call_cards
from bot.plays.cards import solo
from bot.plays.service.loaded import Clock
from rules.core.call import WHOLE, Seen
from rules.core.character import C, Character
from rules.core.decisions import MENU_OPTIONS, Field, Option, read_form
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, fact, many
from rules.core.step import Step
from rules.core.text import fold

_SECRET: dict[str, Seen] = {"private": "private", "gm": "gm"}
_NOTE = Field("note", fact("call-field-note"), required=False)


def _game(reply: Reply, press: Press) -> WithParty[Character]:
    reply.actor.require_gm()
    return reply.app.games.named(WithParty, press.arguments[0])


async def _who(reply: Reply, game: WithParty[Character], label: Fact, *, required: bool) -> Several:
    party = await members.of_game(reply.app, reply.actor, game.sheet)
    if not party:
        raise IllegalError("error-party-empty")
    options = [Option(s.entry.id, Text(s.sheet.name), selected=len(party) == 1) for s in party]
    return Several("who", label, options, required)


def _picked(press: Press) -> list[Id]:
    return [Id(id_) for id_ in press.fields.get("who", "").split(",") if id_]


def _clock_and_secrecy(held: Sequence[Clock]) -> Field:
    """Return one menu for both, since a form has five lines. Secret hits fill hidden clocks."""
    secrets = {seen: fact("call-seen", gm=seen == "gm") for seen in _SECRET}
    options = (
        *(Option(clock.id, Text(clock.name)) for clock in held),
        *(Option(f"/{seen}", label) for seen, label in secrets.items()),
        *(
            Option(f"{clock.id}/{seen}", many((label, Text(clock.name)), "dots"))
            for clock in held
            if clock.hidden
            for seen, label in secrets.items()
        ),
    )
    return Field(
        "clock", fact("call-field-clock", clocks=bool(held)), False, options[:MENU_OPTIONS]
    )


@route("party-call", "form")
async def open_call(reply: Reply, press: Press) -> None:
    game = _game(reply, press)
    who = await _who(reply, game, fact("call-field-who"), required=False)
    clock = _clock_and_secrecy(await clocks.listed(reply.app, reply.actor))
    fields: list[Field | Several] = [*game.party.call_fields, who, clock, _NOTE]
    await reply.form(Form(call.id(game.name), fact("party-call"), fields))


@route("party-called", "public")
async def call(reply: Reply, press: Press) -> None:
    views = _game(reply, press).party
    clock, _, seen = press.fields.get("clock", "").partition("/")
    request = Request(_picked(press), press.fields.get("note"), clock, _SECRET.get(seen, "public"))
    await views.call(reply, read_form(views.call_fields, press.edited), request)


@route("call-late", "private")
async def add_latecomers(reply: Reply, press: Press) -> None:
    """Add PCs to a call, asking which only where there is a choice."""
    app, actor, (play_id,) = reply.app, reply.actor, press.arguments
    late = await calls.latecomers(app, actor, play_id)
    if not (late or press.chosen):
        raise IllegalError("error-call-everyone")
    if late[1:] and not press.chosen:
        options = [Option(stored.entry.id, Text(stored.entry.name)) for stored in late]
        menu = Select(add_latecomers.id(play_id), fact("call-late"), options, most=len(options))
        return await reply.panel(Card([fact("call-field-late"), menu]))
    stepped = await calls.add(app, actor, play_id, [*map(Id, press.chosen or [late[0].entry.id])])
    await reply.panel(call_cards.panel(stepped.loaded, actor, WHOLE))
    return await solo.ping_next(reply, stepped)


@route("party-change", "form")
async def open_change(reply: Reply, press: Press) -> None:
    game = _game(reply, press)
    change = game.party.changes[press.arguments[1]]
    who = await _who(reply, game, fact("party-field-who"), required=True)
    await reply.form(Form(submit_change.id(*press.arguments), change.label, [who, *change.fields]))


@route("party-changed", "public")
async def submit_change(reply: Reply, press: Press) -> None:
    game, actor = _game(reply, press), reply.actor
    change = game.party.changes[press.arguments[1]]
    values = read_form(change.fields, press.edited)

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


def suggest_who(game: type[C], crew: calls.Crew[C]) -> options.Autocomplete:
    async def source(
        app: App, actor: Actor, asked: discord.Interaction, typed: str
    ) -> options.Suggestions:
        party, say = (
            await members.of_game(app, actor, game),
            words(language_of(asked.locale.value)).say,
        )
        groups: list[tuple[Item, str]] = [
            (group.label, group.key)
            for group in calls.groups(party, crew)
            if typed in fold(say(group.label, plain=True))
        ]
        pcs = await characters.listed(app, actor, game) if typed else [s.entry for s in party]
        return [*groups, *suggest.matching(actor, (e for e in pcs if not e.npc), typed)]

    return options.suggests(source)


@options.suggests
async def suggest_clock(
    app: App, actor: Actor, _: discord.Interaction, typed: str
) -> options.Suggestions:
    return (
        (fact("clock-label", name=Text(c.name), filled=c.filled, size=c.size), c.id)
        for c in await clocks.listed(app, actor)
        if typed in fold(c.name)
    )
