"""Random battles, with every kind of interruption, never jam and never leak a hidden track."""

import random

import pytest
from msgspec.structs import replace

from bot.i18n.catalog import languages, words
from rules.core import engine
from rules.core.decisions import GM
from rules.core.errors import RefusalError
from rules.core.game import Dial, Pace
from rules.core.play import Away, Decide, End, Join, Remove, Skip, StayAway
from rules.core.run import copy_of
from rules.temeraire.battle import BATTLE, Battle
from rules.temeraire.battle.state import Role
from rules.temeraire.house import HouseRules
from rules.temeraire.terms import Kind
from tests.rules.ball.test_random_balls import random_sheet
from tests.support.dice import SeededDice, counting_ids
from tests.support.player import Player, random_answer

FAIR_REFUSALS = {
    "error-already-guest",
    "error-battle-adjust-nothing",
    "error-battle-already-absent",
    "error-battle-nobody",
    "error-battle-own-side",
    "error-cost-incomplete",
    "error-not-guest",
    "error-nothing-to-skip",
    "error-stress-full",
}
SECRET = "seat0"
"""A foe whose track is hidden, and too long to fill."""


def seen_by_players(play, sheets, decisions, events):
    def public(ask):
        return ask.prompt, ask.opener, [c for c in ask.controls if not c.tucked]

    asked = [(d.seat, d.owed, public(d.ask) if d.seat == GM else d.ask) for d in decisions]
    return engine.board(BATTLE, play, sheets), asked, events


class RandomBattle(Player):
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.history, self.words = [], words(rng.choice(languages()))
        sheets = {
            f"seat{n}": replace(
                random_sheet(rng, f"Name {n}", npc=n == 0 or rng.random() < 0.4),
                kind=Kind.DRAGON if rng.random() < 0.35 else Kind.HUMAN,
                crew=f"Name {rng.randrange(8)}",
            )
            for n in range(8)
        }
        house = HouseRules({}, *(rng.random() < 0.3 for _ in range(5)))
        roles = {SECRET: Role(hidden=True, resistance=500)}
        state = Battle(name="A fight", pace=rng.choice(list(Pace)), house=house, roles=roles)
        state.see({"one": Dial("One", 4, 0), "two": Dial("Two", 8, 7)})
        super().__init__(BATTLE, state, sheets, SeededDice(seed))
        self.act(Join(tuple(sheets)[:6]))

    def action(self):
        rng, seat = self.rng, self.rng.choice(list(self.sheets))
        if rng.random() < 0.08:
            seats = (seat,)
            away = Away(seats, rng.random() < 0.5)
            return rng.choice((Join(seats), StayAway(seats), Remove(seat), Skip(seats), away))
        decision = rng.choice(self.decisions if rng.random() < 0.4 else self.owed)
        answer = random_answer(decision.ask, rng)
        # The GM may show a track, or end the battle, but not in this test.
        shows = answer.control == "strength" and self.say(decision.ask.aside).startswith("**Name 0")
        return self.action() if shows or answer.control == "end" else Decide(decision.id, answer)

    def move(self):
        roll = self.rng.random()
        if roll < 0.04 and self.history:
            self.undo(self.history.pop())
        elif roll < 0.06:
            self.state.see({"one": Dial("One", 4, self.rng.randrange(3))} if roll < 0.05 else {})
            self._take(engine.refresh(BATTLE, self.play, self.sheets, self.dice, self.ids))
        else:
            self.history.append(self.snapshot())
            self.act_as_a_twin_would(self.action())

    def act_as_a_twin_would(self, action):
        """The same step, with another hidden track, must look the same to every player."""
        twin, seed = copy_of(BATTLE, self.state), self.rng.random()
        twin.roles[SECRET] = replace(twin.roles[SECRET], resistance=700)
        if SECRET in twin.fighters:
            twin.fighters[SECRET].marked += 3
        other = replace(self.play, state=twin)
        other = engine.act(BATTLE, other, action, self.sheets, SeededDice(seed), counting_ids())
        self.dice = SeededDice(seed)
        self.act(action)
        assert seen_by_players(self.play, self.sheets, self.decisions, self.latest) == (
            seen_by_players(other.play, self.sheets, other.decisions, other.events)
        )

    def check(self):
        assert self.owed, "nobody is waited for"
        assert len({d.id for d in self.decisions}) == len(self.decisions)
        idle = engine.refresh(BATTLE, self.play, self.sheets, self.dice, self.ids)
        assert (idle.play, idle.events) == (self.play, ())
        asked = self.rng.choice(self.decisions).ask
        shown = asked.prompt, asked.aside, *(control.label for control in asked.controls)
        for item in (*shown, *self.board().sections, *(event.fact for event in self.latest)):
            assert item is None or self.words.say(item) is not None

    def run(self, steps):
        for _ in range(steps):
            self.check()
            try:
                self.move()
            except RefusalError as error:
                if error.fact.kind not in FAIR_REFUSALS:
                    raise
        self.act(End())
        assert self.story(self.latest) and not self.decisions


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 40), marks=pytest.mark.slow)])
def test_random_battles(seeds):
    rounds = 0
    for seed in seeds:
        battle = RandomBattle(seed)
        battle.run(120)
        rounds += battle.state.round
    assert rounds > 2 * len(seeds)
