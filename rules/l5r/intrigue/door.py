"""Arriving and leaving, and the GM's call to begin."""

from msgspec.structs import replace

from rules.core.controls import on_page
from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.engine import SETUP
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact, lines, many
from rules.l5r.intrigue import board, choosing, overruling
from rules.l5r.intrigue.court import Court, pages
from rules.l5r.intrigue.state import Act, Guest, Phase
from rules.l5r.sheet import in_new_scene


def announce(court: Court) -> None:
    intrigue = court.intrigue
    intrigue.phase = Phase.SETUP
    details = lines(
        Text(intrigue.description) if intrigue.description else None,
        fact("intrigue-terms", pace=intrigue.pace),
    )
    court.tell(fact("intrigue-announced", name=Text(intrigue.name), details=details))


def join(court: Court, seat: str) -> None:
    sheet = court.step.sheets[seat] = in_new_scene(court.sheet(seat))
    arrival = sheet.strife, sheet.fatigue, sheet.void_points, sheet.glory
    court.guests[seat] = Guest(sheet.npc, arrival)
    court.tell(fact("intrigue-arrives", who=Who(seat), npc=sheet.npc))
    choosing.take_prepared(court)


def stay_away(court: Court, seat: str) -> None:
    if seat in court.guests:
        if not court.gathering:
            raise IllegalError("error-already-guest", who=Who(seat))
        _forget(court, seat)
    court.tell(fact("intrigue-stays-away", who=Who(seat)))


def remove(court: Court, seat: str) -> None:
    _forget(court, seat)
    court.tell(fact("intrigue-leaves", who=Who(seat)))


def _forget(court: Court, seat: str) -> None:
    intrigue = court.intrigue
    del intrigue.guests[seat]
    if court.gathering:
        choosing.give_up(court, seat)
        intrigue.objectives = [o for o in intrigue.objectives if o.target != seat]
    for guest in intrigue.guests.values():
        guest.assistants = [other for other in guest.assistants if other != seat]
    intrigue.queue = [action for action in intrigue.queue if action.seat != seat]
    if intrigue.spare and intrigue.spare.seat == seat:
        intrigue.spare = None
    if action := intrigue.action:
        if action.seat == seat or (action.act is Act.ASSIST and seat in action.targets):
            intrigue.action = None
        for assistant in action.check.assistants if action.check else ():
            if assistant.seat == seat and assistant.shares is None:
                assistant.shares = False


def call(court: Court) -> Question:
    """Ask the GM to begin. There is no default, so that a skip cannot begin the intrigue."""

    def resolve(answer: Answer) -> None:
        verb, _, page = answer.control.partition("-")
        if verb == "surprised":
            for seat in on_page(list(court.guests), int(page)):
                court.guests[seat].surprised = seat in answer.chosen
        elif verb == "objective":
            overruling.answered(court, answer)
        elif not court.guests:
            raise IllegalError("error-intrigue-empty")
        else:
            court.intrigue.phase = Phase.INITIATIVE
            court.tell(fact("intrigue-initiative"))
            if caught := [Who(seat) for seat, guest in court.guests.items() if guest.surprised]:
                court.tell(fact("intrigue-surprised", who=many(caught)))

    guests = [Option(s, Who(s), selected=guest.surprised) for s, guest in court.guests.items()]
    shown = ask(
        fact("intrigue-setup"),
        Button("begin", fact("intrigue-begin"), "primary"),
        *overruling.objective_forms(court),
        *(
            Menu(f"surprised-{page}", label, part, 0, len(part), tucked=True, stays=True)
            for page, label, part in pages(fact("intrigue-pick-surprised"), guests)
        ),
        aside=board.screen(court),
        opener=fact("intrigue-thresholds-opener"),
    )
    shown = replace(shown, unshown=tuple(overruling.blank_forms(court)))
    return Question("begin", SETUP, GM, shown, resolve)
