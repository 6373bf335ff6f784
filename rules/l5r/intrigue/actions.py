"""Declared actions, played one at a time."""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Button, Field, Option, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Text, Who, fact, many
from rules.l5r import spending
from rules.l5r.check import Check, Stage, approach, show_pool
from rules.l5r.dice import MOST_ASSISTANTS, TOP_TN
from rules.l5r.intrigue import objectives, persuasion
from rules.l5r.intrigue.checks import CourtRoller, action_check
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import TYPES, Act, Action, ActionType, Goal, Turn
from rules.l5r.sheet import after_breath
from rules.l5r.terms import Ring

MOST_MOMENTUM = 99
_MOST_NAMED = 6


def allowed(court: Court, seat: str, turn: Turn, act: Act) -> bool:
    """A second action shares no type with the first, and only one of the two has a check."""
    if set(TYPES[act]) & set(turn.types):
        return False
    return act is not Act.PERSUADE or not (turn.checked or court.sheet(seat).incapacitated)


def assistable(court: Court, seat: str) -> list[str]:
    helped = ((other, court.guests[other].assistants) for other in court.others(seat))
    return [other for other, by in helped if seat not in by and len(by) < MOST_ASSISTANTS]


def declare(court: Court, action: Action) -> None:
    if court.intrigue.action:
        court.tell(fact("intrigue-queued", who=Who(action.seat)))
    court.intrigue.queue.append(action)


def _turn(court: Court, action: Action) -> Turn:
    turn = court.guests[action.seat].turn
    assert turn
    return turn


def _roller(court: Court, action: Action, check: Check) -> CourtRoller:
    return CourtRoller(check, court.step, court.topic, court, lambda: _score(court, action, check))


def begin_next(court: Court) -> None:
    intrigue = court.intrigue
    action = min(intrigue.queue, key=lambda queued: court.order.index(queued.seat))
    intrigue.queue.remove(action)
    seat, turn = action.seat, _turn(court, action)
    possible = assistable(court, seat) if action.act is Act.ASSIST else court.guests
    action.targets = [target for target in action.targets if target in possible]
    aimless = action.act in (Act.ASSIST, Act.PERSUADE) and not action.targets
    if aimless or not allowed(court, seat, turn, action.act):
        court.tell(fact("intrigue-lapsed", who=Who(seat)))
        return
    intrigue.action, action.types = action, list(TYPES[action.act])
    if not turn.taken:
        intrigue.beat += 1
        court.guests[seat].stance = turn.ring
        court.tell(fact("intrigue-turn", who=Who(seat), ring=turn.ring))
    if action.act is Act.BREATH:
        _breathe(court, action)
    elif action.act is Act.PERSUADE:
        _persuade(court, action, turn)
    else:
        if action.act is Act.ASSIST:
            court.tell(fact("intrigue-offers", who=Who(seat), other=Who(action.targets[0])))
        else:
            court.tell(fact("intrigue-unique", who=Who(seat)))
        if action.words:
            court.tell(fact("intrigue-quote", words=Text(action.words)))


def _breathe(court: Court, action: Action) -> None:
    before = court.sheet(action.seat)
    after = court.step.sheets[action.seat] = after_breath(before)
    court.tell(fact("intrigue-breathes", who=Who(action.seat)))
    strife, fatigue = before.strife - after.strife, before.fatigue - after.fatigue
    relief = fact("intrigue-relief", strife=strife, fatigue=fatigue)
    court.tell(fact("small", text=relief), secret=before.npc)
    finish(court, action)


def _persuade(court: Court, action: Action, turn: Turn) -> None:
    seat, guest, targets = action.seat, court.guests[action.seat], action.targets
    check = action_check(court, seat, turn, turn.skill)
    sum_of = seat, turn.ring, turn.skill, targets
    check.tn = persuasion.tn(court, *sum_of)
    check.secret_tn = not persuasion.known(court, None, targets)
    objective = court.objective(seat)
    if objective and turn.pursuing and objectives.fits(objective, targets):
        action.objective = objective.number
    more = len(targets) - _MOST_NAMED
    rest = fact("intrigue-more", count=more) if more > 0 else None
    whom = many((*map(Who, targets[:_MOST_NAMED]), rest))
    court.tell(fact("intrigue-persuades", who=Who(seat), whom=whom, how=approach(check)))
    if guest.next_tn is None and not guest.next_concealed:
        court.tell(fact("small", text=persuasion.show_sum(court, None, *sum_of)))
    _throw(court, action, check)


def _throw(court: Court, action: Action, check: Check) -> None:
    guest = court.guests[action.seat]
    if guest.next_tn is not None or guest.next_concealed:
        check.tn, check.concealed = guest.next_tn or check.tn, guest.next_concealed
        check.secret_tn = check.concealed
        court.tell(fact("intrigue-tn-ruled", tn=check.known_tn or 0))
    guest.assistants, guest.next_tn, guest.next_concealed = [], None, False
    check.automatic, action.check = action.automatic, check
    roller = _roller(court, action, check)
    roller.tell(fact("small", text=show_pool(check)))
    roller.throw()


def _score(court: Court, action: Action, check: Check) -> None:
    if check.passed and action.effect:
        court.tell(fact("intrigue-effect", words=Text(action.effect)))
    objective = court.numbered(action.objective)
    if objective is None or not objective.open:
        return
    persuading = action.act is Act.PERSUADE
    if check.passed:
        objectives.gain(court, objective, 1 + check.bonus // 2 if persuading else action.momentum)
    if persuading and objective.goal is Goal.RUMOR:
        objective.heard = list(dict.fromkeys((*objective.heard, *action.targets)))
        objective.misses = 0 if check.passed else objective.misses + 1


def advance(court: Court) -> None:
    action = court.intrigue.action
    if action and action.check:
        _roller(court, action, action.check).advance()
        if action.check.stage is Stage.DONE:
            finish(court, action)


def finish(court: Court, action: Action) -> None:
    guest, turn, sheet = court.guests[action.seat], _turn(court, action), court.sheet(action.seat)
    court.intrigue.action = None
    turn.taken, turn.types, turn.checked = turn.taken + 1, action.types, action.check is not None
    # An NPC is asked even when a breath would do nothing: not asking would show its strife.
    winded = guest.npc or after_breath(sheet) != sheet
    useful = (
        allowed(court, action.seat, turn, Act.PERSUADE)
        or allowed(court, action.seat, turn, Act.ASSIST)
        or (allowed(court, action.seat, turn, Act.BREATH) and winded)
    )
    if not (turn.ring is Ring.WATER and turn.taken == 1 and useful):
        guest.turn, guest.acted = None, True


def questions(court: Court) -> Iterator[Question]:
    action = court.intrigue.action
    if action is None:
        return
    if action.check:
        yield from spending.questions(_roller(court, action, action.check))
    else:
        yield _accept(court, action) if action.act is Act.ASSIST else _rule(court, action)


def _refuse(court: Court, action: Action) -> None:
    court.intrigue.action = None
    court.tell(fact("intrigue-refused", who=Who(action.seat)))


def _accept(court: Court, action: Action) -> Question:
    who, other = Who(action.seat), Who(action.targets[0])

    def resolve(answer: Answer) -> None:
        if answer.control == "refuse":
            _refuse(court, action)
            return
        court.guests[other.seat].assistants.append(action.seat)
        court.tell(fact("intrigue-assists", who=who, other=other))
        finish(court, action)

    shown = ask(
        fact("intrigue-accept-ask", who=who, other=other),
        Button("accept", fact("intrigue-accept"), "good"),
        Button("refuse", fact("intrigue-refuse")),
    )
    yes = Answer("accept")
    planned = yes if court.npc(action.seat) else None
    return Question("ruling", court.topic, GM, shown, resolve, default=yes, planned=planned)


def _rule(court: Court, action: Action) -> Question:
    seat, turn = action.seat, _turn(court, action)
    skill = action.skill
    checks = skill is not None and not (turn.checked or court.sheet(seat).incapacitated)

    def resolve(answer: Answer) -> None:
        if answer.control == "refuse":
            _refuse(court, action)
            return
        fields, objective = answer.fields, court.objective(seat)
        action.types = [ActionType(kind) for kind in fields["types"].split("+") if kind != "none"]
        if shared := set(action.types) & set(turn.types):
            raise IllegalError("error-intrigue-same-type", kind=min(shared))
        action.momentum, action.effect = int(fields["momentum"] or 0), fields["effect"]
        if objective and objective.open and action.momentum:
            action.objective = objective.number
        if answer.control == "set-tn" and skill:
            guest, check = court.guests[seat], action_check(court, seat, turn, skill)
            guest.next_tn, guest.next_concealed = int(fields["tn"]), fields["hide"] == "yes"
            court.tell(fact("small", text=approach(check)))
            _throw(court, action, check)
            return
        court.tell(fact("intrigue-allowed"))
        if action.effect:
            court.tell(fact("intrigue-effect", words=Text(action.effect)))
        if objective and action.objective:
            objectives.gain(court, objective, action.momentum)
        finish(court, action)

    how = fact("l5r-approach", skill=skill, ring=turn.ring) if skill else turn.ring.fact
    shown = ask(
        fact("intrigue-rule-ask", who=Who(seat), how=how, check=checks),
        Button("set-tn", fact("intrigue-set-tn"), "primary", (*_TN, *_EFFECT)) if checks else None,
        Button("allow", fact("intrigue-allow"), form=_EFFECT),
        Button("refuse", fact("intrigue-refuse")),
    )
    return Question("ruling", court.topic, GM, shown, resolve, default=Answer("refuse"))


def _type_option(*kinds: ActionType) -> Option:
    label = many(kind.fact for kind in kinds) if kinds else fact("intrigue-type-none")
    return Option("+".join(kinds) or "none", label, selected=kinds == (ActionType.SCHEME,))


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
_TYPE_OPTIONS = (
    *(_type_option(kind) for kind in ActionType),
    _type_option(ActionType.ATTACK, ActionType.SCHEME),
    _type_option(ActionType.SCHEME, ActionType.SUPPORT),
    _type_option(ActionType.MOVEMENT, ActionType.SUPPORT),
    _type_option(),
)
_EFFECT = (
    Field("types", fact("intrigue-field-types"), options=_TYPE_OPTIONS),
    Field("momentum", fact("intrigue-field-gain"), required=False, range=(0, MOST_MOMENTUM)),
    Field("effect", fact("intrigue-field-effect"), required=False),
)
