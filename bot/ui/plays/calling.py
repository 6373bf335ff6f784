"""The buttons on a call's card, and what a player is shown after answering it."""

from bot.services.characters import Id
from bot.services.party import calls
from bot.services.plays import delivery, lapsing, solos, stepping
from bot.services.plays.filling import calling
from bot.services.plays.loaded import LoadedPlay, read
from bot.services.plays.stepping import Stepped
from bot.ui.card import Card, Select
from bot.ui.plays import call_cards, outcome, solo
from bot.ui.plays.failures import report_failure
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.call import WHOLE
from rules.core.decisions import GM, Answer, Decision, Option
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Text, Who, fact, many


async def show(reply: Reply, stepped: Stepped, apart: bool) -> None:
    """Answer the command or the form that made a call."""
    loaded = stepped.loaded
    if apart:
        await reply.private(call_cards.panel(loaded, reply.actor, WHOLE))
        await report_failure(reply, loaded)
    elif message_id := await reply.public(call_cards.public_card(loaded)):
        await delivery.remember_card(reply.app, loaded.id, message_id)


async def _pressed(reply: Reply, press: Press) -> LoadedPlay:
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    await outcome.remember_card(reply, loaded)
    return loaded


@route("call-roll", "update")
async def roll(reply: Reply, press: Press) -> None:
    """Rolls for whoever presses it, unless they have something to choose first."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    (game, state), held = calling(loaded), loaded.held(reply.actor)
    own = [seat for seat in game.waiting(state) if seat in held]
    pool = next((d for d in loaded.decisions if d.topic == d.seat and d.seat in own), None)
    if pool and game.names_skill(state) and any(c.key == "roll" for c in pool.ask.controls):
        stepped = await stepping.answer(reply.app, reply.actor, loaded.id, pool.id, Answer("roll"))
        return await after_step(reply, stepped, pool)
    await outcome.remember_card(reply, loaded)
    if not pool:
        await outcome.catch_up(reply, loaded.id)
    return await _open(reply, loaded, pool.topic if pool else "")


@route("call-panel", "private")
async def open_panel(reply: Reply, press: Press) -> None:
    """`play:topic`. With no topic, and none chosen, it is the user's own roll."""
    topic = press.chosen[0] if press.chosen else press.arguments[1]
    await _open(reply, await _pressed(reply, press), topic)


async def _open(reply: Reply, loaded: LoadedPlay, topic: str) -> None:
    (game, state), held = calling(loaded), loaded.held(reply.actor)
    topic = topic or next(iter(call_cards.topics(loaded, held)), WHOLE if GM in held else "")
    with loaded.naming():
        if topic == WHOLE:
            loaded.require_gm(reply.actor)
        if not topic:
            raise IllegalError("error-call-not-asked", who=many(map(Who, game.rolls(state))))
    await reply.panel(call_cards.panel(loaded, reply.actor, topic))


@route("call-help", "private")
async def help_with(reply: Reply, press: Press) -> None:
    """`play`, then `:roller` once that is known. It asks only where there is a choice."""
    app, actor, loaded = reply.app, reply.actor, await _pressed(reply, press)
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
    stepped = await calls.help_with(app, actor, loaded.id, Id(helpers[0]), roller)
    await reply.panel(call_cards.panel(stepped.loaded, actor, roller))
    return app.wake(loaded.id)


async def after_step(reply: Reply, stepped: Stepped, answered: Decision) -> None:
    """A roll that leaves its player something to decide opens their panel without being asked."""
    loaded, topic = stepped.loaded, answered.topic
    (_, state), held = calling(loaded), loaded.held(reply.actor)
    panel = call_cards.panel(loaded, reply.actor, topic, answered.id)
    if reply.on_private_message:
        await reply.update(panel)
        reply.app.wake(loaded.id)
    else:
        await outcome.show_card(reply, stepped, call_cards.public_card(loaded))
        owes = any(d.owed and d.topic == topic and d.seat in held for d in loaded.decisions)
        if owes or state.seen == "private":
            await reply.private(panel)
    await lapsing.close_earlier(reply.app, loaded, stepped.before)
    if state.seen == "public":
        await solo.ping_next(reply, stepped)
