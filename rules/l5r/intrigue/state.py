"""Everything that an intrigue remembers."""

from enum import StrEnum

from msgspec import Struct, field

from rules.core.facts import Fact, Term
from rules.core.game import ConflictState
from rules.core.marks import Key, Words
from rules.l5r.check import Check
from rules.l5r.techniques import Technique
from rules.l5r.terms import ActionType as ActionType
from rules.l5r.terms import Ring, Skill

USUAL_THRESHOLD = 4


class Phase(StrEnum):
    NEW = "new"
    SETUP = "setup"
    INITIATIVE = "initiative"
    ROUND = "round"
    LULL = "lull"
    """Everybody passed, so the GM says whether there is another round."""
    OVER = "over"


class Goal(Term):
    __family__ = "intrigue-goal"
    APPEAL = "appeal"
    DISCERN = "discern"
    DISCREDIT = "discredit"
    RUMOR = "rumor"
    OWN = "own"


class Standing(Term):
    __family__ = "intrigue-standing"
    OPEN = "open"
    ACHIEVED = "achieved"
    FAILED = "failed"


class Quality(Term):
    """What can be learned of someone."""

    __family__ = "intrigue-quality"
    OBJECTIVE = "objective"
    NINJO = "ninjo"
    GIRI = "giri"
    COMPOSURE = "composure"
    ENDURANCE = "endurance"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"
    DEMEANOR = "demeanor"
    STRIFE = "strife"
    VIGILANCE = "vigilance"


class Act(StrEnum):
    ASSIST = "assist"
    BREATH = "breath"
    PERSUADE = "persuade"
    UNIQUE = "unique"
    TECHNIQUE = "technique"


TYPES = {
    Act.ASSIST: [ActionType.ATTACK, ActionType.SCHEME, ActionType.SUPPORT],
    Act.BREATH: [ActionType.SUPPORT],
    Act.PERSUADE: [ActionType.SCHEME],
    Act.UNIQUE: [],
    Act.TECHNIQUE: [],
}


class Objective(Struct, omit_defaults=True):
    number: int
    goal: Goal
    owners: list[Key]
    target: Key | None = None
    words: Words = ""
    secret: bool = False
    momentum: int = 0
    standing: Standing = Standing.OPEN
    threshold: int | None = None
    """The GM's number, in place of the rules'."""
    shown: bool | None = None
    """Whether the GM has shown or hidden the threshold."""
    heard: list[Key] = []
    """Those on whom a rumor has been tried."""
    misses: int = 0
    unclaimed: bool = False
    """A Discern has yet to be told what it earned."""
    reopened: bool = False
    """The GM has opened it again, so what settled it before does not count a second time."""
    settled_in: int = 0
    """The round."""

    @property
    def open(self) -> bool:
        return self.standing is Standing.OPEN


class Turn(Struct, omit_defaults=True):
    """A turn from its first tap: private choices, until an action is declared."""

    ring: Ring
    skill: Skill
    targets: list[Key] = []
    void_point: bool = False
    pursuing: bool = True
    taken: int = 0
    types: list[ActionType] = []
    checked: bool = False
    skill_picked: bool = False
    """The player chose the skill, so it no longer follows the targets."""
    bonus_dice: tuple[int, int] = (0, 0)
    by_hand: bool = False
    """The GM picks the dice for an NPC's technique."""


class Habit(Struct, omit_defaults=True):
    """What a guest chose on their last turn, which the next one starts from."""

    targets: list[Key] = []
    skill: Skill | None = None


class Place(Struct, omit_defaults=True):
    name: Words
    overheard: bool = False
    """It is within earshot of the main room, and of every other such place."""


class Action(Struct, omit_defaults=True):
    seat: Key
    act: Act
    targets: list[Key] = []
    skill: Skill | None = None
    words: Words = ""
    automatic: bool = False
    types: list[ActionType] = []
    check: Check | None = None
    objective: int | None = None
    momentum: int = 0
    """What the GM has promised a Unique Action."""
    effect: Words = ""
    technique: Technique | None = None

    @property
    def persuasive(self) -> bool:
        """It earns momentum as a Persuade does, and not by the GM's number."""
        if used := self.technique:
            return used.momentum and (used.tn is not None or not used.rolled)
        return self.act is Act.PERSUADE


class Guest(Struct, omit_defaults=True):
    npc: bool
    arrival: tuple[int, int, int, int]
    """Strife, fatigue, Void points and glory, for the recap to compare."""
    surprised: bool = False
    stance: Ring | None = None
    opening: Check | None = None
    """The initiative check, while it lasts."""
    initiative: int | None = None
    lot: int = 0
    turn: Turn | None = None
    acted: bool = False
    assistants: list[Key] = []
    next_tn: int | None = None
    next_concealed: bool = False
    unmasked: bool = False
    discredited: bool = False
    exposed: list[Quality] = []
    """What the GM has shown everyone."""
    notes: dict[Key, Fact] = {}
    """What they have learned, by `seat/quality`."""
    habit: Habit | None = None
    place: Words = ""
    moving: Words | None = None
    """The place that they have asked to go to."""
    conditions: list[Words] = []


class Intrigue(ConflictState, kw_only=True):
    phase: Phase = Phase.NEW
    guests: dict[Key, Guest] = field(default_factory=dict)
    objectives: list[Objective] = field(default_factory=list)
    round: int = 0
    beat: int = 0
    """The turns begun in this round. Each has a message of its own."""
    action: Action | None = None
    queue: list[Action] = field(default_factory=list)
    """Actions declared while another was under way. Initiative orders them."""
    playing_on: bool = False
    """The GM has chosen to go on, though no objective is open."""
    speaker: Key | None = None
    """Whose turn the latest message tells."""
    places: list[Place] = field(default_factory=list)
    conditions_in_use: bool = False
    prepared: dict[Key, Objective] = field(default_factory=dict)
    """The objective that each NPC takes as soon as they and their target have arrived."""
    spare: Action | None = None
    """The last action, whose opportunity can still be spent until the next one begins."""
