"""What an NPC wants of the evening. It is the GMs' secret."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.marks import Key, Words
from rules.temeraire.ball.terms import Aim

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
    aims: tuple[Pursuit, ...] = ()
    refuses: tuple[Key, ...] = ()
    watches: bool = False
    """When no aim fits they watch and keep composure, instead of the GM being asked."""
    otherwise: Aim | None = None
    """Their goal in a dance that serves no aim."""

    @property
    def directs(self) -> bool:
        """Whether it says enough for the NPC to take their turn and accept a dance."""
        return bool(self.aims) or self.watches

    def during(self, number: int, guests: Collection[str]) -> "Agenda":
        """With only the aims that can be pursued in that round."""
        timely = (aim for aim in self.aims if aim.round in (None, number))
        return replace(self, aims=tuple(aim for aim in timely if aim.person in (None, *guests)))

    def fitting(self, people: Collection[str]) -> Iterator[tuple[Pursuit, str]]:
        """Each aim that one of these people would serve, with that person. The first is best."""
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
