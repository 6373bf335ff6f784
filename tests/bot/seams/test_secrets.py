"""Two runs that differ only in a secret look the same to everyone outside its audience."""

import random
import re
import shutil

import pytest

from tests.support import more
from tests.support.messages import BUTTON
from tests.support.seams import (
    HUSH,
    L5R_MOVES,
    OPEN_MOVES,
    SAMURAI,
    SECRET_MOVES,
    SeamPlayer,
    another_world,
)

LOOKS = [
    ("history", {}),
    ("history", {"character": "Tully"}),
    ("history", {"character": SAMURAI}),
    ("journal", {}),
    ("journal", {"character": "Tully"}),
    ("undo", {}),
    ("npc list", {}),
    ("character list", {}),
    ("character delete", {"character": "Tully"}),
    ("privacy export", {}),
]
SUGGESTIONS = [
    ("history", "character"),
    ("call", "clock"),
    ("call", "who"),
    ("ball start", "name"),
    ("l5r roll", "character"),
    ("l5r call", "who"),
]
EVERY_MOVE = (*OPEN_MOVES, *SECRET_MOVES, *L5R_MOVES)
IDS = re.compile(r"\d{10,}|\d{4}-\d\d-\d\dT[\d:+]+|(?<=\")[A-Za-z0-9]{10}(?=\")")


def as_seen(message):
    """Tully's row on the party's screen is her current sheet, which is public."""
    if message.pinned and "Clocks" in message.buttons:
        return [
            c["content"] for c in message.components if "Tully" not in c.get("content", "Tully")
        ]
    # An export lists its rows in the order of their random ids.
    files = [IDS.sub("#", data.decode()).replace(",\n", "\n") for data in message.files.values()]
    listed = sorted(line for text in files for line in text.splitlines())
    return [*repr(message).splitlines(), f"{len(message.pings)} pings", *listed]


async def explore(user, reply, depth):
    """Returns a reply, and what is behind each of its buttons that changes nothing."""
    seen = [line for message in reply.messages for line in as_seen(message)]
    for message in reply.messages if depth else ():
        for button in message.controls(BUTTON):
            if button["custom_id"].split(":")[1].startswith("journal"):
                behind = await user.press(button["custom_id"], on=message)
                seen += await explore(user, behind, depth - 1)
    return seen


async def outside_view(player):
    """Returns all that Kit can find out, by commands, suggestions and the table's own buttons."""
    world, kit = player.world, player.kit
    # A button may roll Kit's own dice, which must not follow on from secret ones.
    world.dice.random = random.Random(player.seed)
    threads = [c for c in world.env.backend.channels.values() if c.is_thread and c.type != 12]
    places = [world.channel, *(world.thread(thread.name) for thread in threads)]
    seen = []
    for command, options in LOOKS:
        await world.advance(5)
        seen += await explore(kit, await kit.slash(command, **options), 2)
    for command, option in SUGGESTIONS:
        seen += await kit.autocomplete(command, option)
    for place in places:
        if place is not world.channel:
            await world.advance(60)
            seen += await explore(kit, await more.log(kit, place), 0)
        seen += await explore(kit, await kit.slash("ball status", channel=place), 0)
        seen += await explore(kit, await kit.slash("history", channel=place), 0)
    for message in world.messages():
        if "🔒" in message.text or "hidden TN" in message.text:
            for button in message.controls(BUTTON):
                await world.advance(5)
                seen += await explore(kit, await kit.press(button["custom_id"], on=message), 0)
    for place in places:
        for viewer in player.outsiders:
            seen += [line for m in world.messages(place, viewer) for line in as_seen(m)]
    sheet = await kit.slash("sheet", character="Tully")
    assert HUSH not in sheet.text
    return [IDS.sub("#", line) for line in seen]


@pytest.mark.parametrize(
    ("seed", "moves"),
    [
        pytest.param(1, EVERY_MOVE, marks=pytest.mark.slow(postgres=True)),
        pytest.param(2, (*L5R_MOVES, "undo") * 4, marks=pytest.mark.slow),
        *(
            pytest.param(n, (*OPEN_MOVES, *SECRET_MOVES) * 3, marks=pytest.mark.slow)
            for n in (3, 4, 5)
        ),
    ],
)
async def test_runs_that_differ_only_in_secrets_look_the_same_from_outside(
    empty_database, tmp_path, make_bot, haste, seed, moves
):
    views, moves = [], random.Random(seed).sample(moves, len(moves))
    for secret in (0, 1):
        url = f"sqlite:///{shutil.copy(empty_database, tmp_path / f'{secret}.sqlite3')}"
        async with another_world(url, make_bot) as world:
            player = await SeamPlayer(world, seed, secret).sit_down()
            await player.add_samurai()
            for move in moves:
                await player.move(move)
            await player.close_floor()
            views.append(await outside_view(player))
        assert [line for line in views[-1] if HUSH in line] == [], player.played
    assert views[0] == views[1], player.played
