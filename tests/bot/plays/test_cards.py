"""Where a tap's outcome appears, what it costs the channel, and who is notified."""

import asyncio

import discord
import pytest

from tests.bot.scenes.test_overrides import julia_is_asked
from tests.support import more
from tests.support.example_intrigue import faces
from tests.support.party import Party


def channel_requests(world, since):
    return [r for r in world.env.http_requests[since:] if r.path.startswith("/channels/")]


async def gathering(world, **options):
    """Nobody has joined yet. Each who does is a line on one card."""
    party = await Party(world).write_sheets()
    await party.gm.slash("ball start", name="A Ball", **options)
    party.go_to(world.thread())
    return party


async def test_a_card_grows_in_the_response_until_someone_writes_below_it(world):
    party = await gathering(world)
    door = party.last
    grown = await party.Julia.tap("Stay away")
    assert grown.updated and grown.message.id == door.id == party.last.id and "Julia" in grown.text

    await party.Marco.slash("help")
    assert (await party.August.tap("Stay away")).updated

    prose = await party.Marco.actor().send(party.thread, "Marco is indisposed.")
    below = await party.Marco.tap("Stay away")
    assert below.message.id == party.last.id > prose.id and not below.private
    assert "Marco" in below.text and "Julia" not in below.text and "Join" in below.buttons
    assert "Julia" in door.now.text and "Marco" not in door.now.text and not door.now.buttons
    assert (await party.Constance.tap("Stay away")).message.id == below.message.id


async def test_a_scene_goes_on_below_a_rolls_card(world):
    party = await gathering(world)
    world.dice.script(6, 6)
    rolled = await party.Marco.slash("roll", dice=2)
    below = await party.Julia.tap("Stay away")
    assert below.message.id == party.last.id > rolled.message.id and "Julia" in below.text


async def test_what_was_written_before_a_restart_still_counts(world):
    party = await gathering(world)
    await world.restart()
    assert (await party.Julia.tap("Stay away")).updated
    prose = await party.Marco.actor().send(party.thread, "Marco is indisposed.")
    await world.restart()
    assert (await party.Marco.tap("Stay away")).message.id > prose.id


async def test_the_board_waits_its_turn_and_the_story_does_not(world):
    party = await gathering(world)
    world.bot.outbox.board_seconds, world.weather.limited = 200, True
    before, names = len(world.env.http_requests), list(party.players)
    for name in names:
        await party[name].tap("Join")
    edits = [r for r in channel_requests(world, before) if r.method == "PATCH"]
    assert [r.path.rpartition("/")[2] for r in edits] == [str(party.board.id)]
    assert names[0] in party.board.text and names[-1] not in party.board.text
    await world.advance(21)
    assert all(name in party.board.text for name in names)


@pytest.fixture
def crossing(monkeypatch):
    """Runs two taps, so that the first one's response reaches Discord after the second one's."""
    edit = discord.InteractionResponse.edit_message
    began, overtaken = asyncio.Event(), asyncio.Event()

    async def first_lands_last(response, **arguments):
        if not began.is_set():
            began.set()
            await overtaken.wait()
        await edit(response, **arguments)
        overtaken.set()

    async def after_began(tap):
        await began.wait()
        await tap

    async def cross(world, first, second):
        monkeypatch.setattr(discord.InteractionResponse, "edit_message", first_lands_last)
        await world.together(first, after_began(second))
        await world.settle()
        assert overtaken.is_set()

    return cross


async def test_two_taps_at_once_leave_the_newest_state(world, crossing):
    party = await gathering(world)
    await crossing(world, party.Julia.tap("Stay away"), party.Marco.tap("Stay away"))
    assert "Julia" in party.last.text and "Marco" in party.last.text


async def test_two_taps_at_once_on_a_roll_leave_the_newest_state(world, crossing):
    world.dice.script(*faces("S S", "S"))
    card = await world.gm.slash("l5r roll", ring_dice=2, skill_dice=1)
    pick = world.gm.tap("✓ d12", nth=0, on=card)
    await crossing(world, pick, world.gm.tap("Keep", on=card))
    assert card.now.buttons == ["Enter the TN…", "?"]


async def test_by_post_a_ping_comes_at_once_with_text_and_outlasts_an_edit(world):
    party = await julia_is_asked(world, pace="play-by-post")
    await party.Julia.tap("Ask me as it comes")
    prompt = party.last
    assert prompt.pings == [party.Julia.id] and "Accept" in prompt.buttons
    sent = [r.json for r in channel_requests(world, 0) if r.method == "POST"][-1]
    assert "will you dance with" in sent["content"]
    await party.Julia.slash("danger mark", danger="stress", boxes=1, channel=world.channel)
    assert prompt.now.highlights == [party.Julia.id]


async def test_a_private_panel_shows_what_the_table_was_told(world):
    party = await julia_is_asked(world)
    await more.answer_for(party.gm, "Julia")
    panel = await party.gm.tap("Accept")
    assert panel.private and "**Julia** accepts" in panel.text
