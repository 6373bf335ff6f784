"""The one way to respond: late answers, and the one path that errors take."""

import asyncio

import pytest

from bot.characters import service as characters
from bot.chat import reply
from bot.games.temeraire.service import rolls
from bot.plays.service import actions
from tests.support.dice import hits
from tests.support.example_ball import CAST
from tests.support.party import give


@pytest.fixture
def late(monkeypatch):
    actor_of = reply.actor_of

    async def slowly(interaction):
        await asyncio.sleep(0.1)
        return await actor_of(interaction)

    monkeypatch.setattr(reply, "PATIENCE", 0.01)
    monkeypatch.setattr(reply, "actor_of", slowly)


def callbacks(world):
    requests = (r for r in world.env.http_requests if r.path.endswith("/callback"))
    return [request.json["type"] for request in requests]


async def broken(*_args, **_options):
    raise RuntimeError("a fault")


async def test_a_public_roll_is_one_request(world):
    world.dice.script(*hits(2, of=3))
    before = len(world.env.http_requests)
    await world.gm.slash("roll", dice=3)
    assert len(world.env.http_requests) == before + 1


@pytest.mark.usefixtures("late")
async def test_a_late_answer_is_deferred_and_keeps_its_visibility(world):
    world.dice.script(*hits(1, of=3), *hits(2, of=3))
    card = await world.gm.slash("roll", dice=3)
    assert not card.private and "Unstable" in card.text
    await world.gm.tap("Refuse")
    assert "Defeat" in card.now.text
    assert (await world.gm.slash("roll", dice=3, visibility="private")).private
    assert callbacks(world) == [5, 6, 5]


@pytest.mark.usefixtures("late")
async def test_an_error_after_a_public_defer_is_private_and_leaves_no_placeholder(world):
    refused = await world.gm.slash("r", text="4d8 )(")
    assert refused.private and "was not understood" in refused.text
    assert callbacks(world) == [5] and not world.messages()


@pytest.mark.usefixtures("late")
async def test_a_deferred_answer_still_pings(world):
    lucy, sam = world.member("Lucy"), world.member("Sam")
    await give(world, lucy, CAST["Julia"])
    await lucy.slash("character give", member=sam)
    assert callbacks(world) == [5] and [m.pings for m in world.messages()] == [[sam.id]]


async def test_a_fault_in_a_command_a_button_or_a_form_gets_a_private_reference(world, monkeypatch):
    world.dice.script(*hits(1, of=3))
    card = await world.gm.slash("roll", dice=3)
    await world.gm.tap("⋯")
    form = await world.gm.tap("Other cost")
    monkeypatch.setattr(rolls, "roll", broken)
    monkeypatch.setattr(actions, "answer", broken)
    for attempt in (
        lambda: world.gm.slash("roll", dice=3),
        lambda: world.gm.tap("Refuse", on=card),
        lambda: world.gm.submit(form, {"A complication": "The rope parts, and the boat drifts"}),
    ):
        with world.expect_errors() as logged:
            reply = await attempt()
        assert reply.private and "Something went wrong" in reply.text
        assert reply.text.split("`")[1] in logged[0]
    assert "The rope parts" in reply.text


async def test_a_fault_in_autocomplete_offers_nothing(world, monkeypatch):
    monkeypatch.setattr(characters, "listed", broken)
    with world.expect_errors():
        assert await world.gm.autocomplete("sheet", "character", "k") == []


async def test_a_button_from_a_newer_bot_is_explained(world):
    await world.gm.slash("help")
    for custom_id in ("2:answer:a:b:c:", "1:unheard-of"):
        assert "out of date" in (await world.gm.press(custom_id)).text
