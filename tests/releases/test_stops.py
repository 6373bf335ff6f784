"""A released ball or intrigue, stopped wherever it asks something new, plays on to its end."""

import json
import lzma
import random
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from msgspec import convert

from bot.games import installed
from bot.services.plays.loaded import LoadedPlay
from bot.storage import backups, codec, engines
from bot.storage.characters import Stored
from bot.storage.plays import Seat
from rules.core import engine
from rules.core.actions import Decide
from rules.core.decisions import Answer
from rules.core.errors import IllegalError, MalformedError, StaleError
from tests.releases import frozen, rules_api
from tests.support import tapper
from tests.support.dice import SeededDice

STOPS = {
    f"{path.name.partition('.')[0]} {name}": stop
    for path in sorted((frozen.FOLDER / "stops").glob("*.json.xz"))
    for name, stop in json.loads(lzma.decompress(path.read_bytes())).items()
}
MOST_TAPS = 40


@pytest.fixture
def dice():
    return SeededDice(1)


def opened(stop):
    """The stopped play, read from its rows with no bot running."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(stop["database"])
        name, document = database.execute("SELECT kind, document FROM plays").fetchone()
        kind = installed().kinds[name]
        rows = database.execute("SELECT id, sheet FROM characters").fetchall()
        snapshots = database.execute("SELECT snapshot FROM steps WHERE snapshot NOT NULL")
        assert all(codec.load(snapshot, kind.document) for (snapshot,) in snapshots)
    cast = {id_: Stored(None, codec.load(sheet, kind.sheet)) for id_, sheet in rows}
    return LoadedPlay(kind, None, codec.load(document, kind.document), list(map(Seat, cast)), cast)


@pytest.mark.parametrize("name", STOPS)
def test_every_answer_that_was_on_offer_is_still_taken(name, dice):
    loaded, stale, numbers = opened(STOPS[name]), [], count()
    for old in STOPS[name]["answers"]:
        action = Decide(old["decision"], convert(old["answer"], Answer))
        try:
            engine.act(
                loaded.game, loaded.play, action, loaded.sheets, dice, lambda: f"n{next(numbers)}"
            )
        except StaleError:
            keys = [key for key, id_ in loaded.play.ids.items() if id_ == old["decision"]]
            stale.append((keys, old["answer"]["control"], old["answer"].get("chosen")))
        except (IllegalError, MalformedError):
            # The answers were drawn at random, and the rules refuse some, such as one die too many.
            continue
    assert not stale


async def restore(world, stop, tmp_path, *, private=False):
    people = {who: world.gm if who == "gm" else world.member(who) for who in stop["people"]}
    thread = world.add_thread(private=private)
    ids = {stop["people"][who]: user.id for who, user in people.items()}
    ids |= {stop["guild"]: world.guild.id}
    ids |= {stop["places"]["table"]: world.channel.id, stop["places"]["scene"]: thread.id}
    frozen.thaw(stop["database"], path := tmp_path / "old.sqlite3", ids)
    await world.app.db.close()
    await backups.restore(engines.parse_url(world.url), path)
    await world.restart()
    for user in people.values():
        user.channel = thread
    return people, thread, ids


@pytest.mark.slow
@pytest.mark.parametrize("name", STOPS)
async def test_an_old_button_moves_it_on_and_it_plays_to_the_end(world, name, tmp_path):
    stop = STOPS[name]
    people, thread, ids = await restore(world, stop, tmp_path)

    async def now():
        async with world.app.db.read() as conn:
            return await tapper.play_in(conn, thread)

    before = await now()
    taps = (old for old in stop["answers"] if old["owed"] and "fields" not in old["answer"])
    if old := next(taps, None):
        user = next(user for user in people.values() if user.id == ids[old["by"]])
        button = f"1:answer:{stop['play']}:{old['decision']}:{old['answer']['control']}:sure"
        await user.press(button, on=await user.slash("help"), values=old["answer"].get("chosen"))
        assert (await now()).row.step > before.row.step
    await world.gm.slash(f"{before.row.kind} status")
    rng = random.Random(0)
    for _ in range(MOST_TAPS):
        if (loaded := await now()).row.over:
            break
        await tapper.decide_at_random(world, thread, loaded, rng)
    await world.gm.press(f"1:end:{stop['play']}:sure")
    for _ in range(MOST_TAPS):
        if not (loaded := await now()).row.over:
            await tapper.decide_at_random(world, thread, loaded, rng)
    assert loaded.row.over and (await world.gm.slash(f"{before.row.kind} log")).files


def takes_the_same_calls(then, now):
    if not then:
        return True
    (needed_then, names_then), (needed_now, names_now) = (
        signature.strip("()").split(" of ") for signature in (then, now or "(0 of )")
    )
    return int(needed_now) <= int(needed_then) and set(names_then.split()) <= set(names_now.split())


@pytest.mark.parametrize(
    "path", sorted((frozen.FOLDER / "rules").glob("*.json")), ids=lambda p: p.stem
)
def test_everything_that_rules_offered_can_still_be_imported_and_called(path):
    then, now = json.loads(path.read_text(encoding="utf-8")), rules_api.offered(borrowed=True)
    broken = [n for n, was in then.items() if n not in now or not takes_the_same_calls(was, now[n])]
    assert len(then) > 1000 and not broken, "\n".join(broken)
