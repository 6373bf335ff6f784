"""Choosing an objective, or sharing an ally's."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.core.decisions import Answer, Ask, Button, Field, Menu, Option, Question, ask
from rules.core.engine import SETUP
from rules.core.errors import MalformedError
from rules.core.facts import Item, Who, fact, lines, many
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import MENU_OPTIONS, Court, pages, people
from rules.l5r.intrigue.state import Goal, Objective

AIM = 120
"""The longest wording of an objective. It is short because the board shows them all."""
ANEW = "anew"
MERGED = "aim"
_AIMED = (Goal.APPEAL, Goal.DISCERN, Goal.DISCREDIT)


def may_choose(court: Court, seat: str) -> bool:
    """Anyone may choose before play begins. After that, only those with no open objective may."""
    current = court.objective(seat)
    return court.gathering or current is None or not current.open


def current(court: Court, seat: str) -> Item:
    objective = court.objective(seat)
    if objective is None:
        return fact("intrigue-no-objective", who=Who(seat))
    return objectives.line(court, objective, gm=court.npc(seat))


def _allies(court: Court, seat: str) -> tuple[Option, ...]:
    return tuple(
        Option(str(o.number), objectives.aim(o), many(map(Who, o.owners)))
        for o in court.intrigue.objectives
        if o.open and seat not in (*o.owners, o.target) and (court.npc(seat) or not o.secret)
    )


def targeted(others: tuple[Option, ...]) -> Iterator[Menu]:
    for goal in _AIMED:
        label = fact("intrigue-choose", goal=goal.value)
        yield Menu(goal.value, label, others, tucked=True, stays=True)


def worded() -> Iterator[Button]:
    for goal in (Goal.RUMOR, Goal.OWN):
        words = Field(
            "words", fact("intrigue-field-aim", goal=goal.value), goal is Goal.OWN, limit=AIM
        )
        label = fact("intrigue-choose", goal=goal.value)
        yield Button(goal.value, label, form=(words,), tucked=True, stays=True)


def take_prepared(court: Court) -> None:
    """The GM's choice at the table wins over what they prepared."""
    for seat, held in list(court.intrigue.prepared.items()):
        if seat in court.guests and held.target in (None, *court.guests):
            del court.intrigue.prepared[seat]
            if court.npc(seat) and court.objective(seat) is None:
                target = (held.target,) if held.target else ()
                choose(court, seat, Answer(held.goal.value, target, {"words": held.words}))


def controls(court: Court, seat: str) -> Iterator[Button | Menu]:
    yield from targeted(tuple(people(court.others(seat))))
    yield Menu("ally", fact("intrigue-share"), _allies(court, seat), tucked=True, stays=True)
    yield from worded()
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

    def resolve(answer: Answer) -> None:
        if answer.control == MERGED:
            control, _, choice = answer.choice.partition("-")
            answer = Answer(control, (choice,))
        choose(court, seat, answer)

    shown = _merged(shown) if npc else shown
    return Question(f"objective/{seat}", SETUP, seat, shown, resolve, owed=False)


def _merged(shown: Ask) -> Ask:
    """The GM's panel holds every NPC, so each gets one menu, if that has room for it all."""
    menus = tuple(control for control in shown.controls if isinstance(control, Menu))
    options = tuple(
        Option(f"{menu.key}-{o.key}", _label(menu.key, o), o.hint)
        for menu in menus
        for o in menu.options
    )
    if not 0 < len(options) <= MENU_OPTIONS:
        return shown
    one = Menu(MERGED, fact("intrigue-choose-one"), options, tucked=True, stays=True)
    buttons = (control for control in shown.controls if isinstance(control, Button))
    return replace(shown, controls=(one, *buttons), unshown=menus)


def _label(control: str, option: Option) -> Item:
    if control == "ally":
        return fact("intrigue-share-one", aim=option.label)
    return fact("intrigue-aim", goal=control, target=option.label)


def _adrift(court: Court, seat: str) -> bool:
    """Their objective has ended, and they have not since let a turn go by without one."""
    held, intrigue = court.objective(seat), court.intrigue
    if held is None or held.open or not court.others(seat):
        return False
    return intrigue.round + court.guests[seat].acted <= held.settled_in + 1


def _anew_forms(court: Court, seat: str, *, tucked: bool) -> Iterator[Button]:
    goals = [Option(g.value, g.fact, fact("intrigue-goal-hint", goal=g.value)) for g in Goal]
    what = tuple((*goals, *_allies(court, seat))[:MENU_OPTIONS])
    label = fact("intrigue-anew", who=Who(seat))
    for page, name, part in pages(label, people(court.others(seat))):
        form = (
            Field("goal", fact("intrigue-field-objective"), options=what),
            Field("whom", fact("intrigue-field-target"), False, part),
            Field("words", fact("intrigue-field-words"), False, limit=AIM),
        )
        yield Button(f"{ANEW}-{page}", name, form=form, tucked=tucked, stays=tucked)


def npc_forms(court: Court, seat: str) -> Iterator[Button]:
    """These go in the NPC's turn, because a prompt would tell the table that a secret has ended."""
    if court.npc(seat) and _adrift(court, seat):
        yield from _anew_forms(court, seat, tucked=True)


def choose_anew(court: Court, seat: str, answer: Answer) -> None:
    goal, whom, words = (answer.fields[key] for key in ("goal", "whom", "words"))
    if goal in _AIMED and not whom:
        raise MalformedError("error-intrigue-whom", goal=Goal(goal))
    if goal == Goal.OWN and not words:
        raise MalformedError("error-empty", what=fact("intrigue-field-words"))
    if goal in tuple(Goal):
        choose(court, seat, Answer(goal, (whom,) if goal in _AIMED else (), {"words": words}))
    else:
        choose(court, seat, Answer("ally", (goal,)))


def anew_questions(court: Court) -> Iterator[Question]:
    for seat in court.guests:
        if not court.npc(seat) and _adrift(court, seat):
            shown = ask(None, *_anew_forms(court, seat, tucked=False))
            resolve = partial(choose_anew, court, seat)
            yield Question(f"{ANEW}/{seat}", court.topic, seat, shown, resolve, owed=False)
