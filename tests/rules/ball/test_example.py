"""The Quickstart's example round, step by step."""

import random

import pytest

from rules.core.decisions import GM
from rules.temeraire.sheet import Resource
from tests.rules.ball.ballroom import Ballroom
from tests.support.example_ball import CAST, QUESTION, STEPS, order_dice


def begun(joined=CAST, **options):
    room = Ballroom(*(CAST[name] for name in joined), **options)
    room.tap(GM, "begin", dice=order_dice(joined))
    return room


def play(room, taps):
    for tap in taps:
        how = {"dice": tap.dice, "on_board": tap.control == "watchers", **tap.fields}
        room.tap(tap.seat, tap.control, *tap.answer().chosen, **how)
        room.reload()


@pytest.mark.parametrize("seed", range(5))
def test_the_tie_breaks_give_the_printed_order_however_the_guests_joined(seed):
    joined = random.Random(seed).sample(list(CAST), len(CAST))
    assert begun(joined).state.round.order == list(CAST)


def test_the_example_round():
    room = begun()
    play(room, STEPS[1])
    assert room.state.round.unplaced == ["Marco", "Chiara", "Felix"]

    play(room, STEPS[2])
    assert (room.scandal("Marco"), room.scandal("Constance")) == ((3, 0), (1, 0))
    assert room.state.round.watchers.seats == ["Constance", "Marco"]

    play(room, STEPS[3][:2])
    assert room.label("Constance", "decline") == "Decline (both gain a Scandal level)"
    play(room, STEPS[3][2:])
    assert room.state.round.watchers.seats == ["Marco", "Chiara"]

    play(room, STEPS["picks"] + STEPS[4])
    assert (room.part("Magnus").hits, room.part("Julia").hits) == (2, 0)
    assert room.offers("Julia") == {"duty", "desire", "own", "stress"}
    assert room.label("Julia", "stress") == "Mark 6 Stress (level 0 → 1)"

    play(room, STEPS[5])
    assert room.stress("Julia") == (1, 2)
    assert room.state.round.reacting == ["Julia"]

    play(room, STEPS[6])
    assert (room.part("Marco").hits, room.part("Chiara").hits) == (0, 1)
    assert room.sheets["Chiara"].resources == (Resource("A favor", 1, temporary=True),)

    play(room, STEPS[7])
    assert not room.state.round.scene_of("August").opposed
    assert room.sheets["August"].resources == (Resource("A favor", 1, temporary=True),)
    assert room.state.guests["August"].favor is None

    play(room, STEPS[8])
    assert room.scandal("Felix") == (1, 2)
    assert [(e.words, e.answer) for e in room.state.exchanges] == [(QUESTION, "yes")]
    assert room.waiting_for == {GM}

    sheets = room.sheets
    play(room, STEPS[9])
    assert (room.state.round.number, room.state.round.scenes) == (2, [])
    assert room.sheets == sheets


def test_the_example_round_as_printed():
    room = begun(free_unstable=True, present_per_hit=True)
    play(room, [tap for step in (1, 2, 3, "picks", 4, 5, 6, 7) for tap in STEPS[step]])
    # With no Scandal to shed, the favor is all that is left for August's second hit.
    assert room.state.guests["August"].favor is not None
    assert len(room.sheets["August"].resources) == 1
    play(room, [tap for tap in STEPS[8] if tap.control != "waive"])
    assert (room.scandal("Felix"), room.stress("Julia")) == ((1, 2), (1, 2))
    assert room.offers(GM) >= {"next", "end"}
