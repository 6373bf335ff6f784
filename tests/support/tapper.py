"""Plays any conflict at random, in any language, by pressing only what is on the screen."""

from bot.games import installed
from bot.plays.queries import plays
from bot.plays.service.loaded import load
from rules.core.decisions import Button
from tests.support.messages import BUTTON, MENUS
from tests.support.player import random_answer


async def play_in(conn, thread):
    games = installed()
    return await load(conn, games, (await plays.in_channel(conn, thread.id, games.conflicts)).id)


def holder(stage, loaded, seat):
    (user_id,) = loaded.users([seat])
    return next(user for user in stage.users if user.id == user_id)


def _controls(messages):
    for message in reversed(messages):
        for control in message.controls(BUTTON, *MENUS):
            yield message, control, control["custom_id"].partition("#")[0].split(":")[1:]


def ways_in(messages, decision):
    """The controls on these messages that lead to a decision, with the message of each."""
    return [
        (message, control)
        for message, control, (verb, *rest) in _controls(messages)
        if (verb in ("answer", "form") and rest[1] == decision.id)
        or (verb in ("open", "mine") and rest[1] == decision.topic)
    ]


def _find(messages, decision, answer):
    for message, control, (verb, *rest) in _controls(messages):
        offered = {option["value"] for option in control.get("options", ())}
        mine = verb in ("answer", "form") and rest[1:3] == [decision.id, answer.control]
        if mine and offered.issuperset(answer.chosen):
            return message, control["custom_id"]
    return None


async def decide(stage, thread, loaded, decision, answer, ready=lambda: None):
    """Answer as the seat's holder would. `ready` is called just before the press that counts."""
    user = holder(stage, loaded, decision.seat)
    public = stage.messages(thread)
    entrances = ways_in(public, decision)
    assert entrances, f"nothing on the screen leads to {decision}:\n{stage.transcript(thread)}"
    found = _find(public, decision, answer)
    if not found:
        message, _ = entrances[0]
        verb = "open-extra" if decision.ask.control(answer.control).extra else "open"
        panel = await user.press(
            f"1:{verb}:{loaded.id}:{decision.topic}:{decision.id}:", on=message
        )
        found = _find(panel.messages, decision, answer)
        assert found, f"the panel lacks {answer}:\n{panel}"
    message, custom_id = found
    if answer.fields:
        form = await user.press(custom_id, on=message)
        ready()
        reply = await user.submit(form, {k: v for k, v in answer.fields.items() if v})
    else:
        button = isinstance(decision.ask.control(answer.control), Button)
        ready()
        reply = await user.press(custom_id, on=message, values=None if button else answer.chosen)
    sure = (c for _, c, rest in _controls(reply.messages) if rest[4:5] == ["sure"])
    if confirmation := next(sure, None):
        reply = await user.press(confirmation["custom_id"], on=reply)
    return reply


async def decide_at_random(stage, thread, loaded, rng, *, optional=0.0, **how):
    owed = [decision for decision in loaded.decisions if decision.owed]
    decision = rng.choice(loaded.decisions if rng.random() < optional else owed)
    while (answer := random_answer(decision.ask, rng)).control == "end":
        pass
    return await decide(stage, thread, loaded, decision, answer, **how)
