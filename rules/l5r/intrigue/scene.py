"""The course of an intrigue: who comes and goes, its beginning, its rounds and its end."""

from msgspec.structs import replace

from rules.core.decisions import GM, SETUP, Answer, Button, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.l5r.intrigue import actions, conditions, findings, initiative, objectives, turns
from rules.l5r.intrigue.court import RECAP, Court
from rules.l5r.intrigue.state import Guest, Phase, Spent
from rules.l5r.sheet import after_scene, in_new_scene
from rules.l5r.terms import Stat

_RECAPPED = (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS, Stat.GLORY)


def announce(court: Court) -> None:
    intrigue = court.intrigue
    intrigue.phase = Phase.SETUP
    details = lines(
        Text(intrigue.description) if intrigue.description else None,
        fact("intrigue-terms"),
    )
    court.tell(fact("intrigue-announced", name=Text(intrigue.name), details=details))


def join(court: Court, seat: str) -> None:
    sheet = in_new_scene(court.sheet(seat))
    if spent := court.intrigue.departed.pop(seat, None):
        sheet = replace(sheet, unmasked=spent.unmasked, anxious=spent.anxious)
    court.step.sheets[seat] = sheet
    arrival = sheet.strife, sheet.fatigue, sheet.void_points, sheet.glory
    court.guests[seat] = Guest(sheet.npc, arrival, unmasked=sheet.unmasked)
    if spent and spent.guest:
        court.guests[seat] = _returning(court, spent.guest, spent.round)
    court.tell(fact("intrigue-arrives", who=Who(seat), npc=sheet.npc))
    objectives.take_prepared(court)


def _returning(court: Court, guest: Guest, left_in: int) -> Guest:
    """Return a guest as they were on leaving, in the main room and with no turn under way."""
    acted = guest.acted or bool(guest.turn and guest.turn.taken)
    return replace(
        guest,
        acted=acted and left_in == court.intrigue.round,
        turn=None,
        assistants=[],
        place="",
        moving=None,
    )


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
    left, sheet = intrigue.guests.pop(seat), court.sheet(seat)
    kept = None if court.gathering else left
    intrigue.departed[seat] = Spent(sheet.unmasked, sheet.anxious, kept, intrigue.round)
    if court.gathering:
        objectives.give_up(court, seat)
        intrigue.objectives = [o for o in intrigue.objectives if o.target != seat]
    for guest in intrigue.guests.values():
        guest.assistants = [other for other in guest.assistants if other != seat]
    intrigue.queue = [action for action in intrigue.queue if action.seat != seat]
    if intrigue.spare and intrigue.spare.seat == seat:
        intrigue.spare = None
    if action := intrigue.action:
        if action.seat == seat:
            intrigue.action = None
        for assistant in action.check.assistants if action.check else ():
            if assistant.seat == seat and assistant.shares is None:
                assistant.shares = False


def begin_question(court: Court) -> Question:
    """Ask the GM to begin. There is no default, so that a skip cannot begin the intrigue."""

    def resolve(_: Answer) -> None:
        if not court.guests:
            raise IllegalError("error-intrigue-empty")
        court.intrigue.phase = Phase.INITIATIVE
        court.tell(fact("intrigue-initiative"))
        if caught := [Who(seat) for seat, guest in court.guests.items() if guest.surprised]:
            court.tell(fact("intrigue-surprised", who=many(caught)))

    prompt = fact("intrigue-setup", pace=court.intrigue.pace)
    shown = ask(prompt, Button("begin", fact("intrigue-begin"), "primary"))
    return Question("begin", SETUP, GM, shown, resolve)


def _begin_round(court: Court) -> None:
    intrigue = court.intrigue
    intrigue.phase, intrigue.round, intrigue.beat = Phase.ROUND, intrigue.round + 1, 0
    intrigue.speaker = None
    for guest in court.guests.values():
        guest.acted, guest.turn = False, None
    court.tell(fact("intrigue-round", number=intrigue.round))
    if intrigue.round == 1:
        court.tell(initiative.show_order(court))


def advance(court: Court) -> None:
    intrigue = court.intrigue
    conditions.tell_unmaskings(court)
    initiative.advance(court)
    objectives.judge_discredits(court)
    if intrigue.phase is Phase.INITIATIVE:
        if any(guest.initiative is None for guest in court.guests.values()):
            return
        _begin_round(court)
    while True:
        actions.advance(court)
        if intrigue.action is None:
            objectives.judge(court)
        else:
            objectives.judge_discredits(court)
        if intrigue.action or not intrigue.queue or court.resolved:
            break
        actions.begin_next(court)
    if intrigue.phase is Phase.ROUND and not turns.awaited(court):
        objectives.judge_appeals(court)
        # Without a lull, a company that is all away would pass for ever.
        if intrigue.beat and court.guests and not court.resolved:
            _begin_round(court)
        else:
            intrigue.phase = Phase.LULL
    findings.advance(court)


def end_question(court: Court) -> Question:
    """Ask the GM whether to end the scene. There is no default, so that a skip cannot end it."""
    intrigue, resolved = court.intrigue, court.resolved

    def resolve(answer: Answer) -> None:
        if answer.control == "end":
            end(court)
            return
        intrigue.playing_on = intrigue.playing_on or resolved
        if intrigue.phase is Phase.LULL:
            _begin_round(court)

    shown = ask(
        fact("intrigue-resolved") if resolved else fact("intrigue-lull"),
        Button("end", fact("intrigue-end"), "primary" if resolved else "plain"),
        Button(
            "next", fact("intrigue-next", resolved=resolved), "plain" if resolved else "primary"
        ),
    )
    return Question(f"call/{intrigue.round}", f"r{intrigue.round}/end", GM, shown, resolve)


def end(court: Court) -> None:
    intrigue, step = court.intrigue, court.step
    conditions.tell_unmaskings(court)
    intrigue.action, intrigue.spare, intrigue.queue = None, None, []
    if intrigue.round:
        objectives.judge(court)
        objectives.judge_appeals(court)
        findings.advance(court)
        for seat in court.guests:
            step.sheets[seat] = after_scene(court.sheet(seat))
    intrigue.phase = Phase.OVER
    step.tell(RECAP, fact("intrigue-ended", name=Text(intrigue.name), rounds=intrigue.round))
    for objective in intrigue.objectives:
        told = fact("intrigue-line", text=objectives.line(court, objective, gm=objective.secret))
        step.tell(RECAP, told, (GM,) if objective.secret else ())
    if intrigue.round:
        step.tell(RECAP, fact("intrigue-scene-ends"))
    for seat, guest in court.guests.items():
        if changes := _changes(court, seat):
            told = fact("intrigue-changes", who=Who(seat), changes=many(changes, "dots"))
            step.tell(RECAP, told, (GM,) if guest.npc else ())


def _changes(court: Court, seat: str) -> list[Item]:
    sheet = court.sheet(seat)
    return [
        fact("l5r-change", what=stat, before=before, after=after)
        for stat, before in zip(_RECAPPED, court.guests[seat].arrival, strict=True)
        if (after := getattr(sheet, stat.field)) != before
    ]
