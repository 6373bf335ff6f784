import pytest

from rules.core.game import Pace
from tests.benchmarks.battle import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pace", "language", "recap"),
    [(Pace.LIVE, "en", "What it cost"), (Pace.PLAY_BY_POST, "ja", "戦いの代償")],
)
async def test_a_battle_plays_to_its_recap_within_its_taps(sqlite_url, pace, language, recap):
    figures, story = await play(sqlite_url, 1, pace, language)
    most = {measure: max(values) for measure, values in figures.items()}
    assert recap in story and bool(most["waits"]) is (pace is Pace.PLAY_BY_POST)
    assert (most["action"], most["repeat"], most["defence"]) == (3, 2, 1)
    assert most["gm"] <= 8 and most["beyond"] <= 2
