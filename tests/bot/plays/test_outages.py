"""Discord is down, slow, or loses an answer: everything still happens, and happens once."""

import asyncio

import pytest

from bot.games.temeraire.service import rolls
from bot.plays.service import delivery
from tests.bot.plays.test_cards import gathering
from tests.bot.scenes.test_overrides import julia_is_asked
from tests.bot.scenes.test_places import threads
from tests.support import more
from tests.support.dice import hits
from tests.support.stored import everything


@pytest.mark.slow(postgres=True)
async def test_posts_follow_within_a_minute_of_an_outage_however_much_was_tapped(world):
    party = await julia_is_asked(world)
    world.weather.outage(600)
    for _ in range(10):
        await party.Julia.slash("ball status")
    await party.Julia.tap("Accept")
    await world.advance(599)
    assert "Dancing" not in party.board.text
    await world.advance(32)
    assert "Dancing" in party.board.text and party.story.count("**Julia** accepts") == 1


@pytest.mark.slow(postgres=True)
async def test_a_refusal_is_retried_by_how_long_it_has_lasted_and_not_by_taps(world):
    party = await julia_is_asked(world)
    world.lock(party.thread)
    for _ in range(10):
        await more.menu(party.Julia)
        await party.Julia.slash("danger mark", danger="stress", boxes=1)
    before = len(world.env.http_requests)
    await world.advance(900)
    assert len(world.env.http_requests) - before < 15


async def test_what_was_sent_and_never_recorded_is_found_again_after_its_nonce(world, monkeypatch):
    async def killed(*arguments):
        raise OSError

    party = await gathering(world)
    for act in (lambda: party.Julia.tap("Stay away"), lambda: more.nudge(party.gm)):
        await party.gm.actor().send(party.thread, "The carriages arrive.")
        with monkeypatch.context() as patch:
            patch.setattr(delivery, "sent", killed)
            patch.setattr(delivery, "backlog", killed)
            patch.setattr(world.strict, "emit", lambda record: None)
            await act()
            await world.advance(200)
        await world.restart()
        assert sum("Join" in message.buttons for message in world.messages(party.thread)) == 1
        assert party.story.count("**Julia**") == 1 and party.story.count("Waiting for") == 2


async def test_a_command_that_came_too_late_is_shown_on_the_second_try_and_not_repeated(world):
    await world.gm.slash("character create", name="Kit")
    world.dice.script(*hits(2, of=3), *hits(0, of=3))
    with world.too_late():
        await world.gm.slash("roll", dice=3)
        await world.gm.slash("danger mark", danger="stress", boxes=1)
        await world.gm.slash("ball start", name="A Ball")
    stored = await everything(world.url)
    again = await world.gm.slash("roll", dice=3)
    assert "2 hits" in again.text and "had gone through" in again.text
    assert again.private and world.transcript().count("2 hits") == 1
    assert "Stress" in (await world.gm.slash("danger mark", danger="stress", boxes=1)).text
    # Only the receipts are spent.
    assert await everything(world.url) | {"meta": stored["meta"]} == stored
    await world.gm.slash("ball start", name="A Ball")
    assert len(threads(world)) == 1
    assert "Defeat" in (await world.gm.slash("roll", dice=3)).text


async def test_a_second_try_waits_for_a_first_that_is_still_in_hand(world, monkeypatch):
    roll, began, go_on = rolls.roll, asyncio.Event(), asyncio.Event()

    async def slowly(*arguments, **options):
        began.set()
        await go_on.wait()
        return await roll(*arguments, **options)

    async def first():
        with world.too_late():
            await world.gm.slash("roll", dice=3)

    async def second():
        await began.wait()
        world.env.backend.advance_clock(4)
        world.strict.too_late = False
        asyncio.get_running_loop().call_later(0.05, go_on.set)
        return await world.gm.slash("roll", dice=3)

    monkeypatch.setattr(rolls, "roll", slowly)
    monkeypatch.setattr(world, "check", lambda interaction=None: None)
    world.dice.script(*hits(2, of=3))
    _, again = await world.together(first(), second())
    assert "2 hits" in again.text and len((await everything(world.url))["plays"]) == 1


async def test_a_tap_that_came_too_late_still_reaches_its_card(world):
    party = await julia_is_asked(world)
    world.dice.script(*hits(1, of=3))
    card = await world.gm.slash("roll", dice=3, channel=world.channel)
    with world.too_late():
        await party.Julia.tap("Accept")
        await world.gm.tap("Refuse", on=card)
    assert party.story.count("**Julia** accepts") == 1 and "Defeat" in card.now.text
