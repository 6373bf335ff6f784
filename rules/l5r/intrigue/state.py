"""Everything that an intrigue remembers, and which of it is a guest's private choice."""

from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from rules.core.choices import Choice, Choices
from rules.core.facts import Fact, Key, Term, Words
from rules.core.game import ConflictState
from rules.l5r.check import Check
from rules.l5r.techniques import Technique
from rules.l5r.terms import ActionType, Ring, Skill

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
    """An achieved Discern whose qualities have yet to be picked."""
    reopened: bool = False
    """The GM has opened it again, so what settled it before does not count a second time."""
    settled_in: int = 0
    """The round in which the objective was last settled."""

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
    """The place is within earshot of the main room, and of every other such place."""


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
    round: int = 0
    """The round in which the action began."""

    @property
    def persuasive(self) -> bool:
        """Whether the action earns momentum as a Persuade does, and not by the GM's number."""
        return self.technique.momentum if self.technique else self.act is Act.PERSUADE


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


class Spent(Struct, omit_defaults=True):
    """What a guest who has left takes up again on returning."""

    unmasked: bool = False
    anxious: bool = False
    guest: Guest | None = None
    round: int = 0
    """The round in which they left."""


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
    departed: dict[Key, Spent] = field(default_factory=dict)
    """Those who have left, and for whom it is still the same scene if they return."""


def private_choices(intrigue: Intrigue) -> Choices:
    """Yield the private choices: NPCs' objectives, and turns whose action is not yet declared."""
    yield from [_prepared(intrigue, seat) for seat in intrigue.prepared]
    declared = {action.seat for action in (*intrigue.queue, intrigue.action) if action}
    for seat, guest in intrigue.guests.items():
        if guest.npc:
            yield from _schemes(intrigue, seat)
        begun = guest.acted or seat in declared or (guest.turn and guest.turn.taken)
        if intrigue.phase is Phase.ROUND and not begun:
            yield _turn(f"r{intrigue.round}/{seat}/turn", seat, guest)


def _turn(key: str, seat: str, guest: Guest) -> Choice[Turn]:
    def put(turn: Turn | None) -> None:
        guest.turn = turn

    return Choice(seat, key, guest.turn, put)


def _prepared(intrigue: Intrigue, seat: str) -> Choice[Objective]:
    def put(aim: Objective | None) -> None:
        intrigue.prepared.pop(seat, None)
        intrigue.prepared |= {seat: aim} if aim else {}

    return Choice(seat, f"{seat}/prepared", intrigue.prepared.get(seat), put)


def _schemes(intrigue: Intrigue, seat: str) -> Choices:
    """An NPC's objectives in the order that it held them, and a place for its next."""
    own = (objective for objective in intrigue.objectives if seat in objective.owners)
    held = sorted(own, key=lambda objective: (objective.open, objective.settled_in))
    for place, objective in enumerate(held):
        if objective.secret:
            yield _scheme(intrigue, seat, place, objective)
    if not any(objective.open for objective in held):
        yield _scheme(intrigue, seat, len(held), None)


def _aim(objective: Objective) -> Objective:
    """What the GM chose, without what play has made of it."""
    o = objective
    return Objective(
        o.number, o.goal, [], o.target, o.words, True, 0, Standing.OPEN, o.threshold, o.shown
    )


def _scheme(intrigue: Intrigue, seat: str, place: int, held: Objective | None) -> Choice[Objective]:
    def numbered(aim: Objective) -> Objective | None:
        return next((o for o in intrigue.objectives if o.number == aim.number), None)

    def fits(aim: Objective) -> bool:
        same = numbered(aim) or aim
        alike = (same.goal, same.target, same.words) == (aim.goal, aim.target, aim.words)
        return alike and (same is held or aim.target in (None, *intrigue.guests))

    def put(aim: Objective | None) -> None:
        if held and seat in held.owners and not (aim and aim.number == held.number):
            held.owners.remove(seat)
            intrigue.objectives = [o for o in intrigue.objectives if o.owners]
        if aim and (same := numbered(aim)):
            same.owners = list(dict.fromkeys((*same.owners, seat)))
            same.threshold, same.shown = aim.threshold, aim.shown
        elif aim:
            intrigue.objectives.append(replace(aim, owners=[seat], heard=[]))

    return Choice(seat, f"{seat}/objective/{place}", _aim(held) if held else None, put, fits)
