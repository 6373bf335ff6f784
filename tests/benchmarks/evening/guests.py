"""Gives the policy's answer to whatever a ball asks, and checks that it was followed."""

from rules.core.decisions import GM
from rules.core.step import Step
from rules.temeraire import devotions
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.results import contest, remaining
from rules.temeraire.terms import Danger
from tests.benchmarks.evening.hands import Hands
from tests.benchmarks.evening.policy import NPCS, ROUNDS, USUAL_COST


def keys(decision):
    return [control.key for control in decision.ask.controls]


class Guests(Hands):
    def __init__(self, world, policy, seats):
        super().__init__(world)
        self.policy, self.seats = policy, seats
        self.names = {seat: name for name, seat in seats.items()}

    @property
    def ball(self):
        return self.loaded.play.state

    def about(self, decision):
        """The last part of a question's key names the guest whom it concerns."""
        key = next(key for key, id_ in self.loaded.play.ids.items() if id_ == decision.id)
        return next((part for part in reversed(key.split("/")) if part in self.names), None)

    def part(self, seat):
        return self.ball.round.scene_of(seat).part(seat)

    def wanted(self, scene, seat):
        """The aim and the target's seat that a guest would pick in the scene that they are in."""
        wish = self.policy.wish(self.names[seat])
        others = [self.names[other] for other in scene.others(seat)]
        if scene.dancing:
            return wish.dancing(others[0]), None
        aim, target = wish.watching(others)
        return aim, self.seats.get(target)

    async def answer(self, decision):
        offered, policy = keys(decision), self.policy
        name = self.names.get(decision.seat)
        if "begin" in offered or "end" in offered:
            await self._call(decision, offered)
        elif "watch" in offered:
            await self._turn(decision, policy.wish(name))
        elif "decline" in offered:
            inviter = self.names[self.ball.round.invitation[0]]
            await self.tap(decision, "decline" if inviter in policy.refuses(name) else "accept")
        elif "stay" in offered:
            stays = policy.stays(name, self.names[self.about(decision)])
            await self.tap(decision, "stay" if stays else "move")
        elif "leave" in offered:
            await self.tap(decision, "dance")
        elif "present" in offered or "composure" in offered:
            aim, target = self.wanted(self.ball.round.scene_of(decision.seat), decision.seat)
            await self.tap(decision, aim.value, *filter(None, [target]))
        elif "skill" in offered:
            await self._roll(decision, name)
        elif "invoke" in offered and (key := self.invocation(decision)):
            await self.tap(decision, "invoke", key)
        elif "waive" in offered:
            cost = policy.cost(self.names[self.about(decision)])
            await self.tap(decision, "cost", cost, kind="idle" if cost == USUAL_COST else "")
        elif "refuse" in offered:
            await self.tap(decision, "accept" if policy.pays(name) else "refuse")
        else:
            await self._effect(decision, offered, name)

    async def _effect(self, decision, offered, name):
        policy = self.policy
        if "dishonor" in offered:
            danger = policy.danger(self.names[self.part(self.about(decision)).target])
            await self.tap(decision, danger.value, kind="idle" if danger is Danger.SCANDAL else "")
        elif "duty" in offered:
            choice = policy.convinced(name)
            await self.tap(decision, choice if choice in offered else "duty")
        elif "yes" in offered:
            await self.tap(decision, policy.answer(name))
        elif benefit := next((key for key in policy.benefits() if key in offered), None):
            await self.tap(decision, benefit)
        elif "stand" in offered:
            await self.tap(decision, "stand", kind="stands")
        elif "pass" in offered:
            await self.tap(decision, "aloud", kind="idle")
        else:
            assert decision.seat == GM, decision
            await self.tap(decision, offered[0], kind="next")

    async def _call(self, decision, offered):
        if self.ball.round:
            self.check_round(self.ball.round)
        number = self.ball.number + 1
        if number > ROUNDS:
            return await self.tap(decision, "end")
        self.policy.round = number
        if self.ball.next_dance is not self.policy.dance(number):
            await self.tap(decision, "dance", self.policy.dance(number).value)
        return await self.tap(decision, "begin" if "begin" in offered else "next")

    async def _turn(self, decision, wish):
        round_ = self.ball.round
        free = [self.names[seat] for seat in round_.order if seat not in round_.dancers]
        if invited := wish.turn(free):
            await self.tap(decision, "invite", self.seats[invited])
        elif wish.stands_near and round_.watchers.part(self.seats[wish.person]):
            await self.tap(decision, "beside", self.seats[wish.person])
        else:
            await self.tap(decision, "watch")

    async def _roll(self, decision, name):
        part = self.part(decision.seat)
        if part.attempt.options.skill is not (skill := self.policy.skill(name, part.aim)):
            await self.tap(decision, "skill", skill.value)
        choice = "roll-guarantee" if self.policy.guarantee(name) else "roll-die"
        decision = self.loaded.decision(decision.id)
        await self.tap(decision, "roll" if "roll" in keys(decision) else choice)

    def invocation(self, decision):
        seat, sheets = decision.seat, self.loaded.sheets
        part, floor = self.part(seat), Floor(self.ball, Step(sheets))
        left = remaining(contest(floor, self.ball.round.scene_of(seat), part))
        behind = any(hits for other, hits in left.items() if other != seat)
        held = devotions.by_key(sheets[seat])
        offered = [option.key for option in decision.ask.control("invoke").options]
        kinds = self.policy.invokes(part.aim, left[seat], behind)
        return next((key for kind in kinds for key in offered if held[key].kind is kind), None)

    def check_round(self, round_):
        """However few the taps, everyone must have done just what they wished."""
        policy = self.policy
        free, asked, pairs = [self.names[seat] for seat in round_.order], set(), []
        for name in list(free):
            other = policy.wish(name).turn(free) if name in free else None
            if other and name not in policy.refuses(other) and name not in asked:
                pairs.append([self.seats[name], self.seats[other]])
                free = [guest for guest in free if guest not in (name, other)]
            asked.add(name)
        assert [pair.seats for pair in round_.pairs] == pairs
        parts = [(scene, part) for scene in round_.scenes for part in scene.parts]
        for scene, part in parts:
            target = None if scene.dancing else part.pick.target
            assert (part.aim, target) == self.wanted(scene, part.seat), self.names[part.seat]
        for _, part in parts:
            won = part.hits and not part.resisted
            if won and part.pick.target and self.names[part.seat] in NPCS:
                policy.succeeded(self.names[part.seat], part.aim, self.names[part.target])
