"""What is prepared for a ball: its rounds and dances, the usual cost and the agendas."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from bot.core.games import Parts, Person
from bot.core.table import Table
from bot.games.temeraire.service.house_rules import house_of
from bot.i18n.catalog import words
from rules.core.decisions import Answer, Ask, Field, Menu, Option, ask
from rules.core.decisions import people as options
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, fact, many
from rules.temeraire import usual_cost
from rules.temeraire.attempt import Cost
from rules.temeraire.ball import BALL, Ball, agendas
from rules.temeraire.ball.door import USUAL_ROUNDS
from rules.temeraire.ball.plan import FROM_THE_SIDE, MOST_AIMS, Agenda, Pursuit
from rules.temeraire.ball.terms import GOALS, MOST_ROUNDS, Aim, Dance
from rules.temeraire.terms import Danger, Goal

Round = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Otherwise = Literal["ask", "watch", "learn", "embarrass", "convince", "present"]
_ANYONE = "anyone"
_MOST_OFFERED = 6
"""The most rounds in the menu. `/ball start` and a file take more."""


class UsualCost(Struct):
    danger: Danger
    boxes: Annotated[int, Meta(ge=1, le=4)]


def write_cost(cost: Cost | None) -> UsualCost | None:
    return UsualCost(cost.danger, cost.boxes) if cost and cost.danger else None


def read_cost(written: UsualCost | None) -> Cost | None:
    return Cost(written.danger, written.boxes) if written else None


class BallTerms(Struct, omit_defaults=True):
    rounds: Round | None = None
    dances: Annotated[tuple[Dance, ...], Meta(max_length=MOST_ROUNDS)] = ()
    usual_cost: UsualCost | None = None


class NpcAim(Struct, omit_defaults=True):
    goal: Goal
    person: Person | None = None
    words: str = ""
    round: Round | None = None


class BallNpc(Struct, omit_defaults=True):
    aims: Annotated[tuple[NpcAim, ...], Meta(max_length=MOST_AIMS)] = ()
    refuses: tuple[Person, ...] = ()
    otherwise: Otherwise = "ask"


def _otherwise(agenda: Agenda) -> Otherwise:
    idle = "watch" if agenda.watches else "ask"
    return cast(Otherwise, agenda.otherwise.value if agenda.otherwise else idle)


def _pursuit(seat: str, goal: Aim, person: str | None, words: str, only: int | None) -> Pursuit:
    """Return an aim, unless a part of it would mean nothing."""
    if person == seat:
        raise IllegalError("error-prepare-self")
    if person and not goal.targeted:
        raise IllegalError("error-prepare-no-person", goal=goal)
    if words and goal not in FROM_THE_SIDE:
        raise IllegalError("error-prepare-no-words", goal=goal)
    return Pursuit(goal, person, words, only)


def _dance(number: int, dance: Dance) -> Fact:
    return fact("ball-prepare-dance", number=number, dance=dance)


class BallParts(Parts[Ball]):
    terms_shape, npc_shape = BallTerms, BallNpc

    def terms(self, state: Ball) -> Ask:
        rounds = range(1, (state.rounds or USUAL_ROUNDS) + 1)
        offered = sorted({*range(_MOST_OFFERED + 1), state.rounds or 0})
        counts = (Option(str(n), fact("ball-prepare-rounds", rounds=n)) for n in offered)
        dances = (
            Option(f"{n}-{d.value}", _dance(n, d), fact("ball-dance-rule", dance=d.value))
            for n in rounds
            for d in Dance
        )
        programme = zip(rounds, state.dances, strict=False)
        named = [_dance(n, dance) for n, dance in programme if dance is not Dance.PLAIN]
        return ask(
            fact("small", text=many(named, "dots")) if named else None,
            Menu("rounds", fact("ball-prepare-rounds", rounds=state.rounds or 0), tuple(counts)),
            Menu("dance", fact("ball-dance-pick"), tuple(dances)),
            usual_cost.menu(state.usual_cost),
        )

    def set_terms(self, state: Ball, answer: Answer) -> None:
        if answer.control == "rounds":
            state.rounds = int(answer.choice) or None
            del state.dances[state.rounds or USUAL_ROUNDS :]
        elif answer.control == "usual":
            state.usual_cost = usual_cost.CHOICES.get(answer.choice)
        else:
            number, dance = answer.choice.split("-")
            state.dances += [Dance.PLAIN] * (int(number) - len(state.dances))
            state.dances[int(number) - 1] = Dance(dance)

    def summary(self, state: Ball, seat: str) -> Item:
        return agendas.summary(state.plan(seat).agenda)

    def npc(self, state: Ball, seat: str, people: Sequence[str]) -> Ask:
        agenda = state.plan(seat).agenda
        return ask(agendas.describe(seat, agenda), *agendas.controls(agenda, people))

    def set_npc(self, state: Ball, seat: str, answer: Answer) -> None:
        agendas.edit(state, seat, answer)

    def wish(self, state: Ball, seat: str, people: Sequence[str]) -> Sequence[Field]:
        goals = tuple(Option(goal.value, goal.fact) for goal in GOALS)
        whom = Option(_ANYONE, fact("prepare-anyone"), selected=True), *options(people)
        habit = _otherwise(state.plan(seat).agenda)
        menu = ask(None, *agendas.controls(Agenda(), ())).control("otherwise")
        habits = tuple(replace(o, selected=o.key == habit) for o in cast(Menu, menu).options)
        return (
            Field("goal", fact("prepare-goal"), options=goals),
            Field("person", fact("prepare-person"), options=whom),
            Field("words", fact("ball-request-field", aim="either"), required=False),
            Field("otherwise", fact("ball-agenda-else"), options=habits),
            Field("round", fact("ball-agenda-round"), required=False, range=(1, MOST_ROUNDS)),
        )

    def set_wish(self, state: Ball, seat: str, values: Mapping[str, str]) -> None:
        person = None if values["person"] == _ANYONE else values["person"]
        only = int(values["round"]) if values["round"] else None
        aim = _pursuit(seat, Aim(values["goal"]), person, values["words"], only)
        agenda = state.plan(seat).agenda
        aims = tuple(dict.fromkeys((*agenda.aims, aim)))
        if len(aims) > MOST_AIMS:
            raise IllegalError("error-ball-many-aims", limit=MOST_AIMS)
        state.revise(seat, agenda=replace(agenda, aims=aims))
        agendas.edit(state, seat, Answer("otherwise", (values["otherwise"],)))

    def write_terms(self, state: Ball, names: Mapping[str, str]) -> BallTerms:
        return BallTerms(state.rounds, tuple(state.dances), write_cost(state.usual_cost))

    def read_terms(self, state: Ball, written: BallTerms, seats: Mapping[str, str]) -> None:
        if written.rounds and len(written.dances) > written.rounds:
            raise IllegalError("error-prepare-dances", rounds=written.rounds)
        state.rounds, state.dances = written.rounds, list(written.dances)
        state.usual_cost = read_cost(written.usual_cost)

    def write_npc(self, state: Ball, seat: str, names: Mapping[str, str]) -> BallNpc:
        agenda = state.plan(seat).agenda
        aims = tuple(
            NpcAim(aim.goal.goal, aim.person and names[aim.person], aim.words, aim.round)
            for aim in agenda.aims
            if aim.person is None or aim.person in names
        )
        refuses = tuple(names[other] for other in agenda.refuses if other in names)
        return BallNpc(aims, refuses, _otherwise(agenda))

    def read_npc(self, state: Ball, seat: str, written: BallNpc, seats: Mapping[str, str]) -> None:
        aims = tuple(
            _pursuit(seat, Aim(aim.goal), aim.person and seats[aim.person], aim.words, aim.round)
            for aim in written.aims
        )
        state.revise(seat, agenda=Agenda(aims, tuple(seats[name] for name in written.refuses)))
        agendas.edit(state, seat, Answer("otherwise", (written.otherwise,)))

    def forget(self, state: Ball, seat: str) -> None:
        state.plans.pop(seat, None)

    def typed(self, state: Ball) -> Iterable[str]:
        return (aim.words for plan in state.plans.values() for aim in plan.agenda.aims)

    def ready(self, state: Ball, table: Table, language: str) -> None:
        state.house = house_of(table)
        state.keepsake = words(language).say(fact("ball-keepsake-name"))


BALL_PARTS = BallParts(BALL)
