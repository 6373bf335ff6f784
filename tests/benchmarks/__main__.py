import asyncio
import gc
import os
import platform
import re
import resource
import sqlite3
import tempfile
from pathlib import Path

import click

from tests.benchmarks.crowd import board, crowd
from tests.benchmarks.log import log
from tests.benchmarks.measures import burst, memory, roll, tap
from tests.benchmarks.neighbour import neighbour

MEASURES = {m.__name__: m for m in (crowd, board, roll, tap, burst, neighbour, log, memory)}


def _machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{os.cpu_count()} cores of {model[1] if model else platform.machine()},"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version},"
        f" load {os.getloadavg()[0]:.2f}"
    )


async def _run(measure, folder, scale):
    async for row in measure(folder, scale):
        click.echo(f"| {' | '.join(row)} |")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option(
    "--scale", type=click.FloatRange(0, min_open=True), default=1.0, help="Of all counts."
)
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False),
    help="For the databases. Give one if the temporary folder is in memory.",
)
def main(names, scale, folder):
    """Measure the real bot on loopback: the measures named, or else all of them."""
    # A burst opens a connection for each answer.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    gc.freeze()
    click.echo(f"{_machine()}\n\n| Measure | Result | Must reach |\n|---|---|---|")
    for name in names or MEASURES:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            asyncio.run(_run(MEASURES[name], Path(scratch).resolve(), scale))


if __name__ == "__main__":
    main(prog_name="python -m tests.benchmarks")
