"""From one round to the next, and the end of the scene."""

from rules.core.decisions import GM, Answer, Button, Question, ask
from rules.core.facts import Item, Text, Who, fact, many
from rules.l5r.intrigue import actions, initiative, learning, masks, objectives, turns
from rules.l5r.intrigue.court import RECAP as RECAP
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Phase
from rules.l5r.sheet import after_scene
from rules.l5r.terms import Stat

_RECAPPED = (Stat.STRIFE, Stat.FATIGUE, Stat.VOID_POINTS, Stat.GLORY)


def begin(court: Court) -> None:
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
    masks.notice(court)
    initiative.advance(court)
    objectives.judge_discredits(court)
    if intrigue.phase is Phase.INITIATIVE:
        if any(guest.initiative is None for guest in court.guests.values()):
            return
        begin(court)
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
            begin(court)
        else:
            intrigue.phase = Phase.LULL
    learning.advance(court)


def call(court: Court) -> Question:
    """It has no default: only the GM ends the scene."""
    intrigue, resolved = court.intrigue, court.resolved

    def resolve(answer: Answer) -> None:
        if answer.control == "end":
            end(court)
            return
        intrigue.playing_on = intrigue.playing_on or resolved
        if intrigue.phase is Phase.LULL:
            begin(court)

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
    masks.notice(court)
    intrigue.action, intrigue.spare, intrigue.queue = None, None, []
    if intrigue.round:
        objectives.judge(court)
        objectives.judge_appeals(court)
        learning.advance(court)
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
