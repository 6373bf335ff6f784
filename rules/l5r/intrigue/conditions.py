"""What has come over a guest: tags that last the scene, being Compromised, and unmasking.

What a tag does is left to the table.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.decisions import MENU_OPTIONS, Button, Field, Menu, Option, Question, ask, people
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.core.text import fold, keyed
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import Court, forms
from rules.l5r.intrigue.state import Goal, Standing
from rules.l5r.sheet import Sheet, after_unmasking, show_conditions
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
    """The GM's menu of conditions to lift. Past fifty, the rest come up as these are lifted."""
    held = list(_by_key(court).items())[: 2 * MENU_OPTIONS]
    options = tuple(Option(key, many((Who(s), Text(tag)), "dots")) for key, (s, tag) in held)
    label = fact("intrigue-lift-condition")
    return Menu("lift", label, options, 1, len(options), tucked=True, stays=True)


def show(court: Court, seat: str) -> Item | None:
    held = court.guests[seat].conditions
    return fact("intrigue-conditions", held=many(map(Text, held))) if held else None


def show_strain(sheet: Sheet) -> Item:
    strife = fact("intrigue-strife", strife=sheet.strife, composure=sheet.composure)
    void = fact("intrigue-void", points=sheet.void_points)
    return many((strife, void, *show_conditions(sheet)), "dots")


def unmask_label(court: Court, seat: str) -> Fact:
    """The label for unmasking, with its price in glory unless that gives away an NPC's aim."""
    known = any(
        (o.goal, o.target, o.standing) == (Goal.DISCREDIT, seat, Standing.ACHIEVED)
        and (court.npc(seat) or not o.secret)
        for o in court.intrigue.objectives
    )
    glory = court.sheet(seat).glory // 10 if known else 0
    return fact("intrigue-unmask", who=Who(seat), glory=glory)


def unmask(court: Court, seat: str) -> None:
    court.step.sheets[seat] = after_unmasking(court.sheet(seat))


def tell_unmaskings(court: Court) -> None:
    """Tell of each unmasking, whether it was tapped here or written on the sheet."""
    for seat, guest in court.guests.items():
        sheet = court.sheet(seat)
        if sheet.unmasked and not guest.unmasked:
            # Only the Compromised can unmask, even if the scene never saw the strife.
            objectives.discredit(court, seat)
            court.tell(fact("l5r-unmasks", who=Who(seat)))
            if guest.discredited and (lost := sheet.glory // 10):
                court.step.sheets[seat] = replace(sheet, glory=sheet.glory - lost)
                court.tell(fact("intrigue-shamed", who=Who(seat), glory=lost))
        guest.unmasked = sheet.unmasked


def may_unmask(court: Court, seat: str) -> bool:
    """Whether a guest may unmask now, which is never in the middle of their own check."""
    return court.sheet(seat).may_unmask and not court.check_of(seat)


def unmask_questions(court: Court) -> Iterator[Question]:
    """Offer PCs the chance to unmask. An NPC's prompt would show that it is Compromised."""
    for seat in court.guests:
        if not court.npc(seat) and may_unmask(court, seat):
            yield _unmask_question(court, seat)


def _unmask_question(court: Court, seat: str) -> Question:
    shown = ask(
        fact("intrigue-unmask-ask", who=Who(seat)),
        Button("unmask", unmask_label(court, seat), "bad"),
    )
    key = f"unmask/{seat}"
    return Question(key, key, seat, shown, lambda _: unmask(court, seat), owed=False)
