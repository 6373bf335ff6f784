"""Shows and changes one agenda, before a ball or during it."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.controls import form_button
from rules.core.decisions import Answer, Button, Field, Menu, Option
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.temeraire.ball.agenda import FROM_THE_SIDE, MOST_AIMS, Agenda, Pursuit
from rules.temeraire.ball.terms import GOALS, MOST_ROUNDS, Aim

MOST_NAMED = 5


def name(aim: Pursuit) -> Fact:
    if aim.goal is Aim.PRESENT:
        return fact("ball-agenda-present")
    target = Who(aim.person) if aim.person else fact("ball-agenda-anyone")
    return fact("ball-pick-at", aim=aim.goal.value, target=target)


def aim_options(people: Sequence[str]) -> list[tuple[str, Option]]:
    """Each goal with each person, by that person's seat. `read_aim` reads the choice."""
    return [
        (seat, Option(f"{goal.value}-{seat}", name(Pursuit(goal, seat))))
        for seat in people
        for goal in GOALS
        if goal.targeted
    ]


def read_aim(choice: str) -> Pursuit:
    goal, _, person = choice.partition("-")
    return Pursuit(Aim(goal), person or None)


def some(seats: Sequence[str]) -> Item:
    more = len(seats) - MOST_NAMED
    rest = fact("ball-plan-others", more=more) if more > 0 else None
    return many((*map(Who, seats[:MOST_NAMED]), rest))


def _otherwise(watches: bool, goal: Aim | None) -> Fact:
    if not watches:
        return fact("ball-plan-ask")
    return fact("ball-agenda-watches", goal=goal or fact("ball-plan-ask"))


def describe(seat: str, agenda: Agenda) -> Item:
    aims = (
        lines(
            fact("ball-agenda-aim", place=place, aim=name(aim), round=aim.round or 0),
            fact("ball-quote", words=Text(aim.words)) if aim.words else None,
        )
        for place, aim in enumerate(agenda.aims, 1)
    )
    return lines(
        fact("ball-agenda", who=Who(seat)),
        *aims,
        fact("ball-agenda-refuses", who=some(agenda.refuses)) if agenda.refuses else None,
        fact("ball-agenda-otherwise", what=_otherwise(agenda.watches, agenda.otherwise)),
        fact("ball-agenda-hint"),
    )


def summary(agenda: Agenda) -> Item:
    return many(map(name, agenda.aims), "dots") if agenda.aims else fact("ball-agenda-no-aims")


def controls(agenda: Agenda, people: Sequence[str]) -> Iterator[Button | Menu]:
    def menu(key: str, label: Fact, *options: Option) -> Menu:
        return Menu(key, label, options, tucked=True, stays=True)

    anyone = (Option(goal.value, name(Pursuit(goal))) for goal in GOALS)
    yield menu("aim", fact("ball-agenda-add"), *(o for _, o in aim_options(people)), *anyone)
    for place, aim in enumerate(agenda.aims):
        label = fact("ball-agenda-edit", place=place + 1)
        yield form_button(f"aim-{place}-{aim.goal.value}", label, *_fields(agenda, place, aim))
    yield menu(
        "refuses",
        fact("ball-agenda-refuse"),
        *(
            Option(f"accept-{seat}", fact("ball-agenda-accept", who=Who(seat)))
            if seat in agenda.refuses
            else Option(f"refuse-{seat}", Who(seat))
            for seat in people
        ),
    )
    yield menu(
        "otherwise",
        fact("ball-agenda-else"),
        Option("ask", _otherwise(False, None)),
        Option("watch", _otherwise(True, None)),
        *(Option(goal.value, _otherwise(True, goal)) for goal in GOALS),
    )


def _fields(agenda: Agenda, place: int, aim: Pursuit) -> Iterator[Field]:
    if aim.goal in FROM_THE_SIDE:
        label = fact("ball-request-field", aim=aim.goal.value)
        yield Field("words", label, required=False, default=aim.words)
    rounds, only = (1, MOST_ROUNDS), str(aim.round or "")
    yield Field("round", fact("ball-agenda-round"), required=False, range=rounds, default=only)
    places = 0, len(agenda.aims)
    yield Field("place", fact("ball-agenda-place"), range=places, default=str(place + 1))


def change(agenda: Agenda, answer: Answer) -> Agenda:
    match answer.control.split("-"):
        case ["aim"]:
            if read_aim(answer.choice) in agenda.aims:
                return agenda
            if len(agenda.aims) >= MOST_AIMS:
                raise IllegalError("error-ball-many-aims", limit=MOST_AIMS)
            return replace(agenda, aims=(*agenda.aims, read_aim(answer.choice)))
        case ["aim", old, _]:
            aims, given = list(agenda.aims), answer.fields
            aim = aims.pop(int(old))
            if place := int(given["place"]):
                only = int(given["round"]) if given["round"] else None
                aims.insert(place - 1, replace(aim, words=given.get("words", ""), round=only))
            return replace(agenda, aims=tuple(aims))
        case ["refuses"]:
            verb, _, seat = answer.choice.partition("-")
            others = tuple(other for other in agenda.refuses if other != seat)
            return replace(agenda, refuses=(*others, seat) if verb == "refuse" else others)
    goal = Aim(answer.choice) if answer.choice not in ("ask", "watch") else None
    return replace(agenda, watches=answer.choice != "ask", otherwise=goal)
