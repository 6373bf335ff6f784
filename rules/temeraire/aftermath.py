"""What the GM adds to a result: a Triumphant Success's benefit, or a Defeat's consequence."""

from collections.abc import Callable, Iterator, Mapping

from msgspec.structs import replace

from rules.core import limits
from rules.core.decisions import GM, MENU_OPTIONS, Answer, Button, Field, Option, Question, ask
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.temeraire import costs, edits
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.dangers import Marker
from rules.temeraire.sheet import TOP_USES, Resource
from rules.temeraire.terms import Danger, Result

_DANGERS = tuple(Option(danger.value, danger.fact) for danger in Danger)
_BOXES = Field("boxes", fact("cost-field-boxes"), required=False, range=(1, costs.MOST_BOXES))
_BENEFIT = (
    Field("resource", fact("benefit-field-resource"), required=False, limit=limits.NAME),
    Field("uses", fact("benefit-field-uses"), required=False, range=(1, TOP_USES)),
    Field("danger", fact("benefit-field-danger"), required=False, options=_DANGERS),
    _BOXES,
    Field("text", fact("benefit-field-text"), required=False),
)


def aftermath_questions(
    attempt: Attempt, marker: Marker, result: Result, *, named: bool = False
) -> Iterator[Question]:
    """Offer the GM the form for a benefit or a consequence, once for each result."""
    seat, sheet = attempt.seat, marker.step.sheets.get(attempt.seat)
    if sheet is None or sheet.npc or attempt.deleted or attempt.followed is result:
        return

    def question(
        key: str,
        label: Fact,
        form: tuple[Field, ...],
        give: Callable[[str, Marker, Mapping[str, str]], None],
    ) -> Question:
        def resolve(answer: Answer) -> None:
            give(seat, marker, answer.fields)
            attempt.followed = result

        shown: Item = fact("label-named", who=Who(seat), label=label) if named else label
        asked = ask(None, Button(key, shown, form=form))
        return Question(f"{marker.topic}/{key}/{seat}", marker.topic, GM, asked, resolve, False)

    if result is Result.TRIUMPH:
        yield question("benefit", fact("benefit-button"), _BENEFIT, _benefit)
    elif result is Result.DEFEAT:
        form = _consequence_form(seat, marker)
        yield question("consequence", fact("consequence-button"), form, _consequence)


def _danger(fields: Mapping[str, str]) -> Cost:
    if not any(fields.values()):
        raise MalformedError("error-aftermath-empty")
    if fields["boxes"] and not fields["danger"]:
        raise MalformedError("error-aftermath-boxes")
    boxes = int(fields["boxes"] or costs.USUAL_BOXES)
    return Cost(Danger(fields["danger"]), boxes) if fields["danger"] else Cost()


def _benefit(seat: str, marker: Marker, fields: Mapping[str, str]) -> None:
    relief, sheets, who = _danger(fields), marker.step.sheets, Who(seat)
    if fields["uses"] and not fields["resource"]:
        raise MalformedError("error-aftermath-uses")
    if fields["resource"]:
        gained = Resource(fields["resource"], int(fields["uses"] or 1))
        sheets[seat] = edits.add_resource(sheets[seat], gained)
        uses = fact("resource-uses", uses=gained.uses)
        marker.tell(fact("benefit-resource", who=who, resource=Text(gained.name), uses=uses))
    if relief.danger:
        marker.clear(seat, relief.danger, relief.boxes)
    if fields["text"]:
        marker.tell(fact("benefit-other", who=who, text=Text(fields["text"])))


def _losses(seat: str, marker: Marker) -> dict[str, Cost]:
    return {key: cost for key, cost in costs.presets(seat, marker).items() if not cost.danger}


def _consequence_form(seat: str, marker: Marker) -> tuple[Field, ...]:
    losses = [Option(k, costs.describe(seat, c, marker)) for k, c in _losses(seat, marker).items()]
    # A form has five fields, which leaves two menus for what the sheet holds.
    pages = [page for n in (0, MENU_OPTIONS) if (page := tuple(losses[n : n + MENU_OPTIONS]))]
    return (
        Field("danger", fact("cost-field-danger"), required=False, options=_DANGERS),
        _BOXES,
        *(
            Field(f"loss-{n}", fact("consequence-field-loss"), required=False, options=page)
            for n, page in enumerate(pages)
        ),
        Field("text", fact("cost-field-text"), required=False),
    )


def _consequence(seat: str, marker: Marker, fields: Mapping[str, str]) -> None:
    harm = replace(_danger(fields), complication=Text(fields["text"]) if fields["text"] else None)
    losses = _losses(seat, marker)
    suffer(
        seat, marker, [harm, *(losses[v] for k, v in fields.items() if k.startswith("loss") and v)]
    )


def suffer(seat: str, marker: Marker, suffered: list[Cost]) -> None:
    told = many(costs.paid(seat, cost, marker) for cost in suffered if cost != Cost())
    marker.tell(fact("consequence-told", who=Who(seat), consequence=told))
    for cost in suffered:
        costs.pay(seat, cost, marker)
