"""The GM's one private panel: a line for each NPC without an agenda, and the agendas' editor."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from rules.core.controls import MENU_OPTIONS, people
from rules.core.decisions import GM, Answer, Ask, Button, Menu, Option, Question, ask
from rules.core.facts import Item, Who, fact, lines
from rules.temeraire.ball import agenda_editor, npcs
from rules.temeraire.ball.agenda import Agenda, Pursuit
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Phase
from rules.temeraire.ball.terms import Aim

NPCS = "npcs"
ONE_PAGE = 8

_OPENER = fact("ball-npcs-opener")
_FIXED = (
    Option("watch", fact("ball-turn-watch")),
    Option(Aim.PRESENT.value, agenda_editor.name(Pursuit(Aim.PRESENT))),
    Option("ask", fact("ball-plan-ask")),
)


def questions(floor: Floor) -> Iterator[Question]:
    ball = floor.ball
    cast = [seat for seat in ball.guests if floor.npc(seat)]
    if ball.editing in cast:
        yield _editor(floor, ball.editing)
    elif cast:
        loose = [seat for seat in cast if not npcs.own_agenda(ball, seat).directs]
        aims = agenda_editor.aim_options(sorted(ball.guests, key=floor.npc)) if loose else []
        listed = [_line(floor, seat, aims) for seat in loose]
        # A crowd's lines fill several pages, so Confirm leads them instead.
        listed.insert(
            0 if len(ball.guests) > ONE_PAGE else len(listed), _footer(floor, cast, loose)
        )
        yield from listed


def _question(key: str, asked: Ask, resolve: Callable[[Answer], None]) -> Question:
    return Question(f"{NPCS}/{key}", NPCS, GM, asked, resolve, owed=False, on_board=True)


def _describe(floor: Floor, seat: str) -> Item:
    line, refused = floor.ball.lines.get(seat), npcs.own_agenda(floor.ball, seat).refuses
    what = fact("ball-turn-watch") if line else fact("ball-plan-ask")
    if line and line.aims:
        what = agenda_editor.name(line.aims[0])
    otherwise = line.otherwise if line else None
    return lines(
        fact("ball-npcs-line", who=Who(seat), what=what),
        fact("ball-npcs-otherwise", goal=otherwise) if otherwise else None,
        fact("ball-npcs-refuses", who=agenda_editor.some(refused)) if refused else None,
    )


def _line(floor: Floor, seat: str, aims: list[tuple[str, Option]]) -> Question:
    held = floor.ball.lines

    def resolve(answer: Answer) -> None:
        line = held.pop(seat, Agenda(watches=True))
        if answer.choice != "ask":
            aim = () if answer.choice == "watch" else (agenda_editor.read_aim(answer.choice),)
            held[seat] = replace(line, aims=aim)

    options = (*_FIXED, *(option for other, option in aims if other != seat))
    menu = Menu("line", fact("ball-npcs-pick", who=Who(seat)), options, tucked=True, stays=True)
    asked = ask(None, menu, aside=_describe(floor, seat), opener=_OPENER)
    return _question(f"line/{seat}", asked, resolve)


def _refusals(floor: Floor, loose: list[str]) -> Menu | None:
    """A shortcut that must fit one menu. Any other refusal is made in an agenda."""
    players = [seat for seat in floor.ball.guests if not floor.npc(seat)]
    if len(loose) * len(players) > MENU_OPTIONS:
        return None
    options = []
    for seat in loose:
        for other in players:
            refused = other in npcs.own_agenda(floor.ball, seat).refuses
            label = fact("ball-npcs-refusal", who=Who(seat), other=Who(other), refused=refused)
            options.append(Option(f"{seat}-{'accept' if refused else 'refuse'}-{other}", label))
    return Menu("refuses", fact("ball-npcs-refuse"), tuple(options), tucked=True, stays=True)


def _footer(floor: Floor, cast: list[str], loose: list[str]) -> Question:
    ball = floor.ball

    def resolve(answer: Answer) -> None:
        if answer.control == "confirm":
            ball.confirmed = True
        elif answer.control == "refuses":
            seat, _, choice = answer.choice.partition("-")
            agenda = ball.agendas.get(seat, Agenda())
            ball.agendas[seat] = agenda_editor.change(agenda, Answer("refuses", (choice,)))
        else:
            ball.editing = answer.choice

    due = bool(loose) and not ball.confirmed
    confirm = Button("confirm", fact("ball-npcs-confirm"), "primary", tucked=True, stays=True)
    agendas = tuple(
        replace(option, hint=agenda_editor.summary(ball.agendas.get(option.key, Agenda())))
        for option in people(cast)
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
    return _question("all", replace(asked, unfolds=unfolds), resolve)


def _editor(floor: Floor, seat: str) -> Question:
    ball = floor.ball
    agenda = ball.agendas.get(seat, Agenda())

    def resolve(answer: Answer) -> None:
        if answer.control == "back":
            ball.editing = None
        else:
            ball.agendas[seat] = agenda_editor.change(agenda, answer)

    others = sorted((other for other in ball.guests if other != seat), key=floor.npc)
    asked = ask(
        None,
        *agenda_editor.controls(agenda, others),
        Button("back", fact("ball-npcs-back"), tucked=True, stays=True),
        aside=agenda_editor.describe(seat, agenda),
        opener=_OPENER,
    )
    return _question(f"agenda/{seat}", asked, resolve)
