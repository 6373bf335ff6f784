"""Choosing an objective, or sharing an ally's."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Button, Field, Menu, Option, Question, ask
from rules.core.engine import SETUP
from rules.core.facts import Item, Who, fact, lines, many
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import Court, people
from rules.l5r.intrigue.state import Goal, Objective

AIM = 120
"""The longest wording of an objective. It is short because the board shows them all."""


def may_choose(court: Court, seat: str) -> bool:
    """Anyone may choose before play begins. After that, only those with no open objective may."""
    current = court.objective(seat)
    return court.gathering or current is None or not current.open


def current(court: Court, seat: str) -> Item:
    objective = court.objective(seat)
    if objective is None:
        return fact("intrigue-no-objective", who=Who(seat))
    return objectives.line(court, objective, gm=court.npc(seat))


def controls(court: Court, seat: str) -> Iterator[Button | Menu]:
    others = tuple(people(court.others(seat)))
    for goal in (Goal.APPEAL, Goal.DISCERN, Goal.DISCREDIT):
        label = fact("intrigue-choose", goal=goal.value)
        yield Menu(goal.value, label, others, tucked=True, stays=True)
    allies = tuple(
        Option(str(o.number), objectives.aim(o), many(map(Who, o.owners)))
        for o in court.intrigue.objectives
        if o.open and seat not in (*o.owners, o.target) and (court.npc(seat) or not o.secret)
    )
    yield Menu("ally", fact("intrigue-share"), allies, tucked=True, stays=True)
    for goal in (Goal.RUMOR, Goal.OWN):
        words = Field(
            "words", fact("intrigue-field-aim", goal=goal.value), goal is Goal.OWN, limit=AIM
        )
        label = fact("intrigue-choose", goal=goal.value)
        yield Button(goal.value, label, form=(words,), tucked=True, stays=True)
    if court.gathering and court.objective(seat):
        yield Button("none", fact("intrigue-choose-none"), tucked=True, stays=True)


def give_up(court: Court, seat: str) -> None:
    """Before play begins, an objective that nobody holds is forgotten."""
    for objective in court.intrigue.objectives:
        objective.owners = [owner for owner in objective.owners if owner != seat]
    court.intrigue.objectives = [o for o in court.intrigue.objectives if o.owners]


def choose(court: Court, seat: str, answer: Answer) -> None:
    intrigue, npc = court.intrigue, court.npc(seat)
    # Each side counts apart, or a PC's numbers would show how many secrets there are.
    number = 1 + max(
        (abs(o.number) for o in intrigue.objectives if (o.number < 0) == npc), default=0
    )
    if court.gathering:
        give_up(court, seat)
    intrigue.playing_on = False
    if answer.control == "none":
        court.tell(fact("intrigue-no-objective", who=Who(seat)), secret=npc)
        return
    if objective := court.numbered(int(answer.choice)) if answer.control == "ally" else None:
        objective.owners.append(seat)
    else:
        target, words = answer.choice if answer.chosen else None, answer.fields.get("words", "")
        goal = Goal(answer.control)
        objective = Objective(-number if npc else number, goal, [seat], target, words, secret=npc)
        intrigue.objectives.append(objective)
    aim, joined = objectives.aim(objective), len(objective.owners) > 1
    told = fact("intrigue-chosen", who=Who(seat), aim=aim, joined=joined)
    court.tell(told, secret=objective.secret)


def question(court: Court, seat: str) -> Question:
    """Offer the objectives before play begins. Later, they are offered with the notes."""
    npc = court.npc(seat)
    shown = ask(
        None,
        *controls(court, seat),
        aside=lines(current(court, seat), None if npc else fact("intrigue-goals")),
        opener=fact("intrigue-schemes-opener") if npc else fact("intrigue-choose-opener"),
    )
    return Question(
        f"objective/{seat}", SETUP, seat, shown, lambda a: choose(court, seat, a), owed=False
    )
