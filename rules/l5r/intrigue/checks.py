"""A check made in an intrigue: the same dice, among people whom the bot knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.core.facts import fact
from rules.l5r.check import Assistant, Check, show_kept, verdict
from rules.l5r.intrigue import conditions, learning
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Action, Goal, Quality, Turn
from rules.l5r.roller import Roller
from rules.l5r.techniques import hostile
from rules.l5r.terms import Ring, Skill


@dataclass
class CourtRoller(Roller):
    court: Court
    then: Callable[[], None] | None = None
    """What the result leads to."""

    @property
    def screened(self) -> bool:
        return self.court.npc(self.check.seat)

    @property
    def explains(self) -> bool:
        """A scene says it once, at the initiative check."""
        return self._action is None

    def others(self) -> Sequence[str]:
        return self.court.hearers(self.check.seat)

    @property
    def _action(self) -> Action | None:
        """None for an initiative check."""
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
        learning.learn(self.court, self.topic, [self.check.seat], other, seen)

    def announce(self) -> None:
        check = self.check
        result, dice = verdict(check, self.tn), show_kept(check)
        self.tell(fact("intrigue-result", passed=check.passed, result=result, dice=dice))
        if self.then:
            if self.screened:
                self.court.tell(fact("intrigue-outcome", who=self.who, passed=check.passed))
            self.take_effect()
            self.then()


def action_check(court: Court, seat: str, turn: Turn, skill: Skill) -> Check:
    """The pool as it stands, with no TN yet."""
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
