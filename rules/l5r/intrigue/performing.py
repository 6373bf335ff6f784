"""An action once it goes ahead: its check, what it earns, and the end of the turn."""

from rules.core.facts import Text, fact
from rules.l5r.check import Check, show_pool
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.checks import CourtRoller
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Action, Goal, Habit, Turn
from rules.l5r.terms import Ring


def turn_of(court: Court, action: Action) -> Turn:
    turn = court.guests[action.seat].turn
    assert turn
    return turn


def roller(court: Court, action: Action, check: Check) -> CourtRoller:
    return CourtRoller(check, court.step, court.topic, court, lambda: _score(court, action, check))


def throw(court: Court, action: Action, check: Check) -> None:
    guest = court.guests[action.seat]
    guest.stance = turn_of(court, action).ring
    if guest.next_tn is not None or guest.next_concealed:
        check.tn, check.concealed = guest.next_tn or check.tn, guest.next_concealed
        check.secret_tn = check.concealed
        court.tell(fact("intrigue-tn-ruled", tn=check.known_tn or 0))
    guest.assistants, guest.next_tn, guest.next_concealed = [], None, False
    check.automatic, check.technique, action.check = action.automatic, action.technique, check
    rolling = roller(court, action, check)
    check.provoking = check.ring is Ring.FIRE and rolling.rival is not None
    if (objective := court.numbered(action.objective)) and action.persuasive:
        check.greedy, check.enough = True, objectives.wanted(court, objective, gm=guest.npc)
    rolling.tell(fact("small", text=show_pool(check)))
    rolling.throw()


def _score(court: Court, action: Action, check: Check) -> None:
    earn(court, action, passed=check.passed, bonus=check.bonus)


def earn(court: Court, action: Action, *, passed: bool = True, bonus: int = 0) -> None:
    if passed and action.effect:
        court.tell(fact("intrigue-effect", words=Text(action.effect)))
    objective = court.numbered(action.objective)
    if objective is None or not objective.open:
        return
    if passed:
        objectives.gain(court, objective, 1 + bonus // 2 if action.persuasive else action.momentum)
    if action.persuasive and objective.goal is Goal.RUMOR:
        objective.heard = list(dict.fromkeys((*objective.heard, *action.targets)))
        objective.misses = 0 if passed else objective.misses + 1


def finish(court: Court, action: Action) -> None:
    guest, turn = court.guests[action.seat], turn_of(court, action)
    court.intrigue.action, guest.stance = None, turn.ring
    turn.taken, turn.types, turn.checked = turn.taken + 1, action.types, action.check is not None
    guest.habit = Habit(turn.targets, turn.skill if turn.skill_picked else None)
    # Whatever the first action was, a Unique Action could be the second.
    if not (turn.ring is Ring.WATER and turn.taken == 1):
        guest.turn, guest.acted = None, True
