"""The sample adventure's battle, played by seeded tables, is the fight that it is meant to be."""

from functools import cache
from statistics import mean
from typing import NamedTuple

import pytest

from bot.games import installed
from bot.games.temeraire import demo
from bot.i18n.catalog import languages, words
from rules.core.game import Dial
from rules.core.play import Decide, Join
from rules.temeraire.terms import Danger
from tests.support import tactics
from tests.support.dice import SeededDice
from tests.support.player import Player


class Fought(NamedTuple):
    rounds: int
    wounds: int
    boarded: bool


def staged(language="en"):
    scene = demo.battle(words(language), installed())
    sheets = {f"seat{n}": sheet for n, sheet in enumerate(scene.cast)}
    scene.prepare(scene.state, list(sheets))
    scene.state.see({"ship": Dial("", scene.clocks[0].size, 0)})
    return scene, sheets


@cache
def fought(tactic, seed):
    scene, sheets = staged()
    table = Player(scene.game, scene.state, sheets, SeededDice(seed))
    table.act(Join(tuple(sheets)))
    while table.decisions:
        decision, answer, _ = tactics.next_answer(
            table.state, table.sheets, table.decisions, tactic
        )
        table.act(Decide(decision.id, answer))
    tracks = [sheet.dangers[Danger.WOUNDS] for sheet in table.sheets.values()]
    acts = (event.fact.values for event in table.events if event.fact.kind == "battle-acts")
    attackers = (sheets[act["who"].seat] for act in acts if act["deed"] == "attack")
    boarded = any(sheet.npc and sheet.crew for sheet in attackers)
    return Fought(table.state.round, sum(t.level * t.size + t.boxes for t in tracks), boarded)


def test_every_language_has_the_same_foes():
    def numbers(language):
        scene, sheets = staged(language)
        return scene.state.roles, [sheet.attributes for sheet in sheets.values()]

    assert all(numbers(language) == numbers("en") for language in languages())


@pytest.mark.slow
def test_it_usually_lasts_three_or_four_rounds_with_boarders_and_at_a_cost():
    battles = [fought(tactics.teamwork, seed) for seed in range(12)]
    assert mean(battle.rounds in (3, 4) for battle in battles) >= 0.75
    assert all(battle.boarded for battle in battles)
    assert mean(battle.wounds > 0 for battle in battles) >= 0.75


@pytest.mark.slow
def test_always_attacking_the_weakest_is_slower_and_dearer_than_teamwork():
    blunt, crewed = ([fought(t, n) for n in range(4)] for t in (tactics.weakest, tactics.teamwork))
    assert sum(b.rounds for b in blunt) > sum(b.rounds for b in crewed)
    assert sum(b.wounds for b in blunt) > sum(b.wounds for b in crewed)
