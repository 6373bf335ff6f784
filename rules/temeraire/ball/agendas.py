"""What an NPC does unasked, and the GM's private panel that directs it."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from rules.core.decisions import (
    GM,
    MENU_OPTIONS,
    Answer,
    Ask,
    Button,
    Field,
    Menu,
    Option,
    Question,
    ask,
    form_button,
    people,
)
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.plan import FROM_THE_SIDE, MOST_AIMS, Agenda, Pursuit
from rules.temeraire.ball.state import Ball, Part, Phase, Scene
from rules.temeraire.ball.terms import GOALS, MOST_ROUNDS, Aim, Pick

MOST_NAMED = 5

NPCS = "npcs"
ONE_PAGE = 8

_OPENER = fact("ball-npcs-opener")
_FIXED = (
    Option("watch", fact("ball-turn-watch")),
    Option(Aim.PRESENT.value, fact("ball-agenda-present")),
    Option("ask", fact("ball-plan-ask")),
)


def own_agenda(ball: Ball, seat: str) -> Agenda:
    return ball.plan(seat).agenda.during(ball.coming, ball.guests)


def course(floor: Floor, seat: str) -> Agenda:
    """Return the agenda that a guest follows this round. A player's character follows none."""
    ball = floor.ball
    if not floor.npc(seat):
        return Agenda()
    agenda, plan = own_agenda(ball, seat), ball.plan(seat)
    if agenda.directs or not (plan.handed and plan.line):
        return agenda
    return replace(plan.line, refuses=agenda.refuses)


def _players_first(floor: Floor, seats: list[str]) -> list[str]:
    return sorted(seats, key=floor.npc)


def invitee(floor: Floor, seat: str, free: list[str]) -> str | None:
    fitting = course(floor, seat).fitting(_players_first(floor, free))
    return next((other for _, other in fitting), None)


def accepts(floor: Floor, seat: str, other: str) -> bool | None:
    """Whether an NPC welcomes a partner or a neighbour. None if the GM must say."""
    agenda = course(floor, seat)
    if other in agenda.refuses:
        return False
    return True if agenda.directs else None


def pick(floor: Floor, scene: Scene, seat: str) -> Pick | None:
    agenda = course(floor, seat)
    for aim, other in agenda.fitting(_players_first(floor, scene.others(seat))):
        if scene.dancing:
            return Pick.in_dance(aim.goal, other)
        if aim.goal in FROM_THE_SIDE:
            return Pick(FROM_THE_SIDE[aim.goal], other)
    if scene.dancing:
        return Pick.in_dance(agenda.otherwise, scene.others(seat)[0]) if agenda.otherwise else None
    return Pick(Aim.COMPOSURE) if agenda.watches else None


def pursued(floor: Floor, scene: Scene, part: Part) -> Pursuit | None:
    assert part.pick
    other = next(iter(scene.others(part.seat)), None) if scene.dancing else part.pick.target
    return course(floor, part.seat).served(part.aim, other)


def remember(floor: Floor, scene: Scene, part: Part) -> None:
    """At a round's end: drop an aim that was achieved, and fill in the NPC's next line."""
    assert part.pick
    ball, seat, aim = floor.ball, part.seat, pursued(floor, scene, part)
    plan, succeeded = ball.plan(seat), bool(part.hits) and not part.resisted
    achieved = aim if succeeded else None
    if own_agenda(ball, seat).directs:
        ball.revise(seat, agenda=plan.agenda.without(achieved))
    elif plan.handed and plan.line:
        line = plan.line.without(achieved)
        if scene.dancing and not aim:
            line = replace(line, otherwise=part.aim)
        ball.revise(seat, line=line)
    else:
        goal = Aim.LEARN if part.aim is Aim.SECRET else part.aim
        again = not succeeded and part.aim is not Aim.COMPOSURE
        aims = (Pursuit(goal, part.pick.target),) if again else ()
        line = Agenda(aims, watches=True, otherwise=goal if scene.dancing else None)
        ball.revise(seat, line=line)


def aim_name(aim: Pursuit) -> Fact:
    if aim.goal is Aim.PRESENT:
        return fact("ball-agenda-present")
    target = Who(aim.person) if aim.person else fact("ball-agenda-anyone")
    return fact("ball-pick-at", aim=aim.goal.value, target=target)


def aim_options(people: Sequence[str]) -> list[tuple[str, Option]]:
    """Return an option for each goal with each person, beside that person's seat."""
    return [
        (seat, Option(f"{goal.value}-{seat}", aim_name(Pursuit(goal, seat))))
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
            fact("ball-agenda-aim", place=place, aim=aim_name(aim), round=aim.round or 0),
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
    return many(map(aim_name, agenda.aims), "dots") if agenda.aims else fact("ball-agenda-no-aims")


def controls(agenda: Agenda, people: Sequence[str]) -> Iterator[Button | Menu]:
    def menu(key: str, label: Fact, *options: Option) -> Menu:
        return Menu(key, label, options, tucked=True, stays=True)

    anyone = (Option(goal.value, aim_name(Pursuit(goal))) for goal in GOALS)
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


def edit(ball: Ball, seat: str, answer: Answer) -> None:
    """Change an NPC's agenda by an answer to one of `controls`."""
    ball.revise(seat, agenda=_changed(ball.plan(seat).agenda, answer))


def _changed(agenda: Agenda, answer: Answer) -> Agenda:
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


def questions(floor: Floor) -> Iterator[Question]:
    ball = floor.ball
    cast = [seat for seat in ball.guests if floor.npc(seat)]
    if ball.editing in cast:
        yield _editor(floor, ball.editing)
    elif cast:
        loose = [seat for seat in cast if not own_agenda(ball, seat).directs]
        aims = aim_options(sorted(ball.guests, key=floor.npc)) if loose else []
        listed = [_line(floor, seat, aims) for seat in loose]
        # A crowd's lines fill several pages, so Confirm leads them instead.
        listed.insert(
            0 if len(ball.guests) > ONE_PAGE else len(listed), _footer(floor, cast, loose)
        )
        yield from listed


def _panel_question(key: str, asked: Ask, resolve: Callable[[Answer], None]) -> Question:
    return Question(f"{NPCS}/{key}", NPCS, GM, asked, resolve, owed=False, on_board=True)


def _describe_line(floor: Floor, seat: str) -> Item:
    line, refused = floor.ball.plan(seat).line, own_agenda(floor.ball, seat).refuses
    what = fact("ball-turn-watch") if line else fact("ball-plan-ask")
    if line and line.aims:
        what = aim_name(line.aims[0])
    otherwise = line.otherwise if line else None
    return lines(
        fact("ball-npcs-line", who=Who(seat), what=what),
        fact("ball-npcs-otherwise", goal=otherwise) if otherwise else None,
        fact("ball-npcs-refuses", who=some(refused)) if refused else None,
    )


def _line(floor: Floor, seat: str, aims: list[tuple[str, Option]]) -> Question:
    def resolve(answer: Answer) -> None:
        line = None
        if answer.choice != "ask":
            aim = () if answer.choice == "watch" else (read_aim(answer.choice),)
            line = replace(floor.ball.plan(seat).line or Agenda(watches=True), aims=aim)
        floor.ball.revise(seat, line=line)

    options = (*_FIXED, *(option for other, option in aims if other != seat))
    menu = Menu("line", fact("ball-npcs-pick", who=Who(seat)), options, tucked=True, stays=True)
    asked = ask(None, menu, aside=_describe_line(floor, seat), opener=_OPENER)
    return _panel_question(f"line/{seat}", asked, resolve)


def _refusals(floor: Floor, loose: list[str]) -> Menu | None:
    """Return the menu of who refuses whom, if it fits. Otherwise refusals are set in agendas."""
    players = [seat for seat in floor.ball.guests if not floor.npc(seat)]
    if len(loose) * len(players) > MENU_OPTIONS:
        return None
    options = []
    for seat in loose:
        for other in players:
            refused = other in own_agenda(floor.ball, seat).refuses
            label = fact("ball-npcs-refusal", who=Who(seat), other=Who(other), refused=refused)
            options.append(Option(f"{seat}-{'accept' if refused else 'refuse'}-{other}", label))
    return Menu("refuses", fact("ball-npcs-refuse"), tuple(options), tucked=True, stays=True)


def _footer(floor: Floor, cast: list[str], loose: list[str]) -> Question:
    ball = floor.ball

    def resolve(answer: Answer) -> None:
        if answer.control == "confirm":
            for seat in cast:
                ball.revise(seat, handed=True)
        elif answer.control == "refuses":
            seat, _, choice = answer.choice.partition("-")
            edit(ball, seat, Answer("refuses", (choice,)))
        else:
            ball.editing = answer.choice

    due = any(not ball.plan(seat).handed for seat in loose)
    confirm = Button("confirm", fact("ball-npcs-confirm"), "primary", tucked=True, stays=True)
    agendas = tuple(
        replace(option, hint=summary(ball.plan(option.key).agenda)) for option in people(cast)
    )
    asked = ask(
        None,
        _refusals(floor, loose),
        Menu("agenda", fact("ball-npcs-agenda"), agendas, tucked=True, stays=True),
        confirm if due else None,
        aside=fact("ball-npcs", due=due, round=ball.coming),
        opener=_OPENER,
    )
    unfolds = due and ball.phase is Phase.CHOOSING
    return _panel_question("all", replace(asked, unfolds=unfolds), resolve)


def _editor(floor: Floor, seat: str) -> Question:
    ball = floor.ball
    agenda = ball.plan(seat).agenda

    def resolve(answer: Answer) -> None:
        if answer.control == "back":
            ball.editing = None
        else:
            edit(ball, seat, answer)

    others = sorted((other for other in ball.guests if other != seat), key=floor.npc)
    asked = ask(
        None,
        *controls(agenda, others),
        Button("back", fact("ball-npcs-back"), tucked=True, stays=True),
        aside=describe(seat, agenda),
        opener=_OPENER,
    )
    return _panel_question(f"agenda/{seat}", asked, resolve)
