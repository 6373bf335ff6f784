"""Reminders ping only those who owe an answer, survive restarts, and stop."""

import pytest
from msgspec.structs import replace

from rules.core import run
from rules.core.decisions import Decision
from tests.bot.scenes.test_overrides import julia_is_asked
from tests.support import more
from tests.support.party import ball

HOUR = 3600


def pinged_anew(party, seen):
    """Who the prompt has pinged, if it has been reposted since the last look."""
    prompt = party.last
    fresh, seen[:] = prompt.id not in seen, [prompt.id]
    return prompt.pings if fresh else None


@pytest.mark.slow(postgres=True)
async def test_a_silent_player_is_reminded_three_times_a_day_apart(world):
    party = await julia_is_asked(world, pace="play-by-post")
    seen = [party.last.id]
    await world.advance(23 * HOUR)
    assert pinged_anew(party, seen) is None
    await world.restart()
    for wait in (1.1, 24.1, 24.1):
        await world.advance(wait * HOUR)
        assert pinged_anew(party, seen) == [party.Julia.id]
    await world.advance(100 * HOUR)
    assert pinged_anew(party, seen) is None
    assert party.story.count("will you dance with") == 1
    await party.Julia.tap("Accept")
    assert "**Julia** accepts" in party.story


async def test_a_live_table_is_pinged_once_after_three_minutes_of_silence(world):
    party = await julia_is_asked(world)
    assert party.Julia.id not in party.last.pings
    await world.advance(150)
    await party.gm.tap("⋯")
    await world.advance(150)
    seen = [(await party.gm.actor().send(party.thread, "Magnus bows.")).id]
    await world.advance(170)
    assert pinged_anew(party, seen) is None
    await world.advance(45)
    assert pinged_anew(party, seen) == [party.Julia.id] and "Accept" in party.last.buttons
    await world.advance(48 * HOUR)
    assert pinged_anew(party, seen) is None


async def test_a_question_that_asks_for_no_ping_gets_none_at_a_live_table(world, monkeypatch):
    monkeypatch.setattr(run, "Decision", lambda *given: replace(Decision(*given), pings=False))
    party = await julia_is_asked(world)
    seen = [party.last.id]
    await world.advance(600)
    assert pinged_anew(party, seen) is None


async def test_an_undo_pings_a_player_whose_choice_it_cleared(world):
    party = await julia_is_asked(world)
    await party.Julia.tap("Accept")
    await party.Julia.tap("Learn")
    await party.gm.tap("Present")
    await more.undo(party.gm)
    await party.gm.tap("Undo")
    (notice,) = (m for m in world.messages(party.thread) if "chosen in private" in m.text)
    assert notice.pings == [party.Julia.id]


async def test_those_in_the_scene_can_nudge_but_only_a_gm_twice_running(world):
    party = await ball(world)
    await party.gm.choose("Julia", menu="Invite")
    seen, onlooker = [party.last.id], world.member("Sam", channel=party.thread)
    nudge = (await more.menu(party.Marco)).custom_id("Nudge")
    assert "Nobody else" in (await party.Julia.press(nudge)).text
    assert "Nudge" not in (await more.menu(onlooker)).buttons
    assert "no character in this scene" in (await onlooker.press(nudge)).text
    await more.nudge(party.Marco)
    assert pinged_anew(party, seen) == [party.Julia.id]
    assert "again in 2 min" in (await more.nudge(party.Marco)).text
    await more.nudge(party.gm)
    assert pinged_anew(party, seen) == [party.Julia.id]
    await world.advance(300)
    assert pinged_anew(party, seen) is None
    await more.nudge(party.Marco)
    assert pinged_anew(party, seen) == [party.Julia.id]


async def test_the_table_sets_the_interval_even_for_a_ball_in_progress(world):
    party = await julia_is_asked(world, pace="play-by-post")
    seen = [party.last.id]
    assert (
        "every 2 hours"
        in (await party.gm.slash("table reminders", hours=2, channel=world.channel)).text
    )
    await world.advance(2.1 * HOUR)
    assert pinged_anew(party, seen) == [party.Julia.id]
    await party.gm.slash("table reminders", hours=0, channel=world.channel)
    await world.advance(48 * HOUR)
    assert pinged_anew(party, seen) is None
    assert "off" in (await party.Julia.slash("table reminders", channel=world.channel)).text
