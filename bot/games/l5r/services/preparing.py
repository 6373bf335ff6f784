"""What is prepared for an intrigue: each NPC's secret objective."""

from collections.abc import Iterable, Sequence

from bot.services.preparing.parts import Parts
from rules.core.controls import people as options
from rules.core.decisions import Answer, Ask, Button, ask
from rules.core.facts import Item, Who, fact
from rules.l5r.intrigue import INTRIGUE, Intrigue, choosing, objectives
from rules.l5r.intrigue.state import Goal, Objective


class IntrigueParts(Parts[Intrigue]):
    game = INTRIGUE

    def summary(self, state: Intrigue, seat: str) -> Item:
        held = state.prepared.get(seat)
        return objectives.aim(held) if held else fact("intrigue-choose-none")

    def npc(self, state: Intrigue, seat: str, people: Sequence[str]) -> Ask:
        return ask(
            fact("prepare-npc", who=Who(seat), what=self.summary(state, seat)),
            *choosing.targeted(tuple(options(people))),
            *choosing.worded(),
            Button("none", fact("intrigue-choose-none")) if seat in state.prepared else None,
        )

    def set_npc(self, state: Intrigue, seat: str, answer: Answer) -> None:
        self.forget(state, seat)
        if answer.control != "none":
            target, words = next(iter(answer.chosen), None), answer.fields.get("words", "")
            state.prepared[seat] = Objective(0, Goal(answer.control), [seat], target, words)

    def forget(self, state: Intrigue, seat: str) -> None:
        state.prepared.pop(seat, None)

    def typed(self, state: Intrigue) -> Iterable[str]:
        return (objective.words for objective in state.prepared.values())


INTRIGUE_PARTS = IntrigueParts()
