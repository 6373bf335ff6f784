"""Conditions: short tags on a guest, until the scene ends. What one does is the table's affair."""

from collections.abc import Iterator, Sequence

from rules.core.decisions import Button, Field, Menu, Option
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, many
from rules.core.text import fold, keyed
from rules.l5r.intrigue.court import MENU_OPTIONS, Court, forms, people
from rules.l5r.techniques import CONDITION

MOST_CONDITIONS = 8


def give(court: Court, seat: str, condition: str) -> None:
    held = court.guests[seat].conditions
    if fold(condition) not in map(fold, held):
        if len(held) >= MOST_CONDITIONS:
            raise IllegalError("error-intrigue-conditions", who=Who(seat), most=MOST_CONDITIONS)
        held.append(condition)
    court.intrigue.conditions_in_use = True
    court.tell(fact("intrigue-condition-given", who=Who(seat), condition=Text(condition)))


def _by_key(court: Court) -> dict[str, tuple[str, str]]:
    held = ((seat, tag) for seat, guest in court.guests.items() for tag in guest.conditions)
    return keyed(held, " ".join)


def lift(court: Court, keys: Sequence[str]) -> None:
    held = _by_key(court)
    for seat, condition in (held[key] for key in keys):
        court.guests[seat].conditions.remove(condition)
        court.tell(fact("intrigue-condition-lifted", who=Who(seat), condition=Text(condition)))


def give_forms(court: Court) -> Iterator[Button]:
    tag = Field("condition", fact("l5r-field-condition"), limit=CONDITION)
    label, who = fact("intrigue-give-condition"), fact("intrigue-field-who")
    return forms("condition", label, who, people(court.guests), tag)


def lift_menu(court: Court) -> Menu:
    """Past two menus' worth, the rest come up as these are lifted."""
    held = list(_by_key(court).items())[: 2 * MENU_OPTIONS]
    options = tuple(Option(key, many((Who(s), Text(tag)), "dots")) for key, (s, tag) in held)
    label = fact("intrigue-lift-condition")
    return Menu("lift", label, options, 1, len(options), tucked=True, stays=True)


def show(court: Court, seat: str) -> Item | None:
    held = court.guests[seat].conditions
    return fact("intrigue-conditions", held=many(map(Text, held))) if held else None
