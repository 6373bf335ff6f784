"""Past the load that it can serve, the bot says so, and nothing piles up."""

import asyncio

import pytest

from bot import client
from bot.chat import reply
from bot.games.temeraire.service import rolls
from bot.plays.cards import outbox
from bot.plays.service import delivery
from tests.support.party import ball
from tests.support.stored import everything

LONG_LINE = "Admiral Roland of the Aerial Corps"


async def test_one_too_many_is_refused_in_private_while_the_rest_are_still_in_hand(
    world, monkeypatch
):
    refused, roll, report = asyncio.Event(), rolls.roll, client.report

    async def held_up(*arguments):
        await refused.wait()
        return await roll(*arguments)

    async def reported(*arguments):
        await report(*arguments)
        refused.set()

    monkeypatch.setattr(client, "MOST_IN_HAND", 2)
    monkeypatch.setattr(client, "report", reported)
    monkeypatch.setattr(rolls, "roll", held_up)
    world.dice.script(6, 6, 6)
    people = [world.member(name) for name in "ABC"]
    *served, last = await world.together(*(person.slash("roll", dice=1) for person in people))
    assert last.private and "too busy" in last.text and not any(r.private for r in served)
    assert len((await everything(world.url))["plays"]) == 2
    assert not (await people[2].slash("roll", dice=1)).private
    assert world.bot.load == 0


async def test_a_tap_that_was_turned_away_changes_nothing_and_works_later(world, monkeypatch):
    party = await ball(world, ["August", "Julia"])
    before = await everything(world.url)
    with monkeypatch.context() as patch:
        patch.setattr(client, "MOST_IN_HAND", 0)
        reply = await party.August.tap("Watch")
    assert reply.private and "too busy" in reply.text and await everything(world.url) == before
    await party.August.tap("Watch")
    assert await everything(world.url) != before


@pytest.mark.parametrize("room", [0, 1])
async def test_a_form_has_more_room_and_past_that_its_text_is_handed_back(world, monkeypatch, room):
    await world.gm.slash("ball start", name="Quince", channel=world.add_thread())
    world.gm.channel = world.thread()
    await world.gm.tap("Add NPCs")
    form = await world.gm.tap("Type")
    monkeypatch.setattr(client, "MOST_IN_HAND", 0)
    monkeypatch.setattr(client, "ROOM_FOR_FORMS", room)
    reply = await world.gm.submit(form, {"lines": LONG_LINE})
    assert ("too busy" in reply.text) == (not room)
    assert room or (reply.private and LONG_LINE in reply.text)


async def test_refusals_do_not_pile_up_either(world, monkeypatch):
    monkeypatch.setattr(client, "MOST_IN_HAND", 0)
    monkeypatch.setattr(client, "MOST_REFUSING", 0)
    with pytest.raises(AssertionError, match="never acknowledged"):
        await world.gm.slash("roll", dice=1)


async def test_the_more_there_is_in_hand_the_sooner_it_defers(world, monkeypatch):
    roll = rolls.roll

    async def slowly(*arguments):
        await asyncio.sleep(0.1)
        return await roll(*arguments)

    monkeypatch.setattr(rolls, "roll", slowly)
    monkeypatch.setattr(reply, "SECONDS_TO_DEFER", reply.PATIENCE)
    world.dice.script(6)
    assert not (await world.gm.slash("roll", dice=1)).private
    callbacks = [r.json["type"] for r in world.env.http_requests if r.path.endswith("/callback")]
    assert callbacks == [5]


async def test_posts_past_the_outboxs_limit_wait_for_the_sweep(world, monkeypatch):
    thread = world.add_thread()
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "MOST_SENDING", 0)
        await world.gm.slash("ball start", name="Quince", channel=thread)
    assert not world.messages(thread)
    await world.advance(31)
    assert "Begin" in world.transcript(thread)


async def test_only_the_latest_failures_are_remembered(world, monkeypatch):
    async def cut_off(*arguments):
        raise OSError

    monkeypatch.setattr(outbox, "MOST_FAILURES", 2)
    monkeypatch.setattr(delivery, "pending", cut_off)
    for play_id in "abac":
        world.bot.outbox.wake(play_id)
        await world.bot.outbox.settled(play_id)
    failures = [await world.bot.outbox.settled(play_id) for play_id in "abc"]
    assert [failure is not None for failure in failures] == [True, False, True]
    assert failures[0].error.__traceback__ is None
