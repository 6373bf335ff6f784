import asyncio
import tempfile
from collections import Counter

import click

from rules.core.game import Pace
from tests.benchmarks.evening.evening import play
from tests.benchmarks.evening.policy import ROUNDS
from tests.support.haste import hastened, quick_sqlite

WAYS = {
    "prepared": {"prepared": True},
    "unprepared": {},
    "by-post": {"prepared": True, "pace": Pace.PLAY_BY_POST},
}
LINES = {
    "gm": "The GM's taps",
    "preparing": "The GM's taps beforehand, in /ball prepare",
    "players": "The four players' taps",
    "idle": "Taps that decide nothing, Roll and Next aside",
    "next": "Spotlights or Nexts, all counted as the GM's",
    "stands": "Stands",
    "messages": "Public messages",
    "characters": "Characters of public text in the thread",
    "pings": "Pings",
    "gm pings": "Pings of the GM",
}


async def _measure(way, balls):
    total = Counter()
    for seed in range(balls):
        with tempfile.TemporaryDirectory() as folder:
            total += await play(f"sqlite:///{folder}/ball.sqlite3", seed, **WAYS[way])
    click.echo(f"{way}: the average of {balls} balls")
    for key, line in LINES.items():
        click.echo(f"{total[key] / balls:7.1f}  {line}")
    if "pace" in WAYS[way]:
        click.echo(f"{total['waits'] / balls / ROUNDS:7.1f}  Waits in a round")


@click.command()
@click.argument("ways", nargs=-1, type=click.Choice(list(WAYS)))
@click.option("--balls", type=click.IntRange(1), default=50)
def main(ways, balls):
    """Play seeded balls of four PCs, four NPCs and three rounds, in these ways or in all."""
    for way in ways or WAYS:
        with hastened(), quick_sqlite():
            asyncio.run(_measure(way, balls))


if __name__ == "__main__":
    main(prog_name="python -m tests.benchmarks.evening")
