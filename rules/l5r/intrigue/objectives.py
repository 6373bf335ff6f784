"""Social objectives: their thresholds, their momentum, and when they are settled."""

from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import USUAL_THRESHOLD, Goal, Objective, Standing

MISSES = 2


def threshold(court: Court, objective: Objective) -> int | None:
    """None for an objective that momentum does not decide."""
    if objective.goal is Goal.DISCREDIT:
        return None
    if objective.threshold is not None:
        return objective.threshold
    if objective.target:
        target = court.sheet(objective.target)
        return max(1, target.focus if objective.goal is Goal.APPEAL else target.vigilance)
    if objective.goal is Goal.RUMOR and court.guests:
        present = map(court.sheet, court.guests)
        return max(1, max((sheet.status, sheet.vigilance) for sheet in present)[1])
    return USUAL_THRESHOLD


def threshold_shown(court: Court, objective: Objective) -> bool:
    """Unless the GM says otherwise, one that an NPC's numbers may have set is hidden."""
    if objective.shown is not None:
        return objective.shown
    if objective.goal is Goal.RUMOR:
        return not any(guest.npc for guest in court.guests.values())
    return not (objective.target and court.npc(objective.target))


def aim(objective: Objective) -> Item:
    words = objective.words
    target = Who(objective.target) if objective.target else Text("")
    if objective.goal is Goal.OWN:
        return Text(words)
    named = fact("intrigue-aim", goal=objective.goal.value, target=target)
    return fact("intrigue-aim-worded", aim=named, words=Text(words)) if words else named


def owners(objective: Objective) -> Item:
    return many(map(Who, objective.owners))


def progress(court: Court, objective: Objective, *, gm: bool = False) -> Fact | None:
    needed = threshold(court, objective)
    if needed is None:
        return None
    known = gm or threshold_shown(court, objective)
    return fact("intrigue-progress", momentum=objective.momentum, needed=needed if known else "?")


def line(court: Court, objective: Objective, *, gm: bool = False) -> Item:
    named = fact(
        "intrigue-objective",
        standing=objective.standing.value,
        who=owners(objective),
        aim=aim(objective),
    )
    going = progress(court, objective, gm=gm) if objective.open else objective.standing.fact
    hidden = objective.open and going and not threshold_shown(court, objective)
    veil = fact("intrigue-veiled", secret=objective.secret) if objective.secret or hidden else None
    return many((named, going, veil if gm else None), "dots")


def fits(objective: Objective | None, targets: list[str]) -> bool:
    """Whether a Persuade of these people can give it momentum."""
    if objective is None or not objective.open or objective.goal is Goal.DISCREDIT:
        return False
    if objective.goal is Goal.RUMOR:
        return any(seat not in (*objective.heard, *objective.owners) for seat in targets)
    return objective.target is None or objective.target in targets


def wanted(court: Court, objective: Objective, *, gm: bool) -> int | None:
    """The most momentum that is of any use, if that is known. An appeal may have to beat rivals."""
    needed = threshold(court, objective)
    if needed is None or objective.goal is Goal.APPEAL:
        return None
    return max(1, needed - objective.momentum) if gm or threshold_shown(court, objective) else None


def gain(court: Court, objective: Objective, momentum: int) -> None:
    objective.momentum, objective.reopened = objective.momentum + momentum, False
    going = progress(court, objective, gm=objective.secret)
    if going:
        told = fact("intrigue-momentum", gained=momentum, aim=aim(objective), progress=going)
        court.tell(told, secret=objective.secret)


def settle(court: Court, objective: Objective, standing: Standing, why: str = "") -> None:
    objective.standing, objective.settled_in = standing, court.intrigue.round
    objective.reopened, court.intrigue.playing_on = standing is Standing.OPEN, False
    achieved = standing is Standing.ACHIEVED
    told = fact(
        "intrigue-settled",
        standing=standing.value,
        who=owners(objective),
        aim=aim(objective),
        why=why or "none",
    )
    court.tell(told, secret=objective.secret)
    present = objective.target in court.guests
    objective.unclaimed = achieved and present and objective.goal is Goal.DISCERN
    if objective.goal is Goal.DISCREDIT and objective.target and present:
        court.guests[objective.target].discredited = any(
            (o.goal, o.target, o.standing) == (Goal.DISCREDIT, objective.target, Standing.ACHIEVED)
            for o in court.intrigue.objectives
        )


def _reached(court: Court, objective: Objective) -> bool:
    needed = threshold(court, objective)
    return needed is not None and objective.momentum >= needed and not objective.reopened


def discredit(court: Court, seat: str) -> None:
    """They have been Compromised."""
    for objective in court.intrigue.objectives:
        pursued = objective.open and any(owner in court.guests for owner in objective.owners)
        aimed = objective.goal is Goal.DISCREDIT and objective.target == seat
        if pursued and aimed and not objective.reopened:
            settle(court, objective, Standing.ACHIEVED, "compromised")


def judge_discredits(court: Court) -> None:
    """At any moment, but for strife that its roller's opportunity may yet remove."""
    for objective in court.intrigue.objectives:
        seat = objective.target
        if objective.goal is not Goal.DISCREDIT or seat is None or seat not in court.guests:
            continue
        if not court.sheet(seat).compromised:
            objective.reopened = False
        elif not ((check := court.check_of(seat)) and check.final):
            discredit(court, seat)


def judge(court: Court) -> None:
    """Settle whatever does not wait for the end of a round."""
    judge_discredits(court)
    for objective in court.intrigue.objectives:
        if not objective.open:
            continue
        if objective.target and objective.target not in court.guests:
            settle(court, objective, Standing.FAILED, "left")
        elif not any(seat in court.guests for seat in objective.owners):
            settle(court, objective, Standing.FAILED, "abandoned")
        elif objective.goal is not Goal.APPEAL and _reached(court, objective):
            settle(court, objective, Standing.ACHIEVED)
        elif objective.goal is Goal.RUMOR and objective.misses >= MISSES:
            settle(court, objective, Standing.FAILED, "misses")
        elif objective.goal is Goal.RUMOR and not fits(objective, list(court.guests)):
            settle(court, objective, Standing.FAILED, "spent")


def judge_appeals(court: Court) -> None:
    """At the end of a round. Rivals who are level in momentum and status play on."""

    def claim(objective: Objective) -> tuple[int, int]:
        return objective.momentum, max(court.sheet(seat).status for seat in objective.owners)

    appeals = [o for o in court.intrigue.objectives if o.open and o.goal is Goal.APPEAL]
    for target in dict.fromkeys(objective.target for objective in appeals):
        rivals = [objective for objective in appeals if objective.target == target]
        ready = sorted((o for o in rivals if _reached(court, o)), key=claim, reverse=True)
        if ready and (len(ready) == 1 or claim(ready[0]) > claim(ready[1])):
            settle(court, ready[0], Standing.ACHIEVED)
            for rival in rivals:
                if rival is not ready[0]:
                    settle(court, rival, Standing.FAILED, "rival")
