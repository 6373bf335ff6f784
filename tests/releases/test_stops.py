"""A released scene, stopped wherever it asks something new, plays on to its end."""

import json
import lzma
import random
from functools import partial

import pytest
from sqlalchemy import create_engine, text

from bot.db import backups, codec, engines, migration
from bot.games import installed
from bot.plays.queries.steps import Record
from tests.releases import frozen
from tests.support import more, tapper
from tests.support.dice import SeededDice

pytestmark = pytest.mark.slow(postgres=True)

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
    """Upgrade a stop with no bot running. Return its state, its snapshots and its events."""
    engine = create_engine("sqlite://")
    with engine.connect() as conn:
        conn.connection.executescript(stop["database"])
        migration.upgrade(conn)
        name, document = conn.execute(text("SELECT kind, document FROM plays")).one()
        steps = conn.execute(text("SELECT * FROM steps WHERE NOT undone ORDER BY number")).all()
    engine.dispose()
    documents = (document, *(step.snapshot for step in steps if step.snapshot))
    state, *earlier = (codec.load(d, installed().kinds[name].document).state for d in documents)
    return state, earlier, [e for step in steps for e in codec.load(step.record, Record).events]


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


async def playing(world, thread):
    async with world.app.db.read() as conn:
        return await tapper.play_in(conn, thread)


def old_button(stop, old):
    return f"1:answer:{stop['play']}:{old['decision']}:{old['answer']['control']}:sure"


@pytest.mark.parametrize("kind", ["ball choosing r*/turn/*", "intrigue round turn/*/*"])
async def test_an_upgraded_scene_posts_its_prompts_afresh_and_only_once(world, kind, tmp_path):
    _, thread, _ = await restore(world, STOPS[f"format-1 {kind}"], tmp_path)
    await world.advance(30)
    loaded, shown = await playing(world, thread), world.messages(thread)
    buttons = " ".join(c.get("custom_id", "") for message in shown for c in message.components)
    owed = [decision for decision in loaded.decisions if decision.owed]
    assert owed and all(d.id in buttons or f":{d.topic}:" in buttons for d in owed)
    await world.restart()
    await world.advance(30)
    assert [message.id for message in world.messages(thread)] == [message.id for message in shown]


async def test_a_spotlight_that_is_no_longer_asked_for_falls_by_itself(world, tmp_path):
    name = next(name for name in STOPS if name.startswith("format-1") and "spotlight" in name)
    stop = STOPS[name]
    _, thread, _ = await restore(world, stop, tmp_path)
    await world.advance(30)
    loaded = await playing(world, thread)
    assert loaded.owing and not all(scene.sealed for scene in loaded.play.state.round.scenes)
    scenes = [scene.key for scene in loaded.play.state.round.scenes]
    old = next(old for old in stop["answers"] if old["answer"]["control"] in scenes)
    reply = await world.gm.press(old_button(stop, old), on=await world.gm.slash("help"))
    assert "nothing changed" in reply.text
    assert (await playing(world, thread)).row.step == loaded.row.step


async def test_a_button_that_is_out_of_date_brings_up_the_current_prompt(world, tmp_path):
    stop = STOPS["format-1 ball choosing r*/turn/*"]
    people, thread, ids = await restore(world, stop, tmp_path)
    old = next(old for old in stop["answers"] if old["owed"])
    user = next(user for user in people.values() if user.id == ids[old["by"]])
    for button in (
        old_button(stop, old | {"decision": "settled"}),
        old_button(stop, old | {"answer": {"control": "retired"}}),
        f"1:mine:{stop['play']}:r1/picks:learn",
    ):
        reply = await user.press(button, on=await user.slash("help"))
        assert "out of date" in reply.text and "Watch" in " ".join(reply.buttons)
    await user.tap("Watch", on=reply)
    assert (await playing(world, thread)).play.state.round.watchers.parts


@pytest.mark.parametrize("name", STOPS)
async def test_an_old_button_works_or_says_why_and_it_plays_to_the_end(world, name, tmp_path):
    stop = STOPS[name]
    assert opened(stop)
    people, thread, ids = await restore(world, stop, tmp_path)
    await world.advance(30)
    now = partial(playing, world, thread)
    before = await now()
    assert before.row.over or before.owing
    taps = (old for old in stop["answers"] if old["owed"] and "fields" not in old["answer"])
    # The rules refuse one more die when enough are ticked.
    if old := next((tap for tap in taps if not tap["answer"]["control"].startswith("on-")), None):
        user = next(user for user in people.values() if user.id == ids[old["by"]])
        on, values = await user.slash("help"), old["answer"].get("chosen")
        reply = await user.press(old_button(stop, old), on=on, values=values)
        assert (await now()).row.step > before.row.step or "nothing changed" in reply.text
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
    assert loaded.row.over and (await more.log(world.gm)).files
