"""Reminders ping only those who owe an answer, survive restarts, and stop."""

from tests.bot.plays.test_overrides import julia_is_asked

HOUR = 3600


def pinged_anew(party, seen):
    """Who the prompt has pinged, if it has been reposted since the last look."""
    prompt = party.last
    fresh, seen[:] = prompt.id not in seen, [prompt.id]
    return prompt.pings if fresh else None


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


async def test_a_live_ball_is_reminded_only_when_the_gm_asks(world):
    party = await julia_is_asked(world)
    seen = [party.last.id]
    await world.advance(48 * HOUR)
    assert pinged_anew(party, seen) is None
    await party.gm.slash("ball remind")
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
