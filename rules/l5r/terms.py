"""The game's words."""

from rules.core.facts import Term


class Ring(Term):
    __family__ = "l5r-ring"
    AIR = "air"
    EARTH = "earth"
    FIRE = "fire"
    WATER = "water"
    VOID = "void"


class Group(Term):
    __family__ = "l5r-group"
    ARTISAN = "artisan"
    MARTIAL = "martial"
    SCHOLAR = "scholar"
    SOCIAL = "social"
    TRADE = "trade"

    @property
    def skills(self) -> tuple["Skill", ...]:
        return tuple(map(Skill, _SKILLS[self].split()))


_SKILLS = {
    Group.ARTISAN: "aesthetics composition design smithing",
    Group.MARTIAL: "fitness melee ranged unarmed meditation tactics",
    Group.SCHOLAR: "culture government medicine sentiment theology",
    Group.SOCIAL: "command courtesy games performance",
    Group.TRADE: "commerce labor seafaring skulduggery survival",
}


class Skill(Term):
    __family__ = "l5r-skill"
    AESTHETICS = "aesthetics"
    COMPOSITION = "composition"
    DESIGN = "design"
    SMITHING = "smithing"
    FITNESS = "fitness"
    MELEE = "melee"
    RANGED = "ranged"
    UNARMED = "unarmed"
    MEDITATION = "meditation"
    TACTICS = "tactics"
    CULTURE = "culture"
    GOVERNMENT = "government"
    MEDICINE = "medicine"
    SENTIMENT = "sentiment"
    THEOLOGY = "theology"
    COMMAND = "command"
    COURTESY = "courtesy"
    GAMES = "games"
    PERFORMANCE = "performance"
    COMMERCE = "commerce"
    LABOR = "labor"
    SEAFARING = "seafaring"
    SKULDUGGERY = "skulduggery"
    SURVIVAL = "survival"

    @property
    def group(self) -> Group:
        return next(group for group, names in _SKILLS.items() if self.value in names.split())


class Derived(Term):
    __family__ = "l5r-derived"
    ENDURANCE = "endurance"
    COMPOSURE = "composure"
    FOCUS = "focus"
    VIGILANCE = "vigilance"


class Stat(Term):
    """A number that is a field of the sheet."""

    __family__ = "l5r-stat"
    HONOR = "honor"
    GLORY = "glory"
    STATUS = "status"
    SCHOOL_RANK = "school-rank"
    STRIFE = "strife"
    FATIGUE = "fatigue"
    VOID_POINTS = "void-points"

    @property
    def field(self) -> str:
        return self.value.replace("-", "_")


class Trait(Term):
    """The kinds of advantage and disadvantage."""

    __family__ = "l5r-trait"
    DISTINCTION = "distinction"
    ADVERSITY = "adversity"
    PASSION = "passion"
    ANXIETY = "anxiety"

    @property
    def advantage(self) -> bool:
        return self in (Trait.DISTINCTION, Trait.PASSION)


class ActionType(Term):
    __family__ = "intrigue-type"
    ATTACK = "attack"
    MOVEMENT = "movement"
    SCHEME = "scheme"
    SUPPORT = "support"


class Demeanor(Term):
    __family__ = "l5r-demeanor"
    AMBITIOUS = "ambitious"
    ASSERTIVE = "assertive"
    DETACHED = "detached"
    GRUFF = "gruff"
    SHREWD = "shrewd"

    @property
    def modifiers(self) -> dict[Ring, int]:
        return dict(_DEMEANORS[self])


_DEMEANORS = {
    Demeanor.AMBITIOUS: {Ring.FIRE: 2, Ring.WATER: -2},
    Demeanor.ASSERTIVE: {Ring.EARTH: 2, Ring.AIR: -2},
    Demeanor.DETACHED: {Ring.EARTH: 1, Ring.FIRE: 1, Ring.VOID: -2},
    Demeanor.GRUFF: {Ring.WATER: 2, Ring.EARTH: -2},
    Demeanor.SHREWD: {Ring.AIR: 2, Ring.FIRE: -2},
}
