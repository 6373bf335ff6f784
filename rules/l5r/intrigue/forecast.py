"""What an action would come to, shown before the tap: its TN, its odds and what it earns."""

from msgspec.structs import replace

from rules.core.facts import Item, Text, fact, lines, many
from rules.l5r import techniques
from rules.l5r.check import approach, show_odds, show_pool
from rules.l5r.intrigue import actions, objectives, persuasion
from rules.l5r.intrigue.checks import action_check
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Goal, Turn
from rules.l5r.techniques import Technique


def _tn(court: Court, seat: str, turn: Turn, used: Technique | None) -> int | None:
    """As far as the seat knows it."""
    guest = court.guests[seat]
    if guest.next_tn is not None or guest.next_concealed:
        return None if guest.next_concealed else guest.next_tn
    if not persuasion.known(court, seat, turn.targets, turn.skill, used):
        return None
    return persuasion.tn(court, seat, turn.ring, turn.skill, turn.targets, used)


def aim(court: Court, seat: str, turn: Turn) -> Item | None:
    """The objective, and a word if a Persuade would not help it."""
    objective = court.objective(seat)
    if objective and objective.open and objective.goal is Goal.DISCREDIT:
        hint = fact("intrigue-discredit-hint")
    elif turn.targets and not (turn.pursuing and objectives.fits(objective, turn.targets)):
        hint = fact("small", text=fact("intrigue-story-only"))
    else:
        hint = None
    held = objectives.line(court, objective, gm=court.npc(seat)) if objective else None
    return lines(held, hint) if held or hint else None


def persuade(court: Court, seat: str, turn: Turn) -> Item:
    if not turn.targets:
        return fact("intrigue-no-targets")
    guest, tn = court.guests[seat], _tn(court, seat, turn, None)
    check = action_check(court, seat, turn, turn.skill)
    ruled = guest.next_tn is not None or guest.next_concealed
    return lines(
        fact("intrigue-tn-ruled", tn=tn or 0)
        if ruled
        else persuasion.show_sum(court, seat, seat, turn.ring, turn.skill, turn.targets),
        fact("small", text=show_pool(check)),
        fact("small", text=show_odds(check, tn)),
    )


def brief(court: Court, seat: str, turn: Turn, used: Technique | None = None) -> Item:
    """One line for a technique, or else for a Persuade."""
    if used:
        if used.tn is None:
            return techniques.summary(used)
        targets = turn.targets if used.aimed else []
        ring, skill = used.ring or turn.ring, used.skill or turn.skill
        turn = replace(turn, ring=ring, skill=skill, targets=targets)
    check = action_check(court, seat, turn, turn.skill)
    on = actions.whom(turn.targets) if turn.targets else None
    tn = _tn(court, seat, turn, used)
    prospect = show_odds(check, tn) if tn else fact("l5r-tn", tn="?")
    return many((on, approach(check), prospect), "dots")


def technique(court: Court, seat: str, turn: Turn, used: Technique) -> Item:
    shown = brief(court, seat, turn, used)
    return fact("small", text=fact("l5r-entry", what=Text(used.name), text=shown))
