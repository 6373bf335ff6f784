"""Someone is erased at a random moment of each kind of conflict, which then plays on."""

import os
import random
from contextlib import suppress
from itertools import count

import pytest
from msgspec.structs import replace

from bot.characters import service as characters
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.table import Table
from bot.demo import SCENES
from bot.features import LISTENERS
from bot.games import installed
from bot.i18n.catalog import DEFAULT, words
from bot.plays.service import actions, loaded
from bot.privacy.service.erasure import erase
from bot.privacy.service.export import export
from bot.scenes.service import conflicts, threads
from bot.undo.service.undo import of_scene
from rules.core.decisions import Button
from rules.core.errors import IllegalError, MalformedError
from tests.support.dice import SeededDice
from tests.support.player import random_answer
from tests.support.stored import holding

GM, STEWARD = 770_000_000_000_000_000, 880_000_000_000_000_000
SEEDS = int(os.environ.get("ERASING_SEEDS", "2"))
_interactions = count(1)


def acting(user_id):
    return Actor(
        user_id, next(_interactions), 1, 2, Table(2), installed(), manages_server=user_id == STEWARD
    )


async def play(app, play_id, chance, steps):
    """Whatever someone types holds their id. Returns the play as it is left."""
    for _ in range(steps):
        now = await loaded.read(app, acting(STEWARD), play_id)
        if now.row.over:
            break
        owed = [decision for decision in now.decisions if decision.owed]
        assert owed, "nothing would move the play on"
        prompted = [decision for decision in now.decisions if not decision.on_board]
        decision = chance.choice(owed if chance.random() < 0.7 else prompted or owed)
        (user,) = now.users([decision.seat])
        answer = random_answer(decision.ask, chance)
        control = decision.ask.control(answer.control)
        for field in control.form if isinstance(control, Button) else ():
            if not (field.options or field.range):
                answer.fields[field.key] = f"{chance.choice(['By ', 'by'])}{user}"
        if answer.control != "end":
            with suppress(IllegalError, MalformedError):
                await actions.answer(app, acting(user), play_id, decision.id, answer, "sure")
    return await loaded.read(app, acting(STEWARD), play_id)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", installed().conflicts)
@pytest.mark.slow(postgres=True)
async def test_nothing_of_theirs_is_left_or_comes_back(db, database_url, kind, seed):
    app, chance, scene = (
        App(db, SeededDice(seed), listeners=LISTENERS, games=installed()),
        random.Random(seed),
        SCENES[kind](words(DEFAULT)),
    )
    state = replace(scene.state, name=f"Held by {GM}", description=f"Told by {GM}")
    play_id = (
        await conflicts.start(app, acting(GM), app.games.kinds[kind].game, state, 2)
    ).loaded.id
    players = []
    for number, sheet in enumerate(scene.cast, 1):
        owner = GM if sheet.npc else GM + number
        players += [] if sheet.npc else [owner]
        stored = await characters.create(
            app, acting(owner), replace(sheet, name=f"{owner} {number}")
        )
        await conflicts.attend(app, acting(owner), play_id, [stored.entry.id])
    await play(app, play_id, chance, chance.randint(25, 60))

    user = GM if seed % 2 else chance.choice(players)
    assert str(user).encode() in (await export(app, user, words(DEFAULT)))[0]
    await erase(app, user)
    assert await holding(database_url, user) == set()
    assert (await of_scene(app, acting(STEWARD), play_id))[1] is None

    await threads.name_gm(app, acting(STEWARD), play_id, STEWARD, hand_over=True, remove=False)
    now = await play(app, play_id, chance, 15)
    if not now.row.over:
        now = (await conflicts.end(app, acting(STEWARD), play_id)).loaded
    assert await holding(database_url, user) == set()
    for other in {GM, *players} - {user}:
        assert f'"name": "{other} '.encode() in (await export(app, other, words(DEFAULT)))[0]
