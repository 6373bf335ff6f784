"""The buttons, menus and forms that answer any play's decisions."""

from dataclasses import replace

from bot.chat import layout
from bot.chat.card import Button, Card, Form
from bot.chat.reply import Reply
from bot.chat.router import LONGEST_ID, Press, route
from bot.plays.cards import call_buttons, calls, outcome, solo
from bot.plays.cards.outcome import report_failure
from bot.plays.cards.prompts import panel_card, stand_in_menu
from bot.plays.service import actions, solos
from bot.plays.service.actions import Assent, Stepped, UnconfirmedError
from bot.plays.service.loaded import LoadedPlay, read
from rules.core import decisions as asks
from rules.core.call import WHOLE
from rules.core.decisions import GM, Answer, Decision
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact, Who, fact, many
from rules.core.game import Conflict

_ASSENTS: dict[str, Assent] = {"": "", "for": "for", "sure": "sure"}
_JOINT = "+"


@route("answer", "update")
async def answer(reply: Reply, press: Press) -> None:
    """Answer a decision.

    The arguments are `play:decision:control:assent`, then a menu's choices if a confirmation
    carries them.
    """
    play_id, decision_id, control, assent, *carried = press.arguments
    chosen = tuple(filter(None, carried[0].split(_JOINT))) if carried else press.chosen
    await _answer(reply, play_id, decision_id, Answer(control, chosen, press.edited), assent)


@route("form", "form")
async def open_form(reply: Reply, press: Press) -> None:
    play_id, decision_id, control, assent = press.arguments
    loaded = await read(reply.app, reply.actor, play_id)
    try:
        decision = loaded.decision(decision_id)
        button = decision.ask.control(control)
    except StaleError as stale:
        return await _afresh(reply, play_id, stale, decision_id)
    with loaded.naming():
        assert isinstance(button, asks.Button)
        try:
            actions.authorize(loaded, reply.actor, decision, _ASSENTS[assent])
        except UnconfirmedError as asked:
            return await _confirm(reply, asked, Answer(control))
    target = answer.id(play_id, decision_id, control, assent)
    return await reply.form(Form(target, button.label, button.form, loaded.names))


@route("mine", "update")
async def answer_own(reply: Reply, press: Press) -> None:
    """Answer for whoever uses a button or a menu that several seats share."""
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
    elif not own and (why := _why_unasked(loaded, held)):
        await reply.private(Card([fact("refusal", cause=why)], "bad", loaded.names))
    else:
        await _open(reply, loaded, topic, "", "")


@route("open", "private")
async def open_panel(reply: Reply, press: Press) -> None:
    """Open a private panel.

    The arguments are `play:topic:decision:seat`. The decision picks the page, and a seat is one to
    answer for.
    """
    play_id, topic, anchor, seat = press.arguments
    await _open(reply, await read(reply.app, reply.actor, play_id), topic, anchor, seat)


@route("open-extra", "private")
async def open_extra(reply: Reply, press: Press) -> None:
    """Turn a panel to the controls behind More. The arguments are those of `open_panel`."""
    play_id, topic, anchor, seat = press.arguments
    await _open(reply, await read(reply.app, reply.actor, play_id), topic, anchor, seat, extra=True)


@route("stand-in", "private")
async def stand_in(reply: Reply, press: Press) -> None:
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    await _open(reply, loaded, "", "", press.chosen[0])


def _why_unasked(loaded: LoadedPlay, held: set[str]) -> Fact | None:
    """Return the rules' reason that a player has nothing to answer, if it covers all their PCs."""
    game, state = loaded.game, loaded.play.state
    if GM in held or not isinstance(game, Conflict):
        return None
    reasons = [game.why_unasked(state, seat) for seat in game.guests(state) if seat in held]
    return reasons[0] if reasons and all(reasons) else None


def _offers(decision: Decision, given: Answer) -> bool:
    for control in decision.ask.controls:
        if control.key == given.control and not control.tucked:
            if isinstance(control, asks.Button):
                return not (control.form or given.chosen)
            return any((option.key,) == given.chosen for option in control.options)
    return False


async def _open(
    reply: Reply, loaded: LoadedPlay, topic: str, anchor: str, seat: str, *, extra: bool = False
) -> None:
    if loaded.is_conflict and not seat and all(d.topic != topic for d in loaded.decisions):
        return await _afresh(reply, loaded.id, StaleError("error-stale"))
    with loaded.naming():
        card = (
            panel_card(loaded, reply.actor, topic, anchor, seat=seat, extra=extra)
            or _nothing_of_theirs(reply, loaded, topic)
            if loaded.is_conflict
            else await _solo_panel(reply, loaded, anchor, seat)
        )
    return await reply.panel(card)


async def _solo_panel(reply: Reply, loaded: LoadedPlay, anchor: str, seat: str) -> Card:
    solos.require_may_see(loaded, reply.actor)
    pressed = next((d for d in loaded.decisions if d.id == anchor), None)
    if pressed:
        actions.authorize(loaded, reply.actor, pressed, "for")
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
    try:
        stepped = await actions.answer(
            reply.app, reply.actor, play_id, decision_id, given, _ASSENTS[assent]
        )
    except UnconfirmedError as asked:
        return await _confirm(reply, asked, given)
    except StaleError as stale:
        return await _afresh(reply, play_id, stale, decision_id)
    if stepped.loaded.is_conflict:
        panel = _private_outcome(reply, stepped, decision_id, given, show_panel)
        await (reply.panel(panel) if panel else outcome.show(reply, stepped.thread))
        return await report_failure(reply, stepped.loaded)
    assert stepped.before
    decision = stepped.before.decision(decision_id)
    if stepped.loaded.is_call:
        return await call_buttons.after_step(reply, stepped, decision)
    await after_solo_step(reply, stepped, decision.id, decision.seat)
    return await solo.ping_next(reply, stepped)


async def _afresh(reply: Reply, play_id: str, stale: StaleError, pressed: str = "") -> None:
    """Say that a button is out of date, above whatever its user is asked now."""
    if stale.fact.kind not in ("error-stale", "error-stale-option"):
        raise stale
    loaded = await read(reply.app, reply.actor, play_id)
    held = loaded.held(reply.actor)
    if loaded.is_conflict:
        own = [d for d in loaded.decisions if d.seat in held and (d.owed or d.id == pressed)]
        asked = next((d for d in own if d.id == pressed), own[0] if own else None)
        current = asked and panel_card(loaded, reply.actor, asked.topic, asked.id)
        if not current or not layout.fits(blocks := [fact("panel-moved-on"), *current.blocks]):
            raise stale
        return await reply.panel(replace(current, blocks=blocks))
    if not held or stale.fact.kind != "error-stale":
        raise stale
    with loaded.naming():
        if loaded.is_call:
            topics = calls.topics(loaded, held)
            panel = calls.panel(loaded, reply.actor, next(iter(topics), WHOLE))
        else:
            panel = solo.private_card(loaded, reply.actor)
    blocks = [fact("panel-out-of-date"), *panel.blocks]
    return await reply.panel(replace(panel, blocks=blocks) if layout.fits(blocks) else panel)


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
    await reply.private(Card([asked.question, button], "mixed", loaded.names))


def _private_outcome(
    reply: Reply, stepped: Stepped, answered: str, given: Answer, show_panel: bool
) -> Card | None:
    """Return the panel to show after a step, or None if the table's own card is answer enough."""
    assert stepped.before
    decision = stepped.before.decision(answered)
    loaded, held = stepped.loaded, stepped.loaded.held(reply.actor)
    secret = any(held.intersection(event.only) for event in stepped.events)
    card = None
    if unfolded := stepped.unfolded:
        card = panel_card(loaded, reply.actor, unfolded.topic, events=stepped.events)
    elif reply.on_private_message or show_panel or secret:
        seat = "" if decision.seat in held else decision.seat
        extra, told = decision.ask.control(given.control).extra, stepped.events
        card = panel_card(
            loaded, reply.actor, decision.topic, decision.id, seat=seat, events=told, extra=extra
        )
    if not card and reply.on_private_message and _asked_anew(stepped, decision.seat):
        card = Card([fact("panel-goes-on")], names=loaded.names)
    return outcome.in_private(stepped, card) if card or reply.on_private_message else None


def _asked_anew(stepped: Stepped, seat: str) -> bool:
    assert stepped.before
    old = {decision.id for decision in stepped.before.decisions}
    return any(d.owed and d.seat == seat and d.id not in old for d in stepped.loaded.decisions)


async def after_solo_step(reply: Reply, stepped: Stepped, anchor: str, seat: str) -> None:
    loaded, actor = stepped.loaded, reply.actor
    assert stepped.before
    visibility = loaded.row.visibility
    # Where the bot is only a user's own app, Discord may have made the public card private.
    posted = visibility in ("public", "draft") and not solos.drafting(stepped.before)
    if not reply.on_private_message or (posted and loaded.row.guild_id is None):
        return await outcome.show_card(reply, loaded, solo.public_card(loaded))
    thrown = solos.drafting(stepped.before) and not solos.drafting(loaded)
    if thrown and visibility in ("draft", "gm"):
        sent = fact("roll-sent", gm=visibility == "gm")
        return await outcome.post_card(reply, loaded, solo.public_card(loaded), sent)
    asked = {decision.seat for decision in loaded.decisions}
    mine = asked & (loaded.held(actor) | {seat})
    stays = any(decision.id == anchor for decision in loaded.decisions)
    if visibility in ("private", "gm") or (solos.drafting(loaded) and mine) or stays or seat == GM:
        return await reply.update(solo.private_card(loaded, actor, anchor, seat))
    return await reply.update(fact("panel-done"))
