"""Tells the bot the policy's wishes ahead of time: in the GM's panel, and on dance cards."""

from rules.core.step import Step
from rules.temeraire.ball import dance_card
from rules.temeraire.ball.agenda import FROM_THE_SIDE, Agenda
from rules.temeraire.ball.embarrassing import attempts, danger_of
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Plan, Stage
from rules.temeraire.ball.terms import Aim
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
        """Where an invitation or its answer can carry the goal, it does."""
        if f"{control}-to" in keys(decision):
            partner = chosen[0] if chosen else self.ball.round.invitation[0]
            goal = self.policy.wish(self.names[decision.seat]).dancing(self.names[partner])
            both = "-".join((goal, *chosen))
            if any(option.key == both for option in decision.ask.control(f"{control}-to").options):
                control, chosen = f"{control}-to", (both,)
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
        for scene, part in attempts(floor):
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
            line = self.ball.lines.get(seat)
            shown = line and next((f"{aim.goal}-{aim.person}" for aim in line.aims), "watch")
            wanted = f"{wish.goal}-{self.seats[wish.person]}" if wish.person else "watch"
            if shown != wanted:
                await self.tap(question, "line", wanted)
            if wish.refuses and not self.ball.agendas.get(seat, Agenda()).refuses:
                refusal = f"{seat}-refuse-{self.seats[wish.refuses[0]]}"
                await self.tap(self.asked("npcs/all"), "refuses", refusal)
        await self.tap(self.asked("npcs/all"), "confirm")

    def _lines(self, name, card):
        """Each line of a card: its control, what is wished, and whether the card says so."""
        wish, seat = self.policy.wish(name), self.seats.get
        first, second = (*map(seat, wish.invites), None, None)[:2]
        action, target = wish.watching([wish.person])
        yield (
            "else",
            f"invite-{second}" if second else "watch",
            card.settles and card.second == second,
        )
        yield "goal", wish.goal.value, card.goal is wish.goal
        said = card.action and (card.action.aim, card.action.target) == (action, seat(target))
        yield "action", f"{action}-{seat(target)}" if target else action.value, said
        yield "polonaise", "dance", card.polonaise
        aims = {wish.goal, action, Aim.COMPOSURE}
        skills = {self.policy.skill(name, aim) for aim in aims}
        last = self.ball.guests[seat(name)].skills
        if all(self.policy.skill(name, aim) is last.get(aim, aim.skill) for aim in aims):
            yield "roll", "suggested", card.roll and not card.skill
        elif len(skills) == 1:
            yield "roll", min(skills).value, card.skill in skills
        else:
            yield "roll", "ask", not card.roll
        refused = [seat(other) for other in wish.refuses]
        said = card.accept and card.but == refused
        yield "reply", f"but-{refused[0]}" if refused else "accept", said
        if wish.stands_near:
            yield "turn", "near", card.near
        else:
            said = card.invite == first if first else card.watch and not card.near
            yield "turn", f"invite-{first}" if first else "watch", said

    async def _dance_card(self, decision):
        seat, name = decision.seat, self.names[decision.seat]
        card, wish = self.ball.cards.get(seat, Plan()), self.policy.wish(name)
        if wish.goal in FROM_THE_SIDE:
            await self.tap(decision, "say", words="Will you?")
        if self.policy.guarantee(name) and not card.guarantee:
            await self.tap(decision, "roll", "adept-guarantee")
        card = await self._usual(name, card)
        for control, choice, said in list(self._lines(name, card)):
            now = self.asked(f"plan/{seat}")
            if not said and now and control in keys(now):
                await self._set(now, control, choice)
        if (now := self.asked(f"plan/{seat}")) and "hand-in" in keys(now):
            await self.tap(now, "hand-in")

    async def _usual(self, name, card):
        """Worth a tap if it fills in two lines as wished. The lines that differ are set first."""
        seat, wished = self.seats[name], {key: choice for key, choice, _ in self._lines(name, card)}
        now = self.asked(f"plan/{seat}")
        if now and "usual" in keys(now):
            blank = dance_card.unset(card, keys(now))
            right = [key for key in blank if wished[key] == dance_card.USUAL[key]]
            for key in (key for key in blank if key not in right and right[1:]):
                await self._set(self.asked(f"plan/{seat}"), key, wished[key])
            if right[1:] and (now := self.asked(f"plan/{seat}")) and "usual" in keys(now):
                await self.tap(now, "usual")
        return self.ball.cards.get(seat, Plan())

    async def _set(self, decision, control, choice):
        """Someone who is already dancing is no longer on the menu."""
        offered = [option.key for option in decision.ask.control(control).options]
        instead = {"turn": "watch", "else": "watch", "reply": "accept", "action": "composure"}
        card = self.ball.cards.get(decision.seat, Plan())
        if choice not in offered and control == "turn" and f"invite-{card.second}" in offered:
            choice = f"invite-{card.second}"
        await self.tap(decision, control, choice if choice in offered else instead[control])
