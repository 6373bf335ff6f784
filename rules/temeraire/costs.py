"""An Unstable Result: the GM names a cost, and the player accepts or refuses it."""

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Field, Menu, Option, Question, ask
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Item, Text, Who, fact, many
from rules.temeraire import dangers, resources
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.dangers import Marker
from rules.temeraire.terms import Danger

USUAL_BOXES = 2
MOST_BOXES = 12

_FORM = (
    Field(
        "danger",
        fact("cost-field-danger"),
        required=False,
        options=tuple(Option(danger.value, danger.fact) for danger in Danger),
    ),
    Field("boxes", fact("cost-field-boxes"), required=False, range=(1, MOST_BOXES)),
    Field("text", fact("cost-field-text"), required=False),
)


def cost_questions(attempt: Attempt, marker: Marker, *, gm_leads: bool) -> list[Question]:
    """Ask for a cost. Unless `gm_leads`, the player may enter what the GM said aloud."""
    if attempt.deleted:
        return []
    if attempt.cost:
        return [_answer_cost(attempt, attempt.cost, marker), _name_cost(attempt, marker, False)]
    naming = _name_cost(attempt, marker, gm_leads)
    return [naming] if gm_leads else [_enter_cost(attempt, marker), naming]


def presets(seat: str, marker: Marker) -> dict[str, Cost]:
    usual = ((d, n) for n in (USUAL_BOXES, 1) for d in Danger if marker.boxes(seat, d, n))
    found = {f"{d}-{n}": Cost(d, n) for d, n in usual}
    if sheet := marker.step.sheets.get(seat):
        found |= {k: Cost(resource=Text(r.name)) for k, r in resources.usable(sheet).items()}
        found |= {k: Cost(equipment=Text(name)) for k, name in resources.equipment(sheet).items()}
    return {key: cost for key, cost in found.items() if _payable(seat, cost, marker)}


def cost_controls(
    seat: str, marker: Marker, placeholder: Item, *, tucked: bool = False
) -> tuple[Menu, Button]:
    """Return a menu of usual costs and a form for any other. `read_cost` reads their answers."""
    options = tuple(
        Option(key, describe(seat, cost, marker)) for key, cost in presets(seat, marker).items()
    )
    return (
        Menu("cost", placeholder, options, tucked=tucked),
        Button("other", fact("cost-other"), form=_FORM, tucked=tucked),
    )


def read_cost(seat: str, marker: Marker, answer: Answer) -> Cost:
    if answer.control == "cost":
        return presets(seat, marker)[answer.choice]
    danger, boxes, text = (answer.fields[field.key] for field in _FORM)
    if not danger and (boxes or not text):
        raise MalformedError("error-cost-incomplete")
    cost = Cost(Danger(danger), int(boxes or USUAL_BOXES)) if danger else Cost()
    if not _payable(seat, cost, marker):
        raise IllegalError("error-stress-full", who=Who(seat))
    return replace(cost, complication=Text(text) if text else None)


def describe(seat: str, cost: Cost, marker: Marker) -> Item:
    """Return a cost as it is offered."""
    return _listed(cost, marker.price(seat, cost.danger, cost.boxes) if cost.danger else None)


def paid(seat: str, cost: Cost, marker: Marker) -> Item:
    """Return a cost with the track that it will leave, for the one line that comes before `pay`."""
    shown = seat in marker.step.sheets and not marker.hidden(seat)
    if not (cost.danger and shown and (boxes := marker.boxes(seat, cost.danger, cost.boxes))):
        return describe(seat, cost, marker)
    track = marker.track_after(seat, cost.danger, cost.boxes)
    return _listed(cost, fact("cost-paid", amount=dangers.amount(cost.danger, boxes), track=track))


def _listed(cost: Cost, danger: Item | None) -> Item:
    return many(
        (
            danger,
            fact("cost-resource", resource=cost.resource) if cost.resource else None,
            fact("cost-equipment", equipment=cost.equipment) if cost.equipment else None,
            cost.complication,
        )
    )


def pay(seat: str, cost: Cost, marker: Marker) -> None:
    sheets = marker.step.sheets
    if seat not in sheets:
        return
    if cost.danger:
        marker.apply(seat, cost.danger, cost.boxes)
    if key := _resource_key(seat, cost, marker):
        sheets[seat] = resources.spend(sheets[seat], key)
    if key := _equipment_key(seat, cost, marker):
        sheets[seat] = resources.lose_equipment(sheets[seat], key)


def _resource_key(seat: str, cost: Cost, marker: Marker) -> str | None:
    held = resources.usable(marker.step.sheets[seat]).items()
    return next((key for key, r in held if Text(r.name) == cost.resource), None)


def _equipment_key(seat: str, cost: Cost, marker: Marker) -> str | None:
    held = resources.equipment(marker.step.sheets[seat]).items()
    return next((key for key, name in held if Text(name) == cost.equipment), None)


def _payable(seat: str, cost: Cost, marker: Marker) -> bool:
    sheet = marker.step.sheets.get(seat)
    if sheet and cost.resource:
        return _resource_key(seat, cost, marker) is not None
    if sheet and cost.equipment:
        return _equipment_key(seat, cost, marker) is not None
    return not (sheet and cost.danger) or dangers.can_choose(sheet, cost.danger)


def _settle(attempt: Attempt, marker: Marker, cost: Cost | None, accepted: bool) -> None:
    attempt.accepted = accepted
    who = Who(attempt.seat)
    if cost is None:
        marker.tell(fact("cost-waived", who=who) if accepted else fact("cost-refused", who=who))
    elif accepted:
        marker.tell(fact("cost-accepted", who=who, cost=paid(attempt.seat, cost, marker)))
        pay(attempt.seat, cost, marker)
    else:
        marker.tell(fact("cost-declined", who=who, cost=describe(attempt.seat, cost, marker)))


def _name_cost(attempt: Attempt, marker: Marker, gm_leads: bool) -> Question:
    def resolve(answer: Answer) -> None:
        if answer.control == "waive":
            _settle(attempt, marker, None, accepted=True)
        else:
            attempt.cost_changes += bool(attempt.cost)
            attempt.cost = read_cost(attempt.seat, marker, answer)

    tucked, who = not gm_leads, Who(attempt.seat)
    prompt, opener = fact("cost-name", who=who), fact("cost-opener")
    if attempt.cost:
        prompt = fact("cost-change", who=who, cost=describe(attempt.seat, attempt.cost, marker))
        opener = fact("cost-change-opener")
    controls = (
        *cost_controls(attempt.seat, marker, fact("cost-pick"), tucked=tucked),
        Button("waive", fact("cost-waive"), tucked=tucked),
    )
    return Question(
        key=f"{marker.topic}/{'change' if attempt.cost else 'name'}-cost/{attempt.seat}",
        topic=marker.topic,
        seat=GM,
        ask=ask(prompt, *controls)
        if gm_leads
        else ask(None, *controls, aside=prompt, opener=opener),
        resolve=resolve,
        owed=gm_leads,
        default=Answer("waive"),
    )


def _enter_cost(attempt: Attempt, marker: Marker) -> Question:
    def resolve(answer: Answer) -> None:
        accepted = answer.control != "refuse"
        cost = read_cost(attempt.seat, marker, answer) if accepted else None
        _settle(attempt, marker, cost, accepted)

    usual, other = cost_controls(attempt.seat, marker, fact("cost-pick-accept"))
    return Question(
        key=f"{marker.topic}/enter-cost/{attempt.seat}",
        topic=marker.topic,
        seat=attempt.seat,
        ask=ask(
            fact("cost-enter"),
            usual,
            Button("refuse", fact("cost-refuse"), "bad"),
            replace(other, tucked=True),
            opener=fact("more-button"),
        ),
        resolve=resolve,
    )


def _answer_cost(attempt: Attempt, cost: Cost, marker: Marker) -> Question:
    payable = _payable(attempt.seat, cost, marker)
    # A changed cost is a new question, so a late tap never accepts a price that was not shown.
    changes = f"/{attempt.cost_changes}" if attempt.cost_changes else ""
    return Question(
        key=f"{marker.topic}/answer-cost/{attempt.seat}{changes}",
        topic=marker.topic,
        seat=attempt.seat,
        ask=ask(
            fact("cost-offer", who=Who(attempt.seat), cost=describe(attempt.seat, cost, marker)),
            Button("accept", fact("cost-accept"), "good") if payable else None,
            Button("refuse", fact("cost-refuse"), "bad"),
        ),
        resolve=lambda answer: _settle(attempt, marker, cost, answer.control == "accept"),
        default=Answer("refuse"),
    )
