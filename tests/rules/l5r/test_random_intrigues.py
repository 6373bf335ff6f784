"""Random taps never jam an intrigue, and nothing hidden reaches a player."""

import random

import pytest
from msgspec.structs import replace

from rules.core.actions import Away, Decide, End, Join, Remove, Skip
from rules.core.errors import RefusalError
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.l5r.terms import Derived, Ring
from tests.support.dice import SeededDice
from tests.support.example_intrigue import CAST
from tests.support.player import Player, random_answer

PCS = {name for name, made in CAST.items() if not made.npc}


def opened(seed, cast=CAST):
    play = Player(INTRIGUE, Intrigue(name="Tea"), cast, SeededDice(seed))
    play.act(Join(tuple(cast)))
    return play


def random_action(play, chance):
    seat, roll = chance.choice(list(CAST)), chance.random()
    if roll < 0.06:
        away = Away((seat,), chance.random() < 0.4)
        return chance.choice((Join((seat,)), Join((seat,)), Remove(seat), Skip((seat,)), away))
    decision = chance.choice(
        [d for d in (play.owed if roll < 0.8 else play.decisions) if d.ask.controls]
    )
    return Decide(decision.id, random_answer(decision.ask, chance))


@pytest.mark.parametrize("seed", range(12))
def test_a_random_intrigue_never_jams(seed):
    play, chance, steps = opened(seed), random.Random(seed), 0
    while steps < 220 and not INTRIGUE.over(play.state):
        assert play.waiting_for - set(play.play.away), play.story()
        action, before = random_action(play, chance), play.snapshot()
        if isinstance(action, Decide) and action.answer.control == "end":
            continue
        steps += 1
        try:
            play.act(action)
        except RefusalError:
            continue
        if chance.random() < 0.05:
            play.undo(before)
            play.reload()
        for made in play.sheets.values():
            assert made.strife >= 0 and 0 <= made.void_points <= made.rings[Ring.VOID]
    assert play.state.round >= 1
    play.act(End())
    assert play.story() and not play.decisions


def twin(made):
    """The same to look at, and different in every hidden thing."""
    given = {Derived.VIGILANCE: made.vigilance + 1, Derived.COMPOSURE: 71, Derived.ENDURANCE: 73}
    hidden = {
        "demeanor": {Ring.AIR: -1, Ring.FIRE: 1},
        "ninjo": "Other",
        "strife": made.strife + 40,
    }
    return replace(made, given=made.given | given, **hidden) if made.npc else made


def seen(play):
    """Everything that any player is shown, but for what a rule tells them on purpose."""
    asks = [
        d.ask if d.seat in PCS else (d.ask.prompt, [c for c in d.ask.controls if not c.tucked])
        for d in play.decisions
    ]
    told = [e.fact for e in play.latest if not e.only or PCS.intersection(e.only)]
    return play.board(), asks, told


EARNED = {
    "intrigue-result",
    "intrigue-outcome",
    "intrigue-settled",
    "intrigue-momentum",
    "intrigue-finding",
    "intrigue-revealed",
    "l5r-unmasks",
}


def earned(play):
    return [event.fact for event in play.latest if event.fact.kind in EARNED]


def test_two_courts_that_differ_only_in_secrets_look_alike_until_play_tells_them_apart():
    compared = thrown = 0
    for seed in range(14):
        chance = random.Random(seed)
        one, other = opened(seed), opened(seed, {n: twin(made) for n, made in CAST.items()})
        for play, goal, words in ((one, "own", "Gold"), (other, "rumor", "Lies")):
            play.tap("Tam", goal, words=words)
        for _ in range(90):
            assert seen(one) == seen(other), one.story()
            # The GM passes or breathes, because an NPC's own choices may rest on its secrets.
            place = chance.choice(
                [
                    n
                    for n, d in enumerate(one.decisions)
                    if d.owed or (d.seat in PCS and d.ask.controls)
                ]
            )
            ask = one.decisions[place].ask
            if one.decisions[place].seat not in PCS:
                plain = (
                    "begin",
                    "roll-npcs",
                    "accept",
                    "refuse",
                    "next",
                    "turn",
                    "breath",
                    "pass",
                    "leave",
                )
                ask = replace(ask, controls=[c for c in ask.controls if c.key in plain])
            answer = random_answer(ask, chance)
            try:
                one.act(Decide(one.decisions[place].id, answer))
            except RefusalError:
                continue
            other.act(Decide(other.decisions[place].id, answer))
            compared += 1
            thrown += any(event.fact.kind == "intrigue-persuades" for event in one.latest)
            if earned(one) != earned(other):
                break
    assert compared > 500 and thrown > 10
