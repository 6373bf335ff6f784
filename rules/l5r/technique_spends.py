"""The opportunity spends that the owner of a technique has written for it."""

from collections.abc import Iterator

from rules.core.controls import MENU_OPTIONS, people
from rules.core.decisions import Answer, Button, Field, Menu
from rules.core.facts import Item, Text, Who, fact, many
from rules.l5r.roller import Roller
from rules.l5r.techniques import Spend, show_spend

PREFIX = "buy-"
_MOST_NAMED = 3


def _affordable(roller: Roller) -> dict[int, Spend]:
    """By their places in the check's own copy of the technique. Each is bought once."""
    check = roller.check
    return {
        place: spend
        for place, spend in enumerate(check.technique.spends if check.technique else ())
        if place not in check.bought and spend.cost <= check.opportunities - check.spent
    }


def _victims(roller: Roller, spend: Spend) -> list[str] | None:
    """Who could be given its condition. None if there is nobody for the bot to mark."""
    marks = roller.marks() if spend.condition else None
    return None if marks is None else [seat for seat in marks if not roller.immune(seat)]


def controls(roller: Roller) -> Iterator[Button | Menu]:
    for place, spend in _affordable(roller).items():
        victims, label = _victims(roller, spend), show_spend(spend)
        if victims is None or len(victims) == 1:
            yield Button(f"{PREFIX}{place}", label, "primary")
        elif len(victims) > MENU_OPTIONS:
            # A menu for each spend, in several parts, would overflow the message.
            whom = Field("whom", fact("l5r-field-gives-to"), options=tuple(people(victims)))
            yield Button(f"{PREFIX}{place}", label, "primary", (whom,))
        elif victims:
            yield Menu(f"{PREFIX}{place}", label, tuple(people(victims)))


def refusals(roller: Roller) -> Item | None:
    """Says why a condition is not on offer for someone."""
    gives = any(spend.condition for spend in _affordable(roller).values())
    immune = [seat for seat in roller.marks() or () if gives and roller.immune(seat)]
    return fact("l5r-immune", who=many(map(Who, immune[:_MOST_NAMED]))) if immune else None


def buy(roller: Roller, answer: Answer) -> None:
    check, place = roller.check, int(answer.control.removeprefix(PREFIX))
    spend = _affordable(roller)[place]
    check.spent += spend.cost
    check.bought.append(place)
    roller.tell(fact("l5r-spent-note", who=roller.who, count=spend.cost, words=Text(spend.words)))
    if victims := _victims(roller, spend):
        whom = answer.choice if answer.chosen else answer.fields.get("whom", victims[0])
        roller.afflict(whom, spend.condition)
