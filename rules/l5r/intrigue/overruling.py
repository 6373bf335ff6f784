"""The GM's changes to an objective: its threshold, its momentum and how it stands."""

from collections.abc import Iterator

from rules.core.controls import MENU_OPTIONS, form_button
from rules.core.decisions import Answer, Button, Field, Option
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Who, fact, many
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import Court, forms
from rules.l5r.intrigue.rulings import MOST_MOMENTUM
from rules.l5r.intrigue.state import Objective, Standing

MOST_BUTTONS = 8
"""This many objectives have a form of their own, filled in with their values."""

_KEYS = ("threshold", "shown", "momentum", "standing")


def _values(court: Court, held: Objective) -> dict[str, str]:
    needed = objectives.threshold(court, held)
    return {
        "threshold": str(min(needed, MOST_MOMENTUM)) if needed else "",
        "shown": "yes" if objectives.threshold_shown(court, held) else "no",
        "momentum": str(min(held.momentum, MOST_MOMENTUM)),
        "standing": held.standing.value,
    }


def _fields(court: Court, values: dict[str, str]) -> tuple[Field, ...]:
    def number(key: str, label: Fact, least: int) -> Field:
        return Field(key, label, False, range=(least, MOST_MOMENTUM), default=values[key])

    def pick(key: str, label: Fact, options: dict[str, Fact]) -> Field:
        offered = tuple(Option(k, text, selected=k == values[key]) for k, text in options.items())
        return Field(key, label, False, offered)

    seen = {"yes": fact("intrigue-shown"), "no": fact("intrigue-hidden")}
    fields = (
        number("threshold", fact("intrigue-field-threshold"), 1),
        pick("shown", fact("intrigue-field-shown"), seen),
        number("momentum", fact("intrigue-field-momentum"), 0),
        pick("standing", fact("intrigue-field-standing"), {s.value: s.fact for s in Standing}),
    )
    return fields[:-1] if court.gathering else fields


def _listed(court: Court) -> list[Objective]:
    return sorted(court.intrigue.objectives, key=lambda o: not o.open)[: 3 * MENU_OPTIONS]


def objective_forms(court: Court) -> Iterator[Button]:
    listed = _listed(court)
    for held in listed[:MOST_BUTTONS]:
        name = many((objectives.owners(held), objectives.aim(held)), "dots")
        label = fact("intrigue-edit", what=name)
        yield form_button(
            f"objective-of-{held.number}", label, *_fields(court, _values(court, held))
        )
    if listed[MOST_BUTTONS:]:
        yield from blank_forms(court)


def blank_forms(court: Court) -> Iterator[Button]:
    """These ask which objective is meant."""
    options = [
        Option(
            str(o.number),
            objectives.aim(o),
            many((objectives.owners(o), objectives.progress(court, o, gm=True)), "dots"),
        )
        for o in _listed(court)
    ]
    label, which = fact("intrigue-adjust-objective"), fact("intrigue-field-objective")
    yield from forms("objective", label, which, options, *_fields(court, dict.fromkeys(_KEYS, "")))


def answered(court: Court, answer: Answer) -> None:
    """A line of a filled-in form that was left as it stood changes nothing."""
    fields, number = answer.fields, answer.control.partition("-of-")[2]
    if number and (held := court.numbered(int(number))):
        was = _values(court, held)
        fields = {key: "" if value == was[key] else value for key, value in fields.items()}
        fields["which"] = number
    objective(court, fields)


def objective(court: Court, fields: dict[str, str]) -> None:
    changed = court.numbered(int(fields["which"]))
    assert changed
    if not any(value for key, value in fields.items() if key != "which"):
        raise MalformedError("error-intrigue-adjust-nothing")
    if fields["threshold"]:
        changed.threshold, changed.reopened = int(fields["threshold"]), False
    if fields["shown"]:
        changed.shown = fields["shown"] == "yes"
    if fields["momentum"]:
        changed.momentum, changed.reopened = int(fields["momentum"]), False
    if fields["threshold"] or fields["shown"] or fields["momentum"]:
        going = objectives.progress(court, changed, gm=changed.secret)
        told = fact("intrigue-adjusted", what=many((objectives.aim(changed), going), "dots"))
        court.tell(told, secret=changed.secret)
    standing = Standing(fields.get("standing") or changed.standing)
    if standing is not changed.standing:
        if standing is Standing.OPEN and changed.target and changed.target not in court.guests:
            raise IllegalError("error-not-guest", who=Who(changed.target))
        changed.misses, changed.heard = 0, []
        objectives.settle(court, changed, standing, "gm")
