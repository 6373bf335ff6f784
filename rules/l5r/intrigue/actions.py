"""Declared actions, played one at a time."""

from collections.abc import Iterator

from rules.core.decisions import Question
from rules.core.facts import Item, Text, Who, fact, many
from rules.l5r import spending
from rules.l5r.check import Stage, approach
from rules.l5r.dice import MOST_ASSISTANTS
from rules.l5r.intrigue import objectives, performing, persuasion, rulings
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.performing import finish as finish
from rules.l5r.intrigue.rulings import HIDE_TN as HIDE_TN
from rules.l5r.intrigue.rulings import MOST_MOMENTUM as MOST_MOMENTUM
from rules.l5r.intrigue.state import TYPES, Act, Action, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.techniques import Technique

_MOST_NAMED = 6


def _may_check(court: Court, seat: str, turn: Turn) -> bool:
    return not (turn.checked or court.sheet(seat).incapacitated)


def allowed(court: Court, seat: str, turn: Turn, act: Act) -> bool:
    """A second action shares no type with the first, and only one of the two has a check."""
    if set(TYPES[act]) & set(turn.types):
        return False
    return act is not Act.PERSUADE or _may_check(court, seat, turn)


def may_use(court: Court, seat: str, turn: Turn, technique: Technique) -> bool:
    """A fixed ring becomes the stance, which a second action is too late to change."""
    if set(technique.types) & set(turn.types):
        return False
    if turn.taken and technique.ring not in (None, turn.ring):
        return False
    return not technique.rolled or _may_check(court, seat, turn)


def assistable(court: Court, seat: str) -> list[str]:
    helped = ((other, court.guests[other].assistants) for other in court.beside(seat))
    return [other for other, by in helped if seat not in by and len(by) < MOST_ASSISTANTS]


def declare(court: Court, action: Action) -> None:
    if court.intrigue.action:
        court.tell(fact("intrigue-queued", who=Who(action.seat)))
    court.intrigue.queue.append(action)


def _still_possible(court: Court, action: Action, turn: Turn) -> bool:
    """People may have left or moved while it waited."""
    seat, used = action.seat, action.technique
    reached = assistable(court, seat) if action.act is Act.ASSIST else court.hearers(seat)
    aimed = bool(action.targets)
    action.targets = [target for target in action.targets if target in reached]
    if aimed and not action.targets:
        return False
    return may_use(court, seat, turn, used) if used else allowed(court, seat, turn, action.act)


def begin_next(court: Court) -> None:
    intrigue = court.intrigue
    action = min(intrigue.queue, key=lambda queued: court.order.index(queued.seat))
    intrigue.queue.remove(action)
    seat, turn, used = action.seat, performing.turn_of(court, action), action.technique
    if not _still_possible(court, action, turn):
        court.tell(fact("intrigue-lapsed", who=Who(seat)))
        return
    intrigue.spare = None
    intrigue.action, action.types = action, list(used.types if used else TYPES[action.act])
    turn.ring = used.ring if used and used.ring else turn.ring
    # A second action stays on its turn's card, unless someone else has acted in between.
    if not turn.taken or intrigue.speaker not in (None, seat):
        intrigue.beat, intrigue.speaker = intrigue.beat + 1, seat
        court.tell(fact("intrigue-turn", who=Who(seat), ring=turn.ring))
    if used:
        _use(court, action, turn, used)
    elif action.act is Act.BREATH:
        _breathe(court, action)
    elif action.act is Act.PERSUADE:
        how = fact("l5r-approach", skill=turn.skill, ring=turn.ring)
        court.tell(fact("intrigue-persuades", who=Who(seat), whom=whom(action.targets), how=how))
        _roll(court, action, turn)
    else:
        if action.act is Act.ASSIST:
            court.tell(fact("intrigue-offers", who=Who(seat), other=Who(action.targets[0])))
        else:
            court.tell(fact("intrigue-unique", who=Who(seat)))
        if action.words:
            court.tell(fact("intrigue-quote", words=Text(action.words)))


def whom(targets: list[str]) -> Item:
    more = len(targets) - _MOST_NAMED
    rest = fact("intrigue-more", count=more) if more > 0 else None
    return many((*map(Who, targets[:_MOST_NAMED]), rest))


def _breathe(court: Court, action: Action) -> None:
    before = court.sheet(action.seat)
    after = court.step.sheets[action.seat] = after_breath(before)
    court.tell(fact("intrigue-breathes", who=Who(action.seat)))
    strife, fatigue = before.strife - after.strife, before.fatigue - after.fatigue
    relief = fact("intrigue-relief", strife=strife, fatigue=fatigue)
    court.tell(fact("small", text=relief), secret=before.npc)
    finish(court, action)


def _use(court: Court, action: Action, turn: Turn, used: Technique) -> None:
    action.skill = (used.skill or turn.skill) if used.rolled else None
    told = fact(
        "intrigue-uses",
        who=Who(action.seat),
        technique=Text(used.name),
        aimed=bool(action.targets),
        whom=whom(action.targets),
        rolled=used.tn is not None,
        how=approach(action_check(court, action.seat, turn, action.skill or turn.skill)),
    )
    court.tell(told)
    if used.tn is not None:
        _roll(court, action, turn)
    elif not used.rolled:
        if used.effect:
            effect = fact("intrigue-effect", words=Text(used.effect))
            court.tell(effect, secret=court.npc(action.seat))
        _pursue(court, action, turn)
        performing.earn(court, action)
        finish(court, action)


def _pursue(court: Court, action: Action, turn: Turn) -> None:
    objective = court.objective(action.seat)
    toward = action.persuasive and turn.pursuing and objectives.fits(objective, action.targets)
    action.objective = objective.number if objective and toward else None


def _roll(court: Court, action: Action, turn: Turn) -> None:
    seat, guest, used = action.seat, court.guests[action.seat], action.technique
    skill = action.skill or turn.skill
    check = action_check(court, seat, turn, skill)
    sum_of = seat, turn.ring, skill, action.targets, used
    check.tn = persuasion.tn(court, *sum_of)
    check.secret_tn = not persuasion.known(court, None, action.targets, skill, used)
    _pursue(court, action, turn)
    if guest.next_tn is None and not guest.next_concealed:
        court.tell(fact("small", text=persuasion.show_sum(court, None, *sum_of)))
    performing.throw(court, action, check)


def advance(court: Court) -> None:
    action = court.intrigue.action
    if action and action.check:
        roller = performing.roller(court, action, action.check)
        spending.advance(roller)
        court.intrigue.spare = action if spending.can_wait(roller) else None
        if action.check.stage is Stage.DONE or court.intrigue.spare:
            finish(court, action)


def questions(court: Court) -> Iterator[Question]:
    action, spare = court.intrigue.action, court.intrigue.spare
    if spare and spare.check:
        yield from spending.spare(performing.roller(court, spare, spare.check))
    if action is None:
        return
    if action.check:
        yield from spending.questions(performing.roller(court, action, action.check))
    elif action.act is Act.ASSIST:
        yield rulings.accept(court, action)
    else:
        yield rulings.rule(court, action)
