"""The battle's words, and everything that a battle remembers."""

from enum import StrEnum

from msgspec import Struct, field

from rules.core.facts import Key, Term
from rules.core.game import ClockedState
from rules.temeraire.arrival import Arrival
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.house import HouseRules
from rules.temeraire.pool import PoolOptions
from rules.temeraire.terms import Danger, Skill

MOST_RESISTANCE = 20


class Phase(StrEnum):
    NEW = "new"
    SETUP = "setup"
    FIGHT = "fight"
    OVER = "over"


class Deed(StrEnum):
    ATTACK = "attack"
    WORK = "work"
    SUPPORT = "support"
    CROSS = "cross"
    OTHER = "other"
    RETREAT = "retreat"
    PASS = "pass"

    @property
    def rolled(self) -> bool:
        return self not in (Deed.RETREAT, Deed.PASS)


class Build(Term):
    """A person, or a dragon of some weight."""

    __family__ = "battle-build"
    PERSON = "person"
    LIGHT = "light"
    MIDDLE = "middle"
    HEAVY = "heavy"

    @property
    def resistance(self) -> int:
        return 2 * (list(Build).index(self) + 1)


class Fate(StrEnum):
    """How someone came to be out."""

    DEFEATED = "defeated"
    YIELDED = "yielded"
    RETREATED = "retreated"
    RULED = "ruled"


class Role(Struct, frozen=True, omit_defaults=True):
    """Where someone stands, and what the GM has set for an NPC. A preparation holds these."""

    ally: bool = False
    build: Build | None = None
    """None leaves it to the sheet."""
    aboard: Key | None = None
    """A dragon's seat, or "" for none. None means the dragon whose crew they are in."""
    captain: Key = ""
    """The dragon who yields when they are defeated."""
    resistance: int = 0
    """The size of the track, or 0 for the build's."""
    hidden: bool = False
    opposes: bool = False
    """Whether the NPC rolls against a PC's attack."""
    danger: Danger = Danger.WOUNDS
    boxes: int = 2
    """What a PC marks for each hit by which this NPC's attack wins."""


PLAIN = Role()


class Order(Struct, frozen=True, omit_defaults=True):
    """What someone means to do, and to whom or to which clock."""

    deed: Deed
    target: Key = ""

    @property
    def key(self) -> str:
        return f"{self.deed}-{self.target}" if self.target else self.deed.value


class Draft(Struct, frozen=True, omit_defaults=True):
    """What a panel is filled in with. A draft lasts from round to round."""

    order: Order | None = None
    options: PoolOptions = PoolOptions()
    skills: dict[Deed, Skill] = {}
    """The skill that a PC last picked for each deed."""


class Fighter(Struct, omit_defaults=True):
    npc: bool
    arrival: Arrival
    present: bool = True
    """Someone who leaves is remembered, so that coming back mends nothing."""
    acted: bool = False
    marked: int = 0
    """Resistance marked. The count may pass the track's size, so that a ruling is exact."""
    fate: Fate | None = None
    guard: Skill | None = None
    """The skill that they last defended with."""
    setups: dict[int, int] = {}
    """The hits that wait for their next roll, by the number of the move that gave them."""
    leaving: bool = False
    """A dragon is waiting for the GM to agree to her retreat."""
    stranded: bool = False
    """A dragon is out, and the GM has yet to say what becomes of her crew."""


class Effort(Struct, omit_defaults=True):
    """One side's roll in a move."""

    attempt: Attempt
    bonus: int = 0
    """The hits that allies set up."""

    @property
    def hits(self) -> int:
        return (self.attempt.roll.hits if self.attempt.roll else 0) + self.bonus


class Landed(Struct, frozen=True, omit_defaults=True):
    """What a move has done, kept so that an invocation or a ruling can put it right."""

    order: Order
    amount: int
    """Hits, or the boxes of a blow."""
    danger: Danger | None = None
    """What a blow at a PC marked."""


class Move(Struct, omit_defaults=True):
    """An action with dice. A move stays open to invocations and rulings until its round ends."""

    number: int
    order: Order
    effort: Effort
    against: Effort | None = None
    """The opposing roll, whose dice have yet to fall while a player picks their defence."""
    origin: Key = ""
    """The dragon that the actor was aboard."""
    ruled_hits: int | None = None
    ruled_blow: Cost | None = None
    landed: Landed | None = None
    gained: int = 0
    """The boxes that a blow really added to a track, counting a level as a full track."""

    @property
    def seat(self) -> str:
        return self.effort.attempt.seat


class Battle(ClockedState, kw_only=True):
    house: HouseRules = field(default_factory=HouseRules)
    usual_cost: Cost | None = None
    roles: dict[Key, Role] = field(default_factory=dict)
    """A prepared NPC has a role before it is a fighter."""
    ignored: list[Key] = field(default_factory=list)
    """The table's clocks that are no objectives."""
    phase: Phase = Phase.NEW
    round: int = 0
    fighters: dict[Key, Fighter] = field(default_factory=dict)
    absent: list[Key] = field(default_factory=list)
    drafts: dict[Key, Draft] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    """This round's."""
    made: int = 0
    """How many moves the battle has seen."""
    cards: int = 0
    teller: Key = ""
    """Whose action the latest card tells."""

    def role(self, seat: str) -> Role:
        return self.roles.get(seat, PLAIN)

    def draft(self, seat: str) -> Draft:
        return self.drafts.get(seat, Draft())
