"""The buttons on a call's card, and what a player is shown after answering it."""

from bot.characters.service import Id
from bot.chat.card import Card, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.plays.cards import calls, outcome, solo
from bot.plays.cards.outcome import report_failure
from bot.plays.service import actions, solos
from bot.plays.service.actions import Stepped
from bot.plays.service.loaded import LoadedPlay, calling, read
from rules.core.call import WHOLE
from rules.core.decisions import GM, Answer, Decision, Option
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text, Who, fact, many


async def show(reply: Reply, stepped: Stepped, apart: bool) -> None:
    """Answer the command or the form that made a call."""
    loaded = stepped.loaded
    if apart:
        await reply.private(calls.panel(loaded, reply.actor, WHOLE))
        await report_failure(reply, loaded)
    else:
        await outcome.post_card(reply, loaded, calls.public_card(loaded))


@route("call-roll", "update")
async def roll(reply: Reply, press: Press) -> None:
    """Roll for whoever presses the button, unless they have something to choose first."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    (game, state), held = calling(loaded), loaded.held(reply.actor)
    own = [seat for seat in game.waiting(state) if seat in held]
    pool = next((d for d in loaded.decisions if d.topic == d.seat and d.seat in own), None)
    if pool and game.names_skill(state) and any(c.key == "roll" for c in pool.ask.controls):
        stepped = await actions.answer(reply.app, reply.actor, loaded.id, pool.id, Answer("roll"))
        return await after_step(reply, stepped, pool)
    return await _open(reply, loaded, pool.topic if pool else "")


@route("call-panel", "private")
async def open_panel(reply: Reply, press: Press) -> None:
    """Open the panel that `play:topic` names.

    With no topic given or chosen, open the user's own roll.
    """
    topic = press.chosen[0] if press.chosen else press.arguments[1]
    await _open(reply, await read(reply.app, reply.actor, press.arguments[0]), topic)


async def _open(reply: Reply, loaded: LoadedPlay, topic: str) -> None:
    (game, state), held = calling(loaded), loaded.held(reply.actor)
    topic = topic or next(iter(calls.topics(loaded, held)), WHOLE if GM in held else "")
    with loaded.naming():
        if topic == WHOLE:
            loaded.require_gm(reply.actor)
        if not topic:
            raise IllegalError("error-call-not-asked", who=many(map(Who, game.rolls(state))))
    await reply.panel(calls.panel(loaded, reply.actor, topic))


@route("call-help", "private")
async def help_with(reply: Reply, press: Press) -> None:
    """Help a roller, asking who only where there is a choice.

    The arguments are `play`, then `:roller` once that is known.
    """
    app, actor, loaded = (
        reply.app,
        reply.actor,
        await read(reply.app, reply.actor, press.arguments[0]),
    )
    (game, state), answers = calling(loaded), [*press.arguments[1:], *press.chosen]
    own = {entry.id: entry for entry in await solos.helpers_of(app, actor, loaded)}
    rollers = answers[:1] or [seat for seat in game.waiting(state) if own.keys() - {seat}]
    if not rollers:
        raise StaleError("error-call-nobody-to-help")
    if rollers[1:]:
        options = [Option(seat, Who(seat)) for seat in rollers]
        menu = Select(help_with.id(loaded.id), fact("call-help-whom"), options)
        return await reply.panel(Card([fact("call-help-whom"), menu], names=loaded.names))
    (roller,) = rollers
    helpers = answers[1:] or [id_ for id_ in own if id_ != roller] or [roller]
    if helpers[1:]:
        options = [Option(id_, Text(own[id_].name)) for id_ in helpers]
        menu = Select(help_with.id(loaded.id, roller), fact("help-which"), options)
        return await reply.panel(Card([fact("help-which"), menu]))
    stepped = await solos.help_on_call(app, actor, loaded.id, Id(helpers[0]), roller)
    return await reply.panel(calls.panel(stepped.loaded, actor, roller))


async def after_step(reply: Reply, stepped: Stepped, answered: Decision) -> None:
    """Show a step's outcome, and open the player's panel if they have more to decide."""
    loaded, topic = stepped.loaded, answered.topic
    (_, state), held = calling(loaded), loaded.held(reply.actor)
    panel = calls.panel(loaded, reply.actor, topic, answered.id)
    if reply.on_private_message:
        await reply.update(panel)
    else:
        await outcome.show_card(reply, loaded, calls.public_card(loaded))
        owes = any(d.owed and d.topic == topic and d.seat in held for d in loaded.decisions)
        if owes or state.seen == "private":
            await reply.private(panel)
    if state.seen == "public":
        await solo.ping_next(reply, stepped)
