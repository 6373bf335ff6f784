"""Being Compromised, and unmasking."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import Button, Question, ask
from rules.core.facts import Fact, Item, Who, fact, many
from rules.l5r.intrigue import objectives
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Goal, Standing
from rules.l5r.sheet import Sheet, after_unmasking, show_conditions


def condition(sheet: Sheet) -> Item:
    strife = fact("intrigue-strife", strife=sheet.strife, composure=sheet.composure)
    void = fact("intrigue-void", points=sheet.void_points)
    return many((strife, void, *show_conditions(sheet)), "dots")


def label(court: Court, seat: str) -> Fact:
    """With its price in glory, unless that would give away an NPC's objective."""
    known = any(
        (o.goal, o.target, o.standing) == (Goal.DISCREDIT, seat, Standing.ACHIEVED)
        and (court.npc(seat) or not o.secret)
        for o in court.intrigue.objectives
    )
    glory = court.sheet(seat).glory // 10 if known else 0
    return fact("intrigue-unmask", who=Who(seat), glory=glory)


def unmask(court: Court, seat: str) -> None:
    court.step.sheets[seat] = after_unmasking(court.sheet(seat))


def notice(court: Court) -> None:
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
    """Not in the middle of their own check."""
    return court.sheet(seat).may_unmask and not court.check_of(seat)


def questions(court: Court) -> Iterator[Question]:
    """A PC's only: a prompt for an NPC would tell the table that it is Compromised."""
    for seat in court.guests:
        if not court.npc(seat) and may_unmask(court, seat):
            yield _question(court, seat)


def _question(court: Court, seat: str) -> Question:
    shown = ask(
        fact("intrigue-unmask-ask", who=Who(seat)), Button("unmask", label(court, seat), "bad")
    )
    key = f"unmask/{seat}"
    return Question(key, key, seat, shown, lambda _: unmask(court, seat), owed=False)
