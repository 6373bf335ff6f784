"""What is prepared for an intrigue: each NPC's secret objective."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from bot.core.games import Parts, Person
from rules.core.decisions import Answer, Ask, Button, Field, Option, ask
from rules.core.decisions import people as options
from rules.core.errors import IllegalError
from rules.core.facts import Item, Who, fact
from rules.l5r.intrigue import INTRIGUE, Intrigue, objectives
from rules.l5r.intrigue.state import Goal, Objective

_NOBODY = "nobody"
_WORDED = Goal.RUMOR, Goal.OWN
"""The goals that are put in words. The others are aimed at someone."""


class IntrigueNpc(Struct, omit_defaults=True):
    goal: Goal | None = None
    person: Person | None = None
    words: Annotated[str, Meta(max_length=objectives.AIM_WORDS)] = ""


def _objective(seat: str, goal: Goal, person: str | None, words: str) -> Objective:
    """Return an objective, unless a part of it is missing or would mean nothing."""
    if person == seat:
        raise IllegalError("error-prepare-self")
    if goal in _WORDED and person:
        raise IllegalError("error-prepare-no-person", goal=goal)
    if goal not in _WORDED and words:
        raise IllegalError("error-prepare-no-words", goal=goal)
    if goal not in _WORDED and not person:
        raise IllegalError("error-prepare-needs-person", goal=goal)
    if goal is Goal.OWN and not words:
        raise IllegalError("error-prepare-needs-words", goal=goal)
    return Objective(0, goal, [seat], person, words)


class IntrigueParts(Parts[Intrigue]):
    npc_shape = IntrigueNpc

    def summary(self, state: Intrigue, seat: str) -> Item:
        held = state.prepared.get(seat)
        return objectives.aim(held) if held else fact("intrigue-choose-none")

    def npc(self, state: Intrigue, seat: str, people: Sequence[str]) -> Ask:
        return ask(
            fact("prepare-npc", who=Who(seat), what=self.summary(state, seat)),
            *objectives.target_menus(tuple(options(people))),
            *objectives.worded_buttons(),
            Button("none", fact("intrigue-choose-none")) if seat in state.prepared else None,
        )

    def set_npc(self, state: Intrigue, seat: str, answer: Answer) -> None:
        self.forget(state, seat)
        if answer.control != "none":
            target, words = next(iter(answer.chosen), None), answer.fields.get("words", "")
            state.prepared[seat] = Objective(0, Goal(answer.control), [seat], target, words)

    def wish(self, state: Intrigue, seat: str, people: Sequence[str]) -> Sequence[Field]:
        whom = Option(_NOBODY, fact("prepare-no-person"), selected=True), *options(people)
        return (
            Field("goal", fact("prepare-goal"), options=tuple(Option(g, g.fact) for g in Goal)),
            Field("person", fact("prepare-person"), options=whom),
            Field("words", fact("prepare-words"), required=False, limit=objectives.AIM_WORDS),
        )

    def set_wish(self, state: Intrigue, seat: str, values: Mapping[str, str]) -> None:
        person = None if values["person"] == _NOBODY else values["person"]
        state.prepared[seat] = _objective(seat, Goal(values["goal"]), person, values["words"])

    def write_npc(self, state: Intrigue, seat: str, names: Mapping[str, str]) -> IntrigueNpc:
        held = state.prepared.get(seat)
        if held is None or (held.target and held.target not in names):
            return IntrigueNpc()
        return IntrigueNpc(held.goal, held.target and names[held.target], held.words)

    def read_npc(
        self, state: Intrigue, seat: str, written: IntrigueNpc, seats: Mapping[str, str]
    ) -> None:
        if written.goal:
            person = written.person and seats[written.person]
            state.prepared[seat] = _objective(seat, written.goal, person, written.words)
        elif written.person or written.words:
            raise IllegalError("error-prepare-needs-goal")

    def forget(self, state: Intrigue, seat: str) -> None:
        state.prepared.pop(seat, None)

    def typed(self, state: Intrigue) -> Iterable[str]:
        return (objective.words for objective in state.prepared.values())


INTRIGUE_PARTS = IntrigueParts(INTRIGUE)
