"""One ball from its first command to its recap, through the real cogs."""

from contextlib import contextmanager
from unittest.mock import patch

from bot.client import TemeraireBot
from rules.core.game import Pace
from rules.temeraire.ball import rounds
from rules.temeraire.ball.state import Phase
from tests.benchmarks.evening.ahead import Ahead
from tests.benchmarks.evening.guests import keys
from tests.benchmarks.evening.policy import GUESTS, NPCS, PLAYERS, ROUNDS, Policy
from tests.benchmarks.evening.preparing import prepare
from tests.support.dice import SeededDice
from tests.support.party import give
from tests.support.strict import Strict
from tests.support.world import World

NAME = "The Governor’s Ball"
EVERYWHERE = ""


@contextmanager
def _rounds_ending():
    ended, begin = [], rounds.end_round

    def watch(floor):
        ended.append(floor.round)
        begin(floor)

    with patch.object(rounds, "end_round", watch):
        yield ended


class Evening(Ahead):
    async def open(self, players, pace, prepared):
        gm = self.world.gm
        if prepared:
            await prepare(gm, NAME, self.policy, self.seats)
            self.count["preparing"] = gm.taps + 1
        await gm.slash("ball start", name=NAME, rounds=ROUNDS, pace=pace.value)
        self.tally(gm)
        if not prepared:
            await gm.choose(*NPCS, menu="Saved")
            self.tally(gm)
        self.thread = self.world.thread(NAME)
        for user in (gm, *players):
            user.channel = self.thread
        for player in players:
            await player.tap("Join")
            self.tally(player)
        await self.look()

    @property
    def owed(self):
        owed = (decision for decision in self.loaded.decisions if decision.owed)
        return sorted(owed, key=lambda decision: "hand-in" not in keys(decision))

    async def play(self):
        before = set(self.posted)
        while self.owed:
            await self._sitting()
        for decision in self.loaded.decisions:
            if "keep" in keys(decision):
                await self.tap(decision, "keep")
        self.count["messages"] = len(self.posted) + len(self.world.messages())
        self.count["characters"] = sum(len(message.text) for message in self.public)
        pings = [user for id_, users in self.posted.items() if id_ not in before for user in users]
        self.count["pings"], self.count["gm pings"] = len(pings), pings.count(self.world.gm.id)

    def _eager(self):
        """A player who means to invoke does not wait for the GM to name a cost."""
        idle = (d for d in self.loaded.decisions if keys(d) == ["invoke"])
        live = self.ball.pace is Pace.LIVE
        return next((decision for decision in idle if live and self.invocation(decision)), None)

    def _place(self, decision):
        """The scene that an answer belongs to, or else everywhere."""
        seat = self.about(decision) if self.ball.phase is Phase.SCENES else None
        scene = self.ball.round.scene_of(seat) if seat else None
        return scene.key if scene else EVERYWHERE

    async def _sitting(self):
        """One wait: everyone answers what awaited them, and what only their own answers led to."""
        waiting, acted = {decision.id for decision in self.owed}, set()
        self.count["waits"] += bool(self.ball.round)

        def ready(decision):
            here, user = self._place(decision), self.holder(decision)
            near = {who for who, place in acted if place == here or EVERYWHERE in (place, here)}
            return decision.id in waiting or near == {user}

        while decision := self._eager() or next(filter(ready, self.owed), None):
            decision = self.first(decision) if decision.owed else decision
            number, user = self.ball.number, self.holder(decision)
            acted.add((user, self._place(decision)))
            with _rounds_ending() as ended:
                await self.answer(decision)
            if ended and self.ball.phase is not Phase.INTERVAL:
                # The GM had called ahead, so the finished round was never stored.
                self.check_round(ended[-1])
                self.policy.round = self.ball.number
            if self.ball.number != number:
                waiting, acted = set(), {(user, EVERYWHERE)}
            elif user is self.world.gm:
                await self.call_ahead()


async def play(url, seed, pace=Pace.LIVE, *, prepared=False):
    """What that seed's ball cost."""
    with Strict().installed() as strict:
        world = World(url, strict, lambda app: TemeraireBot(app, shard_count=1), SeededDice(seed))
        await world.start()
        try:
            policy = Policy(seed)
            users = {name: world.member(f"{name}’s player") for name in PLAYERS}
            seats = {n: await give(world, users.get(n, world.gm), policy.sheets[n]) for n in GUESTS}
            evening = Evening(world, policy, seats)
            await evening.open(list(users.values()), pace, prepared)
            await evening.play()
        finally:
            await world.stop()
    return evening.count
