"""Random taps never jam an intrigue, and nothing hidden reaches a player."""

import random

import pytest
from msgspec.structs import replace

from rules.core.errors import RefusalError
from rules.core.play import Away, Decide, End, Join, Remove, Skip
from rules.l5r import edits
from rules.l5r.intrigue import INTRIGUE, Intrigue
from rules.l5r.sheet import with_strife
from rules.l5r.techniques import VIGILANCE, Spend, Technique, hostile
from rules.l5r.terms import ActionType, Derived, Ring, Skill
from tests.support import example_intrigue
from tests.support.dice import SeededDice
from tests.support.player import Player, random_answer

SPENDS = (Spend(1, "They are [Flustered]"), Spend(1, "A smile"))
TECHNIQUES = [
    Technique("Jab", (ActionType.SCHEME,), Skill.GAMES, None, VIGILANCE, True, "Ouch", SPENDS),
    Technique("Poem", (ActionType.SUPPORT,), Skill.COMPOSITION, Ring.WATER, 1, spends=SPENDS),
    Technique("Bow", (ActionType.MOVEMENT,), momentum=True, effect="Low"),
    Technique("Wager", (ActionType.ATTACK,), Skill.COMMERCE, spends=SPENDS),
    Technique("Glare", (ActionType.SCHEME,), None, Ring.FIRE, 2, spends=SPENDS),
]
CAST = {
    name: edits.with_techniques(made, TECHNIQUES[n % 3 :])
    for n, (name, made) in enumerate(example_intrigue.CAST.items())
}
RARE = ("place", "move", "condition", "lift")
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
    rare = [(d, c) for d in play.decisions for c in d.ask.controls if c.key.startswith(RARE)]
    if rare and roll < 0.16:
        decision, control = chance.choice(rare)
        return Decide(decision.id, random_answer(replace(decision.ask, controls=[control]), chance))
    decision = chance.choice(
        [d for d in (play.owed if roll < 0.8 else play.decisions) if d.ask.controls]
    )
    # Left to chance, few taps would get as far as a technique's spends.
    eager = [c for c in decision.ask.controls if c.key.startswith(("technique-", "buy", "keep"))]
    ask = replace(decision.ask, controls=eager) if eager and roll < 0.55 else decision.ask
    return Decide(decision.id, random_answer(ask, chance))


def check_reach(before, play):
    """What a step began, or gave, was allowed by the places and the stances."""
    guests, action = play.state.guests, play.state.action
    told = {event.fact.kind: event.fact.values for event in play.latest}
    heard = {"", *(place.name for place in play.state.places if place.overheard)}
    if action and told.keys() & {"intrigue-persuades", "intrigue-uses", "intrigue-offers"}:
        for there in (guests[target].place for target in action.targets):
            here = guests[action.seat].place
            assert here == there or (action.act != "assist" and {here, there} <= heard)
    if {"l5r-spent-note", "intrigue-condition-given"} <= told.keys() and before.action:
        given, spent = told["intrigue-condition-given"]["who"], told["l5r-spent-note"]["who"]
        if spent.seat == before.action.seat != given.seat and hostile(before.action.types):
            assert before.guests[given.seat].stance != "earth"
    for objective in play.state.objectives:
        if objective.open and objective.goal == "discredit" and objective.target in guests:
            rolling = guests[objective.target].opening or (
                action and action.seat == objective.target
            )
            waits = objective.reopened or rolling or INTRIGUE.gathering(play.state)
            alone = not guests.keys() & objective.owners
            assert waits or alone or not play.sheets[objective.target].compromised


def play_at_random(seed):
    play, chance, steps = opened(seed), random.Random(seed), 0
    while steps < 220 and not INTRIGUE.over(play.state):
        assert play.waiting_for - set(play.play.away), play.story()
        action, before = random_action(play, chance), play.snapshot()
        if isinstance(action, Decide) and action.answer.control == "end":
            continue
        steps += 1
        if chance.random() < 0.03:
            seat = chance.choice(list(CAST))
            play.edit(seat, with_strife(play.sheets[seat], 5))
        try:
            play.act(action)
        except RefusalError:
            continue
        check_reach(before[0].state, play)
        if chance.random() < 0.05:
            play.undo(before)
            play.reload()
        for made in play.sheets.values():
            assert made.strife >= 0 and 0 <= made.void_points <= made.rings[Ring.VOID]
    assert play.state.round >= 1
    play.act(End())
    assert play.story() and not play.owed
    return {event.fact.kind for event in play.events}


@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 40), marks=pytest.mark.slow)])
def test_random_intrigues_never_jam_and_reach_every_part(seeds):
    told = set().union(*map(play_at_random, seeds))
    parts = "uses effect moves would-move stays-put together condition-given condition-lifted"
    assert {f"intrigue-{part}" for part in parts.split()} <= told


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
    "intrigue-effect",
}


def earned(play):
    return [event.fact for event in play.latest if event.fact.kind in EARNED]


@pytest.mark.slow
def test_two_courts_that_differ_only_in_secrets_look_alike_until_play_tells_them_apart():
    compared = thrown = 0
    for seed in range(8):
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
            thrown += any(
                event.fact.kind in ("intrigue-persuades", "intrigue-uses") for event in one.latest
            )
            if earned(one) != earned(other):
                break
    assert compared > 280 and thrown > 6
