"""Persuade's TN, and as much of its sum as a viewer may see."""

from collections.abc import Sequence

from rules.core.facts import Item, Who, fact, many
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Quality
from rules.l5r.sheet import signed
from rules.l5r.terms import Ring, Skill

MASTER_OF_AIR = 4
"""From this school rank, the Air stance is worth 2."""
_MOST_SUMS = 3


def air(court: Court, seat: str) -> int:
    if court.guests[seat].stance is not Ring.AIR:
        return 0
    return 2 if court.sheet(seat).school_rank >= MASTER_OF_AIR else 1


def suits(court: Court, seat: str, skill: Skill, targets: Sequence[str]) -> bool:
    """Whether the skill suits every target's status."""
    own = court.sheet(seat).status_rank
    gaps = [court.sheet(target).status_rank - own for target in targets]
    if skill is Skill.COMMAND:
        return bool(gaps) and max(gaps) < 0
    if skill is Skill.COURTESY:
        return bool(gaps) and min(gaps) > 0
    return bool(gaps) and not any(gaps)


def _against(court: Court, target: str, ring: Ring) -> int:
    sheet = court.sheet(target)
    return sheet.vigilance + sheet.demeanor.get(ring, 0) + air(court, target)


def tn(court: Court, seat: str, ring: Ring, skill: Skill, targets: Sequence[str]) -> int:
    highest = max(_against(court, target, ring) for target in targets)
    return max(1, min(TOP_TN, highest - suits(court, seat, skill, targets)))


def known(court: Court, viewer: str | None, targets: Sequence[str]) -> bool:
    needed = (Quality.VIGILANCE, Quality.DEMEANOR)
    return all(court.knows(viewer, seat, quality) for seat in targets for quality in needed)


def show_sum(
    court: Court, viewer: str | None, seat: str, ring: Ring, skill: Skill, targets: Sequence[str]
) -> Item:
    def part(target: str) -> Item:
        sheet, stance = court.sheet(target), air(court, target)
        vigilance = sheet.vigilance if court.knows(viewer, target, Quality.VIGILANCE) else "?"
        shift = sheet.demeanor.get(ring, 0)
        demeanor = signed(shift) if shift else None
        if not court.knows(viewer, target, Quality.DEMEANOR):
            demeanor = "?"
        terms = (
            fact("intrigue-sum-vigilance", who=Who(target), n=vigilance),
            fact("intrigue-sum-demeanor", by=demeanor) if demeanor else None,
            fact("intrigue-sum-air", by=signed(stance)) if stance else None,
        )
        return many(terms)

    total = tn(court, seat, ring, skill, targets) if known(court, viewer, targets) else "?"
    more = len(targets) - _MOST_SUMS
    terms = (
        *map(part, targets[:_MOST_SUMS]),
        fact("intrigue-more", count=more) if more > 0 else None,
        fact("intrigue-sum-status") if suits(court, seat, skill, targets) else None,
    )
    return fact("intrigue-sum", tn=total, several=len(targets) > 1, terms=many(terms, "dots"))
