import asyncio
import tempfile
from collections import Counter

import click

from tests.benchmarks.court.evening import play
from tests.support.haste import hastened, quick_sqlite

LINES = {
    "set-up": "Taps from Join to initiative, besides the commands",
    "taps": "Taps in the three rounds",
    "explosions": "  for explosions",
    "spends": "  for spends",
    "breaths": "  for a Calming Breath as a second action",
    "declined": "  to decline a spend",
    "ended": "  to end a Water turn",
    "messages": "Public messages in the three rounds",
}


async def _measure(intrigues):
    total, actions = Counter(), {}
    for seed in range(intrigues):
        with tempfile.TemporaryDirectory() as folder:
            count, taken = await play(f"sqlite:///{folder}/court.sqlite3", seed)
        total += count
        for kind, taps in taken:
            actions.setdefault(kind, []).append(taps)
    click.echo(f"The average of {intrigues} intrigues")
    for key, line in LINES.items():
        click.echo(f"{total[key] / intrigues:7.1f}  {line}")
    click.echo("Taps for an action, explosions, spends and second actions aside")
    for kind, taps in sorted(actions.items()):
        click.echo(f"{sum(taps) / len(taps):7.2f}  {kind}, and {max(taps)} at most")


@click.command()
@click.option("--intrigues", type=click.IntRange(1), default=50)
def main(intrigues):
    """Play seeded intrigues of three PCs, three NPCs and three rounds, with nobody passing."""
    with hastened(), quick_sqlite():
        asyncio.run(_measure(intrigues))


if __name__ == "__main__":
    main(prog_name="python -m tests.benchmarks.court")
