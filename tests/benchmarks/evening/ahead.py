"""Tells the bot the policy's wishes ahead of time: in the GM's panel, and on dance cards."""

from rules.core.game import Pace
from rules.core.step import Step
from rules.temeraire.ball.effects import danger_of, embarrassments
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Stage
from tests.benchmarks.evening.guests import Guests, keys
from tests.benchmarks.evening.policy import NPCS, USUAL_COST


class Ahead(Guests):
    def asked(self, key):
        id_ = self.loaded.play.ids.get(key)
        return id_ and self.loaded.decision(id_)

    async def answer(self, decision):
        offered = keys(decision)
        if "hand-in" in offered:
            await self._dance_card(decision)
        elif "usual" in offered and self._cost(decision) == USUAL_COST:
            await self.tap(decision, "usual", USUAL_COST)
        elif "waive" in offered and not decision.owed:
            await self.tap(decision, "cost", self._cost(decision))
        elif "end" in offered and (harm := self._other_harm()):
            await self.tap(decision, "harm", harm)
        else:
            number = self.ball.number
            await super().answer(decision)
            if self.ball.number != number:
                await self._npc_panel()

    async def tap(self, decision, control, *chosen, **how):
        """An acceptance carries the goal. By post, a roll carries the question or the promise."""
        wish = decision.seat in self.names and self.policy.wish(self.names[decision.seat])
        if control == "accept" and "accept-to" in keys(decision):
            inviter = self.names[self.ball.round.invitation[0]]
            control, chosen = "accept-to", (wish.dancing(inviter).value,)
        elif control.startswith("roll") and self.ball.pace is Pace.PLAY_BY_POST:
            lines = [line.key for line in decision.ask.control("say").form]
            if "words" in lines:
                how |= {"words": "Will you?"} | ({"roll": control} if "roll" in lines else {})
                control = "say"
        await super().tap(decision, control, *chosen, **how)

    def _cost(self, decision):
        return self.policy.cost(self.names[self.about(decision)])

    def first(self, decision):
        """The GM's question for changing a cost that they do not want, or else this one."""
        cost = "refuse" in keys(decision) and self.part(decision.seat).attempt.cost
        if not cost or f"{cost.danger}-{cost.boxes}" == self._cost(decision):
            return decision
        changes = (d for d in self.loaded.decisions if "waive" in keys(d))
        return next(d for d in changes if self.about(d) == decision.seat)

    def _other_harm(self):
        floor = Floor(self.ball, Step(self.loaded.sheets))
        for scene, part in embarrassments(floor):
            danger = self.policy.danger(self.names[part.target])
            if (part.harm or scene.stage is not Stage.DONE) and danger != danger_of(floor, part):
                return f"{danger}-{part.seat}"
        return None

    async def call_ahead(self):
        """A GM who has just answered all that is theirs does not keep the table waiting."""
        key = f"r{self.ball.number}/onward"
        if (panel := self.asked(key)) and panel.ask.unfolds:
            while harm := self._other_harm():
                await self.tap(panel, "harm", harm)
            if panel := self.asked(key):
                await self.tap(panel, "onward")

    async def _npc_panel(self):
        if "confirm" not in keys(self.asked("npcs/all")):
            return
        for name in NPCS:
            seat, wish = self.seats[name], self.policy.wish(name)
            if not (question := self.asked(f"npcs/line/{seat}")):
                continue
            line = self.ball.plan(seat).line
            shown = line and next((f"{aim.goal}-{aim.person}" for aim in line.aims), "watch")
            wanted = f"{wish.goal}-{self.seats[wish.person]}" if wish.person else "watch"
            if shown != wanted:
                await self.tap(question, "line", wanted)
            if wish.refuses and not self.ball.plan(seat).agenda.refuses:
                refusal = f"{seat}-refuse-{self.seats[wish.refuses[0]]}"
                await self.tap(self.asked("npcs/all"), "refuses", refusal)
        await self.tap(self.asked("npcs/all"), "confirm")

    async def _dance_card(self, decision):
        """Answer the card's two questions. A refusal, or standing near someone, is said first."""
        seat, wish = decision.seat, self.policy.wish(self.names[decision.seat])
        refused = [self.seats[other] for other in wish.refuses]
        if refused and list(self.ball.plan(seat).but) != refused:
            await self._set(seat, "reply", f"but-{refused[0]}")
        action, target = wish.watching([wish.person])
        near = wish.stands_near and await self._set(
            seat, "action", f"{action}-{self.seats[target]}"
        )
        await self._set(seat, "goal", wish.goal.value)
        invitations = (f"invite-{self.seats[other]}" for other in wish.invites)
        await self._set(seat, "turn", *invitations, "near" if near else "watch")
        # An invitation that is waiting as the card goes in is answered in the same visit.
        own = (d for d in self.loaded.decisions if d.seat == seat and "decline" in keys(d))
        if invited := next(own, None):
            await self.answer(invited)

    async def _set(self, seat, control, *choices):
        """Take the first choice on offer. Someone who is already dancing is not on the menu."""
        decision = self.asked(f"plan/{seat}")
        if not decision or control not in keys(decision):
            return False
        offered = [option.key for option in decision.ask.control(control).options]
        if choice := next((choice for choice in choices if choice in offered), None):
            await self.tap(decision, control, choice)
        return bool(choice)
