"""The buttons, menus and forms that answer any play's decisions."""

from bot.i18n.catalog import words
from bot.services.plays import solos, stepping
from bot.services.plays.loaded import LoadedPlay, read
from bot.services.plays.stepping import Assent, Stepped, UnconfirmedError
from bot.ui import layout
from bot.ui.card import Button, Card, Form
from bot.ui.plays import calling, outcome, solo
from bot.ui.plays.failures import report_failure
from bot.ui.plays.panel import panel_card, stand_in_menu
from bot.ui.respond import Reply
from bot.ui.router import LONGEST_ID, Press, route
from rules.core import decisions as asks
from rules.core.decisions import GM, Answer, Decision
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Who, fact, many

_ASSENTS: dict[str, Assent] = {"": "", "for": "for", "sure": "sure"}
_JOINT = "+"


@route("answer", "update")
async def answer(reply: Reply, press: Press) -> None:
    """`play:decision:control:assent`, then a menu's choices if a confirmation carries them."""
    play_id, decision_id, control, assent, *carried = press.arguments
    chosen = tuple(filter(None, carried[0].split(_JOINT))) if carried else press.chosen
    await _answer(reply, play_id, decision_id, Answer(control, chosen, press.fields), assent)


@route("form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    play_id, decision_id, control, assent = press.arguments
    loaded = await read(reply.app, reply.actor, play_id)
    with loaded.naming():
        decision = loaded.decision(decision_id)
        button = decision.ask.control(control)
        assert isinstance(button, asks.Button)
        try:
            stepping.authorize(loaded, reply.actor, decision, _ASSENTS[assent])
        except UnconfirmedError as asked:
            return await _confirm(reply, asked, Answer(control))
    target = answer.id(play_id, decision_id, control, assent)
    return await reply.form(Form(target, button.label, button.form, loaded.names))


@route("mine", "update")
async def answer_own(reply: Reply, press: Press) -> None:
    """A button or a menu that several seats share answers for whoever uses it."""
    play_id, topic, control = press.arguments[:3]
    loaded = await read(reply.app, reply.actor, play_id)
    held, given = loaded.held(reply.actor), Answer(control, press.chosen)
    here = (d for d in loaded.decisions if d.topic == topic and d.seat in held and d.ask.shared)
    own = [decision for decision in here if _offers(decision, given)]
    # Of several, the one that play is waiting for is meant.
    own = [decision for decision in own if decision.owed] if own[1:] else own
    if len(own) == 1:
        stays = own[0].ask.control(control).stays
        await _answer(reply, play_id, own[0].id, given, "", show_panel=stays)
    else:
        await _open(reply, loaded, topic, "", "")


@route("open", "private")
async def open_panel(reply: Reply, press: Press) -> None:
    """`play:topic:decision:seat`. The decision picks the page; a seat is one to answer for."""
    play_id, topic, anchor, seat = press.arguments
    await _open(reply, await read(reply.app, reply.actor, play_id), topic, anchor, seat)


@route("stand-in", "private")
async def stand_in(reply: Reply, press: Press) -> None:
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    await _open(reply, loaded, "", "", press.chosen[0])


def _offers(decision: Decision, given: Answer) -> bool:
    for control in decision.ask.controls:
        if control.key == given.control and not control.tucked:
            if isinstance(control, asks.Button):
                return not (control.form or given.chosen)
            return any((option.key,) == given.chosen for option in control.options)
    return False


async def _open(reply: Reply, loaded: LoadedPlay, topic: str, anchor: str, seat: str) -> None:
    with loaded.naming():
        card = (
            panel_card(loaded, reply.actor, topic, anchor, seat=seat)
            or _nothing_of_theirs(reply, loaded, topic)
            if loaded.is_conflict
            else await _solo_panel(reply, loaded, anchor, seat)
        )
    await reply.panel(card)


async def _solo_panel(reply: Reply, loaded: LoadedPlay, anchor: str, seat: str) -> Card:
    solos.require_may_see(loaded, reply.actor)
    pressed = next((d for d in loaded.decisions if d.id == anchor), None)
    if pressed:
        stepping.authorize(loaded, reply.actor, pressed, "for")
    await outcome.remember_card(reply, loaded)
    return solo.private_card(loaded, reply.actor, anchor, pressed.seat if pressed else seat)


def _nothing_of_theirs(reply: Reply, loaded: LoadedPlay, topic: str) -> Card:
    asked = [decision for decision in loaded.decisions if decision.topic == topic]
    if not asked:
        raise StaleError("error-stale")
    if menu := stand_in_menu(loaded, reply.actor, asked):
        return Card([fact("panel-not-the-gms"), menu], names=loaded.names)
    players = [Who(d.seat) for d in asked if loaded.is_player(d.seat)]
    if not players:
        raise IllegalError("error-gm-only")
    raise IllegalError("error-not-your-decision", who=many(list(dict.fromkeys(players))[:8]))


async def _answer(
    reply: Reply,
    play_id: str,
    decision_id: str,
    given: Answer,
    assent: str,
    *,
    show_panel: bool = False,
) -> None:
    def draw_ahead(stepped: Stepped) -> None:
        if not stepped.loaded.is_conflict:
            return
        if panel := _private_outcome(reply, stepped, decision_id, show_panel):
            layout.draw_ahead(panel, reply.words)
        elif story := outcome.story(reply, stepped.thread):
            layout.draw_ahead(story[1], words(stepped.loaded.row.language))

    try:
        stepped = await stepping.answer(
            reply.app, reply.actor, play_id, decision_id, given, _ASSENTS[assent], draw_ahead
        )
    except UnconfirmedError as asked:
        return await _confirm(reply, asked, given)
    except StaleError:
        await outcome.catch_up(reply, play_id)
        raise
    if stepped.loaded.is_conflict:
        panel = _private_outcome(reply, stepped, decision_id, show_panel)
        await (reply.panel(panel) if panel else outcome.show(reply, stepped.thread))
        return await report_failure(reply, stepped.loaded)
    assert stepped.before
    decision = stepped.before.decision(decision_id)
    if stepped.loaded.is_call:
        return await calling.after_step(reply, stepped, decision)
    await after_solo_step(reply, stepped, decision.id, decision.seat)
    return await solo.ping_next(reply, stepped)


async def _confirm(reply: Reply, asked: UnconfirmedError, given: Answer) -> None:
    loaded, decision = asked.loaded, asked.decision
    control = decision.ask.control(given.control)
    target = loaded.id, decision.id, given.control, asked.assent
    carried = _JOINT.join(given.chosen)
    if isinstance(control, asks.Menu):
        label = many(option.label for option in control.options if option.key in given.chosen)
        room = LONGEST_ID - len(answer.id(*target, ""))
        yes = answer.id(*target, carried) if len(carried) <= room else None
    else:
        label, yes = many([control.label]), (open_form if control.form else answer).id(*target)
    # Too many choices to carry in a button: the GM makes them again in the seat's panel.
    yes = yes or open_panel.id(loaded.id, decision.topic, decision.id, decision.seat)
    button = Button(yes, fact("confirm-yes", choice=label), "primary")
    await outcome.remember_card(reply, loaded)
    await reply.private(Card([asked.question, button], "mixed", loaded.names))


def _private_outcome(
    reply: Reply, stepped: Stepped, answered: str, show_panel: bool
) -> Card | None:
    """None if the table's own card is answer enough."""
    assert stepped.before
    decision = stepped.before.decision(answered)
    loaded, held = stepped.loaded, stepped.loaded.held(reply.actor)
    secret = any(held.intersection(event.only) for event in stepped.events)
    card = None
    if unfolded := _unfolded(stepped, held):
        card = panel_card(loaded, reply.actor, unfolded.topic, events=stepped.events)
    elif reply.on_private_message or show_panel or secret:
        seat = "" if decision.seat in held else decision.seat
        card = panel_card(
            loaded, reply.actor, decision.topic, decision.id, seat=seat, events=stepped.events
        )
    if not card and reply.on_private_message and _asked_anew(stepped, decision.seat):
        card = Card([fact("panel-goes-on")], names=loaded.names)
    return outcome.in_private(stepped, card) if card or reply.on_private_message else None


def _asked_anew(stepped: Stepped, seat: str) -> bool:
    assert stepped.before
    old = {decision.id for decision in stepped.before.decisions}
    return any(d.owed and d.seat == seat and d.id not in old for d in stepped.loaded.decisions)


def _unfolded(stepped: Stepped, held: set[str]) -> Decision | None:
    """A decision of the actor's whose panel this step opens."""
    assert stepped.before
    old = {decision.id for decision in stepped.before.decisions if decision.ask.unfolds}
    new = (d for d in stepped.loaded.decisions if d.ask.unfolds and d.id not in old)
    return next((decision for decision in new if decision.seat in held), None)


async def after_solo_step(reply: Reply, stepped: Stepped, anchor: str, seat: str) -> None:
    loaded, actor = stepped.loaded, reply.actor
    assert stepped.before
    visibility = loaded.row.visibility
    # Where the bot is only a user's own app, Discord may have made the public card private.
    posted = visibility in ("public", "draft") and not solos.drafting(stepped.before)
    if not reply.on_private_message or (posted and loaded.row.guild_id is None):
        await outcome.show_card(reply, stepped, solo.public_card(loaded))
        pressed = reply.interaction.message
        return await solo.outdate(reply, stepped, pressed.id if pressed else None)
    thrown = solos.drafting(stepped.before) and not solos.drafting(loaded)
    if thrown and visibility in ("draft", "gm"):
        await reply.update(fact("roll-sent", gm=visibility == "gm"))
        return await solo.outdate(reply, stepped, await reply.public(solo.public_card(loaded)))
    asked = {decision.seat for decision in loaded.decisions}
    mine = asked & (loaded.held(actor) | {seat})
    if visibility in ("private", "gm") or (solos.drafting(loaded) and mine) or seat == GM:
        await reply.update(solo.private_card(loaded, actor, anchor, seat))
    else:
        await reply.update(fact("panel-done"))
    if stepped.card:
        reply.app.wake(loaded.id)
    return await solo.outdate(reply, stepped, None)
