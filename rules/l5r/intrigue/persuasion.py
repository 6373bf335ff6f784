"""The TN of a Persuade or a technique, and as much of its sum as a viewer may see."""

from collections.abc import Sequence
from itertools import compress

from rules.core.facts import Item, Who, fact, many
from rules.l5r.dice import TOP_TN
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Quality
from rules.l5r.sheet import signed
from rules.l5r.techniques import VIGILANCE, Technique, hostile
from rules.l5r.terms import Group, Ring, Skill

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


def _terms(skill: Skill | None, used: Technique | None) -> tuple[bool, bool, bool]:
    """Whether a target's vigilance, demeanor and Air stance count. For a Persuade, all do."""
    if used is None:
        return True, True, True
    return used.tn == VIGILANCE, skill in Group.SOCIAL.skills, hostile(used.types)


def tn(
    court: Court,
    seat: str,
    ring: Ring,
    skill: Skill,
    targets: Sequence[str],
    used: Technique | None = None,
) -> int:
    vigilant, social, schemes = _terms(skill, used)
    fixed = (used and used.number) or 0

    def against(target: str) -> int:
        sheet = court.sheet(target)
        shifts = social * sheet.demeanor.get(ring, 0) + schemes * air(court, target)
        return (sheet.vigilance if vigilant else fixed) + shifts

    suited = used is None and suits(court, seat, skill, targets)
    return max(1, min(TOP_TN, max(map(against, targets), default=fixed) - suited))


def known(
    court: Court,
    viewer: str | None,
    targets: Sequence[str],
    skill: Skill | None = None,
    used: Technique | None = None,
) -> bool:
    needed = list(compress((Quality.VIGILANCE, Quality.DEMEANOR), _terms(skill, used)))
    return all(court.knows(viewer, seat, quality) for seat in targets for quality in needed)


def show_sum(
    court: Court,
    viewer: str | None,
    seat: str,
    ring: Ring,
    skill: Skill,
    targets: Sequence[str],
    used: Technique | None = None,
) -> Item:
    vigilant, social, schemes = _terms(skill, used)

    def part(target: str) -> Item:
        sheet, stance = court.sheet(target), air(court, target)
        vigilance = sheet.vigilance if court.knows(viewer, target, Quality.VIGILANCE) else "?"
        shift = sheet.demeanor.get(ring, 0)
        demeanor = signed(shift) if shift else None
        if not court.knows(viewer, target, Quality.DEMEANOR):
            demeanor = "?"
        terms = (
            fact("intrigue-sum-vigilance", who=Who(target), n=vigilance)
            if vigilant
            else fact("intrigue-sum-fixed", who=Who(target), n=(used and used.number) or 0),
            fact("intrigue-sum-demeanor", by=demeanor) if social and demeanor else None,
            fact("intrigue-sum-air", by=signed(stance)) if schemes and stance else None,
        )
        return many(terms)

    number = tn(court, seat, ring, skill, targets, used)
    total: int | str = number if known(court, viewer, targets, skill, used) else "?"
    if not targets:
        return fact("l5r-strong", text=fact("l5r-tn", tn=total))
    more = len(targets) - _MOST_SUMS
    terms = (
        *map(part, targets[:_MOST_SUMS]),
        fact("intrigue-more", count=more) if more > 0 else None,
        fact("intrigue-sum-status") if not used and suits(court, seat, skill, targets) else None,
    )
    return fact("intrigue-sum", tn=total, several=len(targets) > 1, terms=many(terms, "dots"))
