"""Seeded battles through the real cogs: six PCs on two dragons, two dragons and two boarders."""

import asyncio
import tempfile
from collections import defaultdict
from statistics import mean

import click

from bot.client import TemeraireBot
from rules.core.game import Pace
from tests.benchmarks.evening.hands import Hands
from tests.support import tactics
from tests.support.dice import SeededDice
from tests.support.haste import hastened, quick_sqlite
from tests.support.squadron import Squadron
from tests.support.strict import Strict
from tests.support.world import World

LINES = {
    "action": "Taps for a player's action, besides a cost",
    "repeat": "Taps for an action that repeats the last",
    "defence": "Taps for a defence",
    "gm": "The GM's taps in a round",
    "extra": "Public messages in a round, beyond one for each action",
    "waits": "Pings in a round, each of which is a wait",
    "beyond": "Public messages in a round, beyond one for each action and wait",
    "rounds": "Rounds",
}


class Fight(Hands):
    def __init__(self, world, thread):
        super().__init__(world)
        self.thread, self.figures = thread, defaultdict(list)
        self.choosing, self.last = defaultdict(int), {}

    async def play(self):
        await self.look()
        while not self.loaded.row.over:
            await self._round()
        self.figures["rounds"].append(self.loaded.play.state.round)

    async def _round(self):
        """Play from the GM's call for one round up to the next call, or through the end."""
        gm, posted, actions = self.count["gm"], set(self.posted), set()
        await self._answer(*self._next())
        while True:
            fighters = self.loaded.play.state.fighters.items()
            actions |= {seat for seat, fighter in fighters if fighter.acted}
            decision, answer, sort = self._next()
            if answer.control in ("next", "end"):
                break
            await self._answer(decision, answer, sort)
        new = [pings for id_, pings in self.posted.items() if id_ not in posted]
        if answer.control == "end":
            await self._answer(decision, answer, sort)
        waits = sum(map(bool, new))
        self.figures["gm"].append(self.count["gm"] - gm)
        self.figures["extra"].append(len(new) - len(actions))
        self.figures["waits"].append(waits)
        self.figures["beyond"].append(len(new) - len(actions) - waits)

    def _next(self):
        loaded = self.loaded
        state, sheets = loaded.play.state, loaded.sheets
        return tactics.next_answer(state, sheets, loaded.decisions, tactics.mission)

    async def _answer(self, decision, answer, sort):
        before, seat = self.count["players"], decision.seat
        await self.decide(decision, answer)
        taps = self.count["players"] - before
        if sort == "choice":
            self.choosing[seat] += taps
        elif sort == "action":
            repeats, self.last[seat] = self.last.get(seat) == answer.control, answer.control
            self.figures["repeat" if repeats else "action"].append(
                taps + self.choosing.pop(seat, 0)
            )
        elif sort == "defence":
            self.figures[sort].append(taps)


async def play(url, seed, pace=Pace.LIVE, language="en"):
    """Return each measure's values in that seed's battle, and the thread as it was left."""
    with Strict().installed() as strict:
        world = World(url, strict, lambda app: TemeraireBot(app, shard_count=1), SeededDice(seed))
        await world.start()
        try:
            squadron = await Squadron(world).muster()
            await (await squadron.open(pace=pace.value)).add_foes()
            await world.gm.slash("table language", language=language, channel=world.channel)
            fight = Fight(world, squadron.thread)
            await fight.play()
            return fight.figures, squadron.story
        finally:
            await world.stop()


async def _measure(pace, battles):
    total = defaultdict(list)
    for seed in range(battles):
        with tempfile.TemporaryDirectory() as folder:
            figures, _ = await play(f"sqlite:///{folder}/battle.sqlite3", seed, pace)
        for key, values in figures.items():
            total[key] += values
    click.echo(f"{pace.value}: the average and the most in {battles} battles")
    for key, line in LINES.items():
        click.echo(f"{mean(total[key]):6.1f} {max(total[key]):3}  {line}")


@click.command()
@click.argument("paces", nargs=-1, type=click.Choice([pace.value for pace in Pace]))
@click.option("--battles", type=click.IntRange(1), default=50)
def main(paces, battles):
    """Play seeded battles at these paces, or at both."""
    for pace in paces or Pace:
        with hastened(), quick_sqlite():
            asyncio.run(_measure(Pace(pace), battles))


if __name__ == "__main__":
    main(prog_name="python -m tests.benchmarks.battle")
