"""Declared actions, played one at a time, and the GM's rulings on those that need one."""

import dataclasses
from collections.abc import Iterator, Mapping

from rules.core.decisions import GM, Answer, Button, Field, Option, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.l5r import opportunity, techniques
from rules.l5r.check import Stage, approach
from rules.l5r.dice import MOST_ASSISTANTS, TOP_TN
from rules.l5r.intrigue import checks, objectives
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import TYPES, Act, Action, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.techniques import Technique
from rules.l5r.terms import ActionType

_MOST_NAMED = 6

MOST_MOMENTUM = 99

HIDE_TN = Field(
    "hide",
    fact("intrigue-field-hide"),
    required=False,
    options=(
        Option("no", fact("intrigue-tn-open"), selected=True),
        Option("yes", fact("intrigue-tn-concealed")),
    ),
)
_TN = (Field("tn", fact("l5r-field-tn"), range=(1, TOP_TN), default="2"), HIDE_TN)


def _may_check(court: Court, seat: str, turn: Turn) -> bool:
    return not (turn.checked or court.sheet(seat).incapacitated)


def allowed(court: Court, seat: str, turn: Turn, act: Act) -> bool:
    """Whether the turn has room for this action.

    A second action shares no type with the first, and only one of the two has a check.
    """
    if set(TYPES[act]) & set(turn.types):
        return False
    return act is not Act.PERSUADE or _may_check(court, seat, turn)


def may_use(court: Court, seat: str, turn: Turn, technique: Technique) -> bool:
    """Whether the turn has room for this technique.

    A fixed ring becomes the stance, which a second action is too late to change.
    """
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
    """Drop the targets who are out of reach by now, and say whether the action can go ahead."""
    seat, used = action.seat, action.technique
    reached = assistable(court, seat) if action.act is Act.ASSIST else court.hearers(seat)
    aimed = bool(action.targets)
    action.targets = [target for target in action.targets if target in reached]
    if aimed and not action.targets:
        return False
    return may_use(court, seat, turn, used) if used else allowed(court, seat, turn, action.act)


def _lapse(court: Court, action: Action) -> None:
    court.intrigue.action = None
    court.tell(fact("intrigue-lapsed", who=Who(action.seat)))


def begin_next(court: Court) -> None:
    intrigue = court.intrigue
    action = min(intrigue.queue, key=lambda queued: court.order.index(queued.seat))
    intrigue.queue.remove(action)
    seat, turn, used = action.seat, checks.turn_of(court, action), action.technique
    if not _still_possible(court, action, turn):
        _lapse(court, action)
        return
    intrigue.spare, action.round = None, intrigue.round
    intrigue.action, action.types = action, list(used.types if used else TYPES[action.act])
    turn.ring = used.ring if used and used.ring else turn.ring
    # A second action stays on its turn's card, unless someone else has acted in between.
    if not turn.taken or intrigue.speaker != seat:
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
        if quote := _quote(action):
            court.tell(quote)


def _quote(action: Action) -> Fact | None:
    return fact("intrigue-quote", words=Text(action.words)) if action.words else None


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
    checks.finish(court, action)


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
        checks.earn(court, action)
        checks.finish(court, action)


def _pursue(court: Court, action: Action, turn: Turn) -> None:
    objective = court.objective(action.seat)
    toward = action.persuasive and turn.pursuing and objectives.fits(objective, action.targets)
    action.objective = objective.number if objective and toward else None


def _roll(court: Court, action: Action, turn: Turn) -> None:
    seat, guest, used = action.seat, court.guests[action.seat], action.technique
    skill = action.skill or turn.skill
    check = action_check(court, seat, turn, skill)
    sum_of = seat, turn.ring, skill, action.targets, used
    check.tn = checks.target_number(court, *sum_of)
    check.secret_tn = not checks.tn_known(court, None, action.targets, skill, used)
    _pursue(court, action, turn)
    if guest.next_tn is None and not guest.next_concealed:
        court.tell(fact("small", text=checks.show_sum(court, None, *sum_of)))
    checks.throw(court, action, check)


def advance(court: Court) -> None:
    action = court.intrigue.action
    if action and action.check:
        roller = checks.roller(court, action, action.check)
        opportunity.advance(roller)
        court.intrigue.spare = action if opportunity.can_wait(roller) else None
        if action.check.stage is Stage.DONE or court.intrigue.spare:
            checks.finish(court, action)
    elif action and not _still_possible(court, action, checks.turn_of(court, action)):
        # People may leave or move while the GM thinks about a ruling.
        _lapse(court, action)


def questions(court: Court) -> Iterator[Question]:
    action, spare = court.intrigue.action, court.intrigue.spare
    if spare and spare.check:
        # An automatic check reaches its spends in one step, so only its key tells it apart.
        for offer in opportunity.spare(checks.roller(court, spare, spare.check)):
            yield dataclasses.replace(offer, key=f"{offer.key}/{spare.round}")
    if action is None:
        return
    if action.check:
        yield from opportunity.questions(checks.roller(court, action, action.check))
    elif action.act is Act.ASSIST:
        yield _assist_question(court, action)
    else:
        yield _ruling_question(court, action)


def _ruling_key(action: Action) -> str:
    """Each guest's differs, so that a late tap cannot rule on the next guest's action."""
    return f"ruling/{action.seat}"


def _refuse(court: Court, action: Action) -> None:
    court.intrigue.action = None
    court.tell(fact("intrigue-refused", who=Who(action.seat)))


def _assist_question(court: Court, action: Action) -> Question:
    who, other = Who(action.seat), Who(action.targets[0])

    def resolve(answer: Answer) -> None:
        if answer.control == "refuse":
            _refuse(court, action)
            return
        court.guests[other.seat].assistants.append(action.seat)
        court.tell(fact("intrigue-assists", who=who, other=other))
        checks.finish(court, action)

    shown = ask(
        fact("intrigue-accept-ask", who=who, other=other),
        Button("accept", fact("intrigue-accept"), "good"),
        Button("refuse", fact("intrigue-refuse")),
        about=_quote(action),
    )
    yes = Answer("accept")
    planned = yes if court.npc(action.seat) else None
    return Question(
        _ruling_key(action), court.topic, GM, shown, resolve, default=yes, planned=planned
    )


def _effect_fields(court: Court, action: Action) -> tuple[Field, ...]:
    used, second = action.technique, checks.turn_of(court, action).taken
    likely = used.types if used else () if second else (ActionType.SCHEME,)
    gain = Field("momentum", fact("intrigue-field-gain"), False, range=(0, MOST_MOMENTUM))
    return (
        Field("types", fact("intrigue-field-types"), options=techniques.type_options(likely)),
        *(() if action.persuasive else (gain,)),
        Field("effect", fact("intrigue-field-effect"), required=False),
    )


def _define(court: Court, action: Action, fields: Mapping[str, str]) -> None:
    turn, objective = checks.turn_of(court, action), court.objective(action.seat)
    action.types = list(techniques.read_types(fields["types"]))
    if shared := set(action.types) & set(turn.types):
        raise IllegalError("error-intrigue-same-type", kind=min(shared))
    action.momentum, action.effect = int(fields.get("momentum") or 0), fields["effect"]
    if action.persuasive:
        _pursue(court, action, turn)
    elif objective and objective.open and action.momentum:
        action.objective = objective.number


def _ruling_question(court: Court, action: Action) -> Question:
    seat, turn, skill = action.seat, checks.turn_of(court, action), action.skill
    rolls = skill is not None and _may_check(court, seat, turn)

    def resolve(answer: Answer) -> None:
        if answer.control == "refuse":
            _refuse(court, action)
            return
        fields = answer.fields
        _define(court, action, fields)
        if answer.control == "set-tn" and skill:
            guest, check = court.guests[seat], action_check(court, seat, turn, skill)
            guest.next_tn, guest.next_concealed = int(fields["tn"]), fields["hide"] == "yes"
            court.tell(fact("small", text=approach(check)))
            checks.throw(court, action, check)
            return
        court.tell(fact("intrigue-allowed"))
        checks.earn(court, action)
        checks.finish(court, action)

    how = fact("l5r-approach", skill=skill, ring=turn.ring) if skill else turn.ring.fact
    effect = _effect_fields(court, action)
    shown = ask(
        fact("intrigue-rule-ask", who=Who(seat), how=how, check=rolls),
        Button("set-tn", fact("intrigue-set-tn"), "primary", (*_TN, *effect)) if rolls else None,
        Button("allow", fact("intrigue-allow"), form=effect),
        Button("refuse", fact("intrigue-refuse")),
        about=_quote(action),
    )
    return Question(_ruling_key(action), court.topic, GM, shown, resolve, default=Answer("refuse"))
