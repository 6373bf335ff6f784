"""Freezes random conflicts wherever they ask something new, with every answer then on offer.

    FREEZE=format-3 pytest tests/releases/freeze_stops.py

Do it once for each new format. Never change a file that has been released.
"""

import json
import lzma
import os
import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tests.support import tapper
from tests.support.courtiers import Courtiers
from tests.support.dice import SeededDice
from tests.support.party import Party
from tests.support.player import random_answer
from tests.support.squadron import Squadron

LIKED = ["polonaise", "polonaise", "invoke", "discern", "discern", "'pass'"]
MOST_TAPS = 110


@pytest.fixture
def dice(seed):
    return SeededDice(seed)


def asked(loaded):
    """The kinds of question that play waits for, whoever is asked."""
    keys = (key for key, id_ in loaded.play.ids.items() if loaded.decision(id_).owed)
    kinds = {re.sub("|".join([*loaded.characters, r"\d+"]), "*", key) for key in keys}
    return {f"{loaded.play.state.phase} {kind}" for kind in kinds} or {"over"}


def answers(world, loaded, rng):
    return [
        {
            "by": tapper.holder(world, loaded, decision.seat).id,
            "decision": decision.id,
            "owed": decision.owed,
            "answer": to_builtins(random_answer(replace(decision.ask, controls=(control,)), rng)),
        }
        for decision in loaded.decisions
        for control in decision.ask.controls
    ]


def next_answer(loaded, rng, liked):
    """Chance alone seldom reaches a polonaise or a lull, so a liked answer is taken if drawn."""
    optional = rng.random() < 0.1
    open_ = [d for d in loaded.decisions if d.ask.controls and (d.owed or optional)]
    drawn = [(d, random_answer(d.ask, rng)) for d in rng.choices(open_, k=20)]
    drawn = [(decision, answer) for decision, answer in drawn if answer.control != "end"]
    return next((pair for pair in drawn if liked in repr(pair[1])), drawn[0])


def stop(world, thread, loaded, rng):
    with closing(sqlite3.connect(world.app.db.url.database)) as database:
        dump = "\n".join(database.iterdump())
    return {
        "guild": world.guild.id,
        "people": {"gm": world.gm.id} | {user.name: user.id for user in world.users[1:]},
        "places": {"table": world.channel.id, "scene": thread.id},
        "play": loaded.id,
        "answers": answers(world, loaded, rng),
        "database": dump,
    }


@pytest.mark.parametrize("seed", range(len(LIKED)))
@pytest.mark.parametrize("kind", ["ball", "intrigue", "battle"])
async def test_freeze(world, kind, seed):
    path = Path(__file__).parent / "stops" / f"{os.environ['FREEZE']}.json.xz"
    stops = json.loads(lzma.decompress(path.read_bytes())) if path.exists() else {}
    rng, pace = random.Random(seed), ("live", "play-by-post")[seed % 2]
    if kind == "ball":
        party = await Party(world).write_sheets()
        thread = (await party.open(pace=pace, rounds=3)).thread
    elif kind == "battle":
        squadron = await Squadron(world).muster()
        thread = (await (await squadron.open(pace=pace)).add_foes()).thread
    else:
        thread = (await Courtiers(world).open(pace=pace)).thread
    for taps in range(MOST_TAPS + 1):
        async with world.app.db.read() as conn:
            loaded = await tapper.play_in(conn, thread)
        known = {name for names in stops for name in names.split(", ")}
        if new := {f"{kind} {question}" for question in asked(loaded)} - known:
            stops[", ".join(sorted(new))] = stop(world, thread, loaded, rng)
        if loaded.row.over:
            break
        if taps == MOST_TAPS - 1:
            await world.gm.press(f"1:end:{loaded.id}:sure")
        else:
            await tapper.decide(world, thread, loaded, *next_answer(loaded, rng, LIKED[seed]))
    path.write_bytes(lzma.compress(json.dumps(stops).encode()))
    assert stops
