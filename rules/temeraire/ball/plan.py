"""The one record of what a seat has chosen ahead: its dance card, its pick and its agenda.

A choice made by hand overwrites its line, so nothing older is left that could be played.
"""

from collections.abc import Collection, Iterator
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from rules.core.facts import Key, Words
from rules.temeraire.ball.terms import Aim, Pick
from rules.temeraire.terms import Skill

MOST_AIMS = 5
FROM_THE_SIDE = {Aim.LEARN: Aim.SECRET, Aim.CONVINCE: Aim.CONVINCE}
"""The watcher's action that serves a dancer's goal."""


class Pursuit(Struct, frozen=True, omit_defaults=True):
    """One aim of an agenda."""

    goal: Aim
    person: Key | None = None
    """None means anyone."""
    words: Words = ""
    """The question or the promise."""
    round: int | None = None
    """The only round in which it is pursued."""

    def served_by(self, aim: Aim, other: str | None) -> bool:
        return aim in (self.goal, FROM_THE_SIDE.get(self.goal)) and self.person in (None, other)


class Agenda(Struct, frozen=True, omit_defaults=True):
    """What an NPC wants of the evening. Only GMs see it."""

    aims: tuple[Pursuit, ...] = ()
    refuses: tuple[Key, ...] = ()
    watches: bool = False
    """When no aim fits they watch and keep composure, instead of the GM being asked."""
    otherwise: Aim | None = None
    """Their goal in a dance that serves no aim."""

    @property
    def directs(self) -> bool:
        """Whether the agenda says enough for the NPC to take their turn and accept a dance."""
        return bool(self.aims) or self.watches

    def during(self, number: int, guests: Collection[str]) -> "Agenda":
        """Return the agenda with only the aims that can be pursued in that round."""
        timely = (aim for aim in self.aims if aim.round in (None, number))
        return replace(self, aims=tuple(aim for aim in timely if aim.person in (None, *guests)))

    def fitting(self, people: Collection[str]) -> Iterator[tuple[Pursuit, str]]:
        """Yield each aim that one of these people would serve, with that person, best first."""
        welcome = [seat for seat in people if seat not in self.refuses]
        for aim in self.aims:
            if aim.person is None and welcome:
                yield aim, welcome[0]
            elif aim.person is not None and aim.person in people:
                yield aim, aim.person

    def served(self, aim: Aim, other: str | None) -> Pursuit | None:
        return next((pursuit for pursuit in self.aims if pursuit.served_by(aim, other)), None)

    def without(self, pursuit: Pursuit | None) -> "Agenda":
        place = self.aims.index(pursuit) if pursuit in self.aims else len(self.aims)
        return replace(self, aims=self.aims[:place] + self.aims[place + 1 :])


LINES = {
    "turn": ("watch", "invite", "near"),
    "else": ("settles", "second"),
    "reply": ("accept", "implied", "but", "consulted"),
    "goal": ("goal", "partner"),
    "action": ("action",),
    "polonaise": ("polonaise",),
    "roll": ("roll", "skill", "guarantee"),
    "say": ("argument", "words", "hearer"),
    "handed": ("handed",),
    "line": ("line",),
    "agenda": ("agenda",),
    "standing": ("standing",),
}
"""The fields of each line of a plan. A line is set, carried over and kept by an undo as a whole."""
_VALUES = {line: attrgetter(*fields) for line, fields in LINES.items()}
LASTING = ("agenda", "standing")
"""The lines that hold for the whole ball. The rest are for one round."""


class Plan(Struct, frozen=True, omit_defaults=True):
    """What a seat has decided ahead of being asked. All of it is secret."""

    watch: bool = False
    invite: Key | None = None
    near: bool = False
    """As they choose to watch, they stand near their action's target if that one is watching."""
    settles: bool = False
    """If their person is not free, they watch and keep composure instead of being asked."""
    second: Key | None = None
    """Whom to invite before that."""
    accept: bool | None = None
    implied: bool = False
    """They accept only because their card is in and says nothing about invitations."""
    but: tuple[Key, ...] = ()
    """Those who are declined even though others are accepted."""
    consulted: bool = False
    """They have said that they want to be asked about each invitation."""
    goal: Aim | None = None
    partner: Key | None = None
    """The only one for whom the goal holds, if it was chosen with a partner in mind."""
    action: Pick | None = None
    polonaise: bool | None = None
    roll: bool = False
    skill: Skill | None = None
    guarantee: bool = False
    argument: Words = ""
    words: Words = ""
    """The question or the promise."""
    hearer: Key | None = None
    """The only one to whom the argument and the words are said."""
    handed: bool = False
    """For this round, a player has handed the card in, or the GM has confirmed an NPC's line."""
    line: Agenda | None = None
    """The GM's panel's entry for an NPC whom no agenda directs. It counts once it is confirmed."""
    agenda: Agenda = Agenda()
    standing: bool = False
    """They would rather not be asked about invoking."""
    carried: tuple[Key, ...] = ()
    """The lines that were filled in from the last round, and do not count yet."""

    @property
    def in_force(self) -> "Plan":
        """The plan without the lines that do not count yet."""
        return self.taking(BLANK, self.carried) if self.carried else self

    @property
    def addressed(self) -> str | None:
        """Whom the words are for: whoever was meant as they were written, or first after."""
        if not (self.argument or self.words):
            return None
        plan = self.in_force
        return self.hearer or plan.invite or (plan.action.target if plan.action else None)

    def taking(self, other: "Plan", lines: Collection[str]) -> "Plan":
        """Return the plan with these lines as they are in another."""
        fields = {field: getattr(other, field) for line in lines for field in LINES[line]}
        carried = (line for line in LINES if line in (other if line in lines else self).carried)
        return replace(self, **fields, carried=tuple(carried))

    def written(self, **fields: object) -> "Plan":
        """Return the plan with these fields overwritten, and with their lines counting."""
        carried = (line for line in self.carried if fields.keys().isdisjoint(LINES[line]))
        return replace(self, **({"hearer": self.addressed} | fields), carried=tuple(carried))

    def has(self, line: str) -> bool:
        return bool(_VALUES[line](self) != _VALUES[line](BLANK))


BLANK = Plan()
