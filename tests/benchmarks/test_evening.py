import pytest

from rules.core.game import Pace
from tests.benchmarks.evening.evening import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pace", "prepared"), [(Pace.LIVE, True), (Pace.LIVE, False), (Pace.PLAY_BY_POST, True)]
)
async def test_an_evening_goes_as_its_people_wish_and_pings_only_by_post(
    sqlite_url, pace, prepared
):
    cost = await play(sqlite_url, 0, pace, prepared=prepared)
    assert bool(cost["pings"]) is (pace is Pace.PLAY_BY_POST)
    assert cost["gm"] <= (23 if prepared else 40)
