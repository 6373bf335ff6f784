"""Everything that a ball remembers."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from rules.core.facts import Fact, Key, Words
from rules.core.game import ConflictState
from rules.temeraire.arrival import Arrival
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.ball.plan import BLANK, Plan
from rules.temeraire.ball.terms import Aim, Dance, Pick
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Devotion, Sheet, Track
from rules.temeraire.terms import Danger, Skill

WATCHERS = "watchers"


class Phase(StrEnum):
    NEW = "new"
    SETUP = "setup"
    CHOOSING = "choosing"
    POLONAISE = "polonaise"
    SCENES = "scenes"
    INTERVAL = "interval"
    OVER = "over"


class Stage(StrEnum):
    PICKING = "picking"
    ROLLING = "rolling"
    INVOKING = "invoking"
    COSTS = "costs"
    EFFECTS = "effects"
    DONE = "done"


class Effect(Struct, omit_defaults=True):
    """A success that is still being played out."""

    left: int = 1
    """The questions still to ask, or the benefits still to choose."""
    asked: bool = False
    words: Words = ""
    """The question, the promise or the resource's name, if it was typed."""
    taken: list[Key] = []


class Harm(Struct, frozen=True):
    """What an Embarrass marked, kept so that the GM can change its danger."""

    danger: Danger
    boxes: int
    added: int
    """The boxes that the track really gained, counting a level as a full track."""
    before: Track
    favored: bool
    reacting: bool


class Part(Struct, omit_defaults=True):
    """One guest's part in a scene."""

    seat: Key
    willing: bool = False
    """Has agreed to the polonaise's Stress."""
    pick: Pick | None = None
    """None until the reveal. Before that, only the guest's plan holds it."""
    attempt: Attempt | None = None
    """None before the reveal, and again if the action lapses."""
    held: bool = False
    """The GM has stopped to change this NPC's pool."""
    deciding: bool = False
    """Is being asked to invoke or stand."""
    stood: bool = False
    hits: int | None = None
    """What is left after opposition, once the rolls are final."""
    effect: Effect | None = None
    landed: bool = False
    """The success has begun to take effect, so the roll can no longer be adjusted."""
    words: Words = ""
    """The question, the promise or the resource's name, given ahead of the success."""
    ahead: Key = ""
    """The answer to their cost or benefit that they gave in place of Stand."""
    harm: Harm | None = None
    resisted: bool = False
    """The target marked Stress rather than give the promise or the answer."""

    @property
    def aim(self) -> Aim:
        assert self.pick
        return self.pick.aim

    @property
    def target(self) -> str:
        assert self.pick and self.pick.target
        return self.pick.target


class Scene(Struct, omit_defaults=True):
    """A pair, keyed by its inviter's seat, or all the watchers."""

    key: Key
    parts: list[Part] = []
    stage: Stage = Stage.PICKING
    opposed: bool = False

    @property
    def dancing(self) -> bool:
        return self.key != WATCHERS

    @property
    def sealed(self) -> bool:
        return self.stage is Stage.PICKING

    @property
    def seats(self) -> list[str]:
        return [part.seat for part in self.parts]

    @property
    def acting(self) -> list[Part]:
        return [part for part in self.parts if part.attempt]

    def part(self, seat: str | None) -> Part | None:
        return next((part for part in self.parts if part.seat == seat), None)

    def others(self, seat: str) -> list[str]:
        return [part.seat for part in self.parts if part.seat != seat]

    def drop(self, seat: str) -> None:
        self.parts = [part for part in self.parts if part.seat != seat]


class Round(Struct, omit_defaults=True):
    number: int
    dance: Dance
    order: list[Key]
    watchers: Scene
    card: Key
    """The topic of the floor's card."""
    pairs: list[Scene] = []
    invitation: tuple[Key, Key] | None = None
    """The inviter and the invitee."""
    may_approach: dict[Key, list[Key]] = {}
    """Those made to watch, who may still stand near someone, with who was watching then."""
    approaching: dict[Key, Key] = {}
    beside: dict[Key, Key] = {}
    reacting: list[Key] = []
    """Those whose Stress level has risen."""
    reacted: list[Key] = []
    overdue: dict[Key, Key] = {}
    """Those who have yet to play last round's reaction, each with the topic of its prompt."""
    latest: Key = ""
    """The topic of the scene that ended last."""
    onward: int | None = None
    """If the GM has called the next round ahead of time, how many Embarrasses were revealed."""
    dangers: dict[Key, Danger] = {}
    """What the GM has ruled that a guest's Embarrass will mark, if it succeeds."""

    @property
    def scenes(self) -> list[Scene]:
        return [scene for scene in (*self.pairs, self.watchers) if scene.parts]

    @property
    def dancers(self) -> set[str]:
        return {part.seat for pair in self.pairs for part in pair.parts}

    @property
    def unplaced(self) -> list[str]:
        """Those who neither dance nor watch, in order."""
        placed = self.dancers.union(self.watchers.seats)
        return [seat for seat in self.order if seat not in placed]

    @property
    def finished(self) -> bool:
        return all(scene.stage is Stage.DONE for scene in self.scenes)

    def scene_of(self, seat: str) -> Scene | None:
        return next((scene for scene in self.scenes if scene.part(seat)), None)


class Guest(Struct, omit_defaults=True):
    npc: bool
    arrival: Arrival
    favor: Track | None = None
    """While Present's favorable circumstances last, the Scandal track as last seen."""
    shown: list[Danger] = []
    """The dangers that play has changed."""
    skills: dict[Aim, Skill] = {}
    """The skill that they last rolled for each aim."""

    def favored(self, sheet: Sheet) -> bool:
        """Whether Present's favor lasts. Any Scandal gained ends it, even if marked by hand."""
        seen, now = self.favor, sheet.dangers[Danger.SCANDAL]
        return seen is not None and (now.level, now.boxes) <= (seen.level, seen.boxes)


class Charge(Struct, frozen=True):
    """Something that the GM may put a price on. Play never waits for it."""

    seat: Key
    reason: Literal["absent", "late", "reaction"]
    topic: Key
    until: int
    """The last round in which it is on offer."""


class Promise(Struct, frozen=True):
    giver: Key
    to: Key
    devotion: Devotion
    private: int = 0
    """Its number on its giver's sheet, if it was made in private."""

    @property
    def on_sheet(self) -> Devotion:
        if self.private:
            return Devotion(self.devotion.kind, "", private=self.private)
        return self.devotion


class Exchange(Struct, frozen=True):
    """A question that was answered."""

    asker: Key
    target: Key
    words: Words
    answer: Key


class Ball(ConflictState, kw_only=True):
    rounds: int | None = None
    house: HouseRules = field(default_factory=HouseRules)
    phase: Phase = Phase.NEW
    guests: dict[Key, Guest] = field(default_factory=dict)
    absent: list[Key] = field(default_factory=list)
    next_dance: Dance = Dance.PLAIN
    round: Round | None = None
    plans: dict[Key, Plan] = field(default_factory=dict)
    """What each seat has chosen ahead. A prepared NPC has one before it is a guest."""
    charges: list[Charge] = field(default_factory=list)
    promises: list[Promise] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    gifts: list[tuple[Key, Words]] = field(default_factory=list)
    """The seat and name of each temporary resource gained here."""
    keepsake: Words = ""
    """The name of a resource that nobody names, in the table's language."""
    dances: list[Dance] = field(default_factory=list)
    """The prepared dance of each round."""
    usual_cost: Cost | None = None
    editing: Key | None = None
    """The NPC whose agenda the GM's panel shows."""
    explained: list[Key] = field(default_factory=list)
    """The rules of which the table has been reminded."""
    farewells: dict[Key, list[Fact]] = field(default_factory=dict)
    """What the evening had changed for each guest who left, for the recap."""

    def plan(self, seat: str) -> Plan:
        return self.plans.get(seat, BLANK)

    def set_plan(self, seat: str, plan: Plan) -> None:
        self.plans[seat] = plan
        # A blank plan that stayed would make a private choice look like a step of the story.
        if plan == BLANK:
            del self.plans[seat]

    def revise(self, seat: str, **changes: object) -> None:
        """Overwrite fields of a seat's plan. The lines that they belong to count at once."""
        self.set_plan(seat, self.plan(seat).written(**changes))

    @property
    def coming(self) -> int:
        """The round that plans are for: between two dances, the next."""
        return self.number + (self.phase in (Phase.NEW, Phase.SETUP, Phase.INTERVAL))

    @property
    def last_round(self) -> bool:
        return self.rounds is not None and self.number >= self.rounds

    @property
    def number(self) -> int:
        """The round, or 0 before the first."""
        return self.round.number if self.round else 0
