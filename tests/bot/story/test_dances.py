"""A round's picture, drawn from its facts alone, shows the couples that the rules had."""

from contextlib import suppress

import pytest

from bot.games.temeraire.cards.chronicle import picture
from rules.core.errors import RefusalError
from rules.core.play import Remove
from tests.releases.test_stops import STOPS, opened
from tests.rules.ball.test_random_balls import RandomBall


def couples_drawn(ball, events):
    """Checks them against the round under way, and counts them."""
    facts = [event.fact for event in events if not event.only]
    starts = [place for place, said in enumerate(facts) if said.kind == "ball-round"]
    if not ball.round or not starts:
        return 0
    drawn = picture(facts[starts[-1] :])
    couples = [[t.one.seat, t.others[0].seat] for t in drawn.ties if t.bond == "together"]
    # Someone who leaves once their dance has begun did dance it.
    assert len(couples) >= len(ball.round.pairs)
    assert all(any(set(p.seats) <= set(c) for c in couples) for p in ball.round.pairs)
    assert all(
        set(c) - set(ball.guests) or c in [p.seats for p in ball.round.pairs] for c in couples
    )
    assert set(ball.round.watchers.seats) <= {figure.seat for figure in drawn.apart}
    return len(couples)


@pytest.mark.parametrize(
    ("stride", "fewest"), [(8, 5), pytest.param(1, 10, marks=pytest.mark.slow)]
)
def test_in_the_releases_balls(stride, fewest):
    count = 0
    for name in [name for name in STOPS if " ball " in name][::stride]:
        state, _, events = opened(STOPS[name])
        count += couples_drawn(state, events)
    assert count > fewest


@pytest.mark.parametrize("seeds", [range(10), pytest.param(range(10, 60), marks=pytest.mark.slow)])
def test_in_random_balls(seeds):
    count = 0
    for seed in seeds:
        ball = RandomBall(seed, 6, meddling=False)
        while ball.owed and len(ball.state.guests) > 1 and len(ball.events) < 120:
            with suppress(RefusalError):
                if ball.rng.random() < 0.03:
                    ball.act(Remove(ball.rng.choice(list(ball.state.guests))))
                else:
                    ball.move()
            count += couples_drawn(ball.state, ball.events)
    assert count > 100
