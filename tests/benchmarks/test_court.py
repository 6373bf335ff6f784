import pytest

from tests.benchmarks.court.evening import play


@pytest.mark.slow
async def test_a_players_action_takes_three_taps_and_an_npcs_two(database_url, haste):
    count, taken = await play(database_url, 0)
    beyond = [taps - (2 if "NPC" in kind else 3) for kind, taps in taken]
    assert min(beyond) == 0 and sum(beyond) == count["ended"] and not count["declined"]
