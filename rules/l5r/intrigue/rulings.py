"""The actions that wait for the GM: an Assist, and anything whose TN the bot does not know."""

from collections.abc import Mapping

from rules.core.decisions import GM, Answer, Button, Field, Option, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Who, fact
from rules.l5r import techniques
from rules.l5r.check import approach
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue import performing
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Action, ActionType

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


def _refuse(court: Court, action: Action) -> None:
    court.intrigue.action = None
    court.tell(fact("intrigue-refused", who=Who(action.seat)))


def accept(court: Court, action: Action) -> Question:
    who, other = Who(action.seat), Who(action.targets[0])

    def resolve(answer: Answer) -> None:
        if answer.control == "refuse":
            _refuse(court, action)
            return
        court.guests[other.seat].assistants.append(action.seat)
        court.tell(fact("intrigue-assists", who=who, other=other))
        performing.finish(court, action)

    shown = ask(
        fact("intrigue-accept-ask", who=who, other=other),
        Button("accept", fact("intrigue-accept"), "good"),
        Button("refuse", fact("intrigue-refuse")),
    )
    yes = Answer("accept")
    planned = yes if court.npc(action.seat) else None
    return Question("ruling", court.topic, GM, shown, resolve, default=yes, planned=planned)


def _effect_fields(court: Court, action: Action) -> tuple[Field, ...]:
    used, second = action.technique, performing.turn_of(court, action).taken
    likely = used.types if used else () if second else (ActionType.SCHEME,)
    gain = "1" if used and used.momentum else ""
    return (
        Field("types", fact("intrigue-field-types"), options=techniques.type_options(likely)),
        Field(
            "momentum", fact("intrigue-field-gain"), False, range=(0, MOST_MOMENTUM), default=gain
        ),
        Field("effect", fact("intrigue-field-effect"), required=False),
    )


def _define(court: Court, action: Action, fields: Mapping[str, str]) -> None:
    action.types = list(techniques.read_types(fields["types"]))
    if shared := set(action.types) & set(performing.turn_of(court, action).types):
        raise IllegalError("error-intrigue-same-type", kind=min(shared))
    action.momentum, action.effect = int(fields["momentum"] or 0), fields["effect"]
    objective = court.objective(action.seat)
    if objective and objective.open and action.momentum:
        action.objective = objective.number


def rule(court: Court, action: Action) -> Question:
    seat, turn, skill = action.seat, performing.turn_of(court, action), action.skill
    checks = skill is not None and not (turn.checked or court.sheet(seat).incapacitated)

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
            performing.throw(court, action, check)
            return
        court.tell(fact("intrigue-allowed"))
        performing.earn(court, action)
        performing.finish(court, action)

    how = fact("l5r-approach", skill=skill, ring=turn.ring) if skill else turn.ring.fact
    effect = _effect_fields(court, action)
    shown = ask(
        fact("intrigue-rule-ask", who=Who(seat), how=how, check=checks),
        Button("set-tn", fact("intrigue-set-tn"), "primary", (*_TN, *effect)) if checks else None,
        Button("allow", fact("intrigue-allow"), form=effect),
        Button("refuse", fact("intrigue-refuse")),
    )
    return Question("ruling", court.topic, GM, shown, resolve, default=Answer("refuse"))
