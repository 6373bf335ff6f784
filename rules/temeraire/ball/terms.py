"""The ball's own words."""

from msgspec import Struct

from rules.core.facts import Key, Term
from rules.temeraire.terms import Goal, Skill

MOST_ROUNDS = 20


class Aim(Term):
    """A dancer's goal or a watcher's action. Convince is both."""

    __family__ = "ball-aim"
    LEARN = "learn"
    EMBARRASS = "embarrass"
    CONVINCE = "convince"
    PRESENT = "present"
    COMPOSURE = "composure"
    SECRET = "secret"

    @property
    def goal(self) -> Goal:
        return Goal(self.value)

    @property
    def targeted(self) -> bool:
        return self not in (Aim.PRESENT, Aim.COMPOSURE)

    @property
    def skill(self) -> Skill:
        """The suggested skill. Any other that fits the story will do."""
        return _SUGGESTED[self]


GOALS = (Aim.LEARN, Aim.EMBARRASS, Aim.CONVINCE, Aim.PRESENT)
TARGETED_ACTIONS = (Aim.CONVINCE, Aim.SECRET)

_SUGGESTED = {
    Aim.LEARN: Skill.INTUITION,
    Aim.EMBARRASS: Skill.PERFORMANCE,
    Aim.CONVINCE: Skill.PERSUASION,
    Aim.PRESENT: Skill.PERFORMANCE,
    Aim.COMPOSURE: Skill.PROPRIETY,
    Aim.SECRET: Skill.INTUITION,
}


class Pick(Struct, frozen=True, omit_defaults=True):
    aim: Aim
    target: Key | None = None

    @classmethod
    def in_dance(cls, goal: Aim, partner: str) -> "Pick":
        return cls(goal, partner if goal.targeted else None)


class Dance(Term):
    __family__ = "dance"
    PLAIN = "plain"
    WALTZ = "waltz"
    QUADRILLE = "quadrille"
    MINUET = "minuet"
    POLONAISE = "polonaise"

    def favors(self, aim: Aim) -> bool:
        """Whether the dance favors an aim. The table judges a waltz's seductive Convince."""
        return aim in _FAVORED.get(self, ())

    def formidable(self, aim: Aim) -> bool:
        return self is Dance.QUADRILLE and aim in (Aim.LEARN, Aim.CONVINCE)

    @property
    def scandal(self) -> int:
        """What the dance adds to the Scandal boxes that a dancer marks."""
        return {Dance.WALTZ: 1, Dance.MINUET: -1}.get(self, 0)


_FAVORED = {
    Dance.WALTZ: (Aim.LEARN, Aim.EMBARRASS),
    Dance.QUADRILLE: (Aim.PRESENT,),
    Dance.MINUET: (Aim.LEARN, Aim.PRESENT),
    Dance.POLONAISE: (Aim.LEARN, Aim.CONVINCE),
}
