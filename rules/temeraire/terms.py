"""The game's own words."""

from rules.core.facts import Term


class Attribute(Term):
    __family__ = "attribute"
    BODY = "body"
    CUNNING = "cunning"
    MANNERS = "manners"
    STEEL = "steel"

    @property
    def skills(self) -> "tuple[Skill, ...]":
        return tuple(skill for skill in Skill if skill.attribute is self)


class Skill(Term):
    """Listed three to an attribute, in the attributes' order."""

    __family__ = "skill"
    AGILITY = "agility"
    FORCE = "force"
    LETHALITY = "lethality"
    ATTENTION = "attention"
    GUILE = "guile"
    INTUITION = "intuition"
    PERFORMANCE = "performance"
    PERSUASION = "persuasion"
    PROPRIETY = "propriety"
    COERCION = "coercion"
    DIRECTION = "direction"
    ENDURANCE = "endurance"

    @property
    def attribute(self) -> Attribute:
        return _ATTRIBUTE_OF[self]


_ATTRIBUTE_OF = {skill: list(Attribute)[place // 3] for place, skill in enumerate(Skill)}


class Rank(Term):
    __family__ = "rank"
    UNTRAINED = "untrained"
    TRAINED = "trained"
    ADEPT = "adept"
    MASTER = "master"

    @property
    def grade(self) -> int:
        return _RANKS.index(self)

    @property
    def lent(self) -> "Rank":
        """The rank at which a helper lends this skill."""
        return _RANKS[max(0, self.grade - 1)]


_RANKS = tuple(Rank)


class Danger(Term):
    __family__ = "danger"
    DISHONOR = "dishonor"
    SCANDAL = "scandal"
    STRESS = "stress"
    WOUNDS = "wounds"


class Kind(Term):
    __family__ = "kind"
    HUMAN = "human"
    DRAGON = "dragon"


class DevotionKind(Term):
    __family__ = "devotion"
    DUTY = "duty"
    DESIRE = "desire"


class Result(Term):
    __family__ = "result"
    DEFEAT = "defeat"
    UNSTABLE = "unstable"
    SUCCESS = "success"
    TRIUMPH = "triumph"

    @classmethod
    def of(cls, hits: int) -> "Result":
        return (cls.DEFEAT, cls.UNSTABLE, cls.SUCCESS, cls.TRIUMPH)[max(0, min(hits, 3))]


class Goal(Term):
    """What a dancer wants of their partner at a ball."""

    __family__ = "goal"
    LEARN = "learn"
    EMBARRASS = "embarrass"
    CONVINCE = "convince"
    PRESENT = "present"
