"""A check made in an intrigue: its TN, its pool, and the momentum that it earns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import compress

from rules.core.facts import Item, Text, Who, fact, many
from rules.l5r.check import Assistant, Check, approach, show_kept, show_pool, verdict
from rules.l5r.dice import TOP_TN, show
from rules.l5r.intrigue import conditions, findings, objectives
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Action, Goal, Habit, Quality, Turn
from rules.l5r.roller import Roller
from rules.l5r.sheet import signed
from rules.l5r.techniques import VIGILANCE, Technique, hostile
from rules.l5r.terms import Group, Ring, Skill

MASTER_OF_AIR = 4
"""From this school rank, the Air stance is worth 2."""
_MOST_SUMS = 3


def air_penalty(court: Court, seat: str) -> int:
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


def target_number(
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
        shifts = social * sheet.demeanor.get(ring, 0) + schemes * air_penalty(court, target)
        return (sheet.vigilance if vigilant else fixed) + shifts

    suited = used is None and suits(court, seat, skill, targets)
    return max(1, min(TOP_TN, max(map(against, targets), default=fixed) - suited))


def tn_known(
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
        sheet, stance = court.sheet(target), air_penalty(court, target)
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

    number = target_number(court, seat, ring, skill, targets, used)
    total: int | str = number if tn_known(court, viewer, targets, skill, used) else "?"
    if not targets:
        return fact("l5r-strong", text=fact("l5r-tn", tn=total))
    more = len(targets) - _MOST_SUMS
    terms = (
        *map(part, targets[:_MOST_SUMS]),
        fact("intrigue-more", count=more) if more > 0 else None,
        fact("intrigue-sum-status") if not used and suits(court, seat, skill, targets) else None,
    )
    return fact("intrigue-sum", tn=total, several=len(targets) > 1, terms=many(terms, "dots"))


@dataclass
class CourtRoller(Roller):
    court: Court
    then: Callable[[], None] | None = None
    """Called once the check's result is final."""

    @property
    def screened(self) -> bool:
        return self.court.npc(self.check.seat)

    @property
    def explains(self) -> bool:
        """Whether to explain the symbols, which a scene does once, at the initiative check."""
        return self._action is None

    def others(self) -> Sequence[str]:
        return self.court.hearers(self.check.seat)

    @property
    def _action(self) -> Action | None:
        """The action that the check is for, or None for an initiative check."""
        actions = self.court.intrigue.action, self.court.intrigue.spare
        return next((action for action in actions if action and action.check is self.check), None)

    def marks(self) -> Sequence[str]:
        aimed = self._action.targets if self._action else []
        return [s for s in aimed if s in self.court.guests] or [*self.others(), self.check.seat]

    def immune(self, other: str) -> bool:
        grounded = other != self.check.seat and self.court.guests[other].stance is Ring.EARTH
        return grounded and self._action is not None and hostile(self._action.types)

    def afflict(self, other: str, condition: str) -> None:
        conditions.give(self.court, other, condition)

    @property
    def conditions_in_use(self) -> bool:
        return self.court.intrigue.conditions_in_use

    @property
    def rival(self) -> str | None:
        held = self.court.objective(self.check.seat) if self._action else None
        if held and held.open and held.goal is Goal.DISCREDIT and held.target in self.others():
            return held.target
        return None

    def observe(self, other: str, ring: Ring) -> None:
        seen = (Quality.DEMEANOR, Quality.STRIFE) if ring is Ring.AIR else (Quality.OBJECTIVE,)
        findings.learn(self.court, self.topic, [self.check.seat], other, seen)

    def announce(self) -> None:
        check = self.check
        if check.automatic and self._action is None:
            # The GM rolls every NPC's initiative at once and chooses nothing, so a line will do.
            how, kept = approach(check), show(check.kept)
            self.tell(fact("intrigue-initiative-kept", who=self.who, how=how, dice=kept))
            return
        result, dice = verdict(check, self.tn), show_kept(check)
        self.tell(fact("intrigue-result", passed=check.passed, result=result, dice=dice))
        if self.then:
            if self.screened:
                self.court.tell(fact("intrigue-outcome", who=self.who, passed=check.passed))
            self.take_effect()
            self.then()


def action_check(court: Court, seat: str, turn: Turn, skill: Skill) -> Check:
    """Return an action's check with the pool as it stands, and no TN yet."""
    sheet = court.sheet(seat)
    helpers = court.guests[seat].assistants
    return Check(
        seat,
        sheet.rings[turn.ring],
        sheet.rank(skill),
        turn.ring,
        skill,
        void_point=turn.void_point and sheet.void_points > 0,
        assistants=[Assistant(helper, court.sheet(helper).rank(skill) > 0) for helper in helpers],
        stance=True,
        compromised=sheet.compromised,
        bonus_dice=turn.bonus_dice,
    )


def turn_of(court: Court, action: Action) -> Turn:
    turn = court.guests[action.seat].turn
    assert turn
    return turn


def roller(court: Court, action: Action, check: Check) -> CourtRoller:
    return CourtRoller(check, court.step, court.topic, court, lambda: _score(court, action, check))


def throw(court: Court, action: Action, check: Check) -> None:
    guest = court.guests[action.seat]
    guest.stance = turn_of(court, action).ring
    if guest.next_tn is not None or guest.next_concealed:
        check.tn, check.concealed = guest.next_tn or check.tn, guest.next_concealed
        check.secret_tn = check.concealed
        court.tell(fact("intrigue-tn-ruled", tn=check.known_tn or 0))
    guest.assistants, guest.next_tn, guest.next_concealed = [], None, False
    check.automatic, check.technique, action.check = action.automatic, action.technique, check
    rolling = roller(court, action, check)
    check.provoking = check.ring is Ring.FIRE and rolling.rival is not None
    if (objective := court.numbered(action.objective)) and action.persuasive:
        check.greedy, check.enough = True, objectives.wanted(court, objective, gm=guest.npc)
    rolling.tell(fact("small", text=show_pool(check)))
    rolling.throw()


def _score(court: Court, action: Action, check: Check) -> None:
    earn(court, action, passed=check.passed, bonus=check.bonus)


def earn(court: Court, action: Action, *, passed: bool = True, bonus: int = 0) -> None:
    if passed and action.effect:
        court.tell(fact("intrigue-effect", words=Text(action.effect)))
    objective = court.numbered(action.objective)
    if objective is None or not objective.open:
        return
    if passed:
        objectives.gain(court, objective, 1 + bonus // 2 if action.persuasive else action.momentum)
    if action.persuasive and objective.goal is Goal.RUMOR:
        objective.heard = list(dict.fromkeys((*objective.heard, *action.targets)))
        objective.misses = 0 if passed else objective.misses + 1


def finish(court: Court, action: Action) -> None:
    guest, turn = court.guests[action.seat], turn_of(court, action)
    court.intrigue.action, guest.stance = None, turn.ring
    turn.taken, turn.types, turn.checked = turn.taken + 1, action.types, action.check is not None
    guest.habit = Habit(turn.targets, turn.skill if turn.skill_picked else None)
    # Whatever the first action was, a Unique Action could be the second.
    if not (turn.ring is Ring.WATER and turn.taken == 1):
        guest.turn, guest.acted = None, True
