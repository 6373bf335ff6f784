"""An intrigue together with the step being taken: what every phase works on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.core.decisions import GM, SETUP, Button, Field, Option, form_button, paged
from rules.core.facts import Fact
from rules.core.step import Step
from rules.l5r.check import Check
from rules.l5r.intrigue.state import Guest, Intrigue, Objective, Phase, Quality
from rules.l5r.sheet import Sheet

RECAP = "recap"


@dataclass(frozen=True, slots=True)
class Court:
    intrigue: Intrigue
    step: Step[Sheet]

    @property
    def guests(self) -> dict[str, Guest]:
        return self.intrigue.guests

    @property
    def gathering(self) -> bool:
        return self.intrigue.phase in (Phase.NEW, Phase.SETUP)

    @property
    def topic(self) -> str:
        """The topic that new events go to."""
        if self.intrigue.phase is Phase.OVER:
            return RECAP
        return SETUP if self.gathering else f"r{self.intrigue.round}/{self.intrigue.beat}"

    @property
    def order(self) -> list[str]:
        """The seats by initiative. Ties go to the lower honor, then to a PC, then by lot."""

        def place(seat: str) -> tuple[int, ...]:
            guest = self.guests[seat]
            if guest.initiative is None:
                return (1,)
            return 0, -guest.initiative, self.sheet(seat).honor, guest.npc, guest.lot

        return sorted(self.guests, key=place)

    @property
    def resolved(self) -> bool:
        """Whether every objective is settled, and the GM has yet to end the scene or play on."""
        intrigue = self.intrigue
        settled = bool(intrigue.objectives) and not any(o.open for o in intrigue.objectives)
        idle = intrigue.action is None and intrigue.phase in (Phase.ROUND, Phase.LULL)
        return settled and idle and not intrigue.playing_on

    def sheet(self, seat: str) -> Sheet:
        return self.step.sheets[seat]

    def npc(self, seat: str) -> bool:
        return self.sheet(seat).npc

    def others(self, seat: str) -> list[str]:
        return [other for other in self.guests if other != seat]

    def beside(self, seat: str) -> list[str]:
        """The others at range 0–2."""
        place = self.guests[seat].place
        return [other for other in self.others(seat) if self.guests[other].place == place]

    def overheard(self, place: str) -> bool:
        return not place or any(p.overheard for p in self.intrigue.places if p.name == place)

    def hearers(self, seat: str) -> list[str]:
        """The others within earshot."""
        if not self.overheard(self.guests[seat].place):
            return self.beside(seat)
        return [other for other in self.others(seat) if self.overheard(self.guests[other].place)]

    def objective(self, seat: str) -> Objective | None:
        """The objective that a guest pursues, or else their latest."""
        held = [o for o in reversed(self.intrigue.objectives) if seat in o.owners]
        return max(held, key=lambda objective: objective.open, default=None)

    def check_of(self, seat: str) -> Check | None:
        """The check that a guest is in the middle of."""
        action = self.intrigue.action
        acting = action.check if action and action.seat == seat else None
        return acting or self.guests[seat].opening

    def numbered(self, number: int | None) -> Objective | None:
        return next((o for o in self.intrigue.objectives if o.number == number), None)

    def knows(self, viewer: str | None, seat: str, quality: Quality) -> bool:
        """Whether a viewer knows this of a guest. A viewer of None is the whole table."""
        if not self.npc(seat) or quality in self.guests[seat].exposed:
            return True
        if viewer is None:
            return False
        return viewer == GM or self.npc(viewer) or f"{seat}/{quality}" in self.guests[viewer].notes

    def tell(self, told: Fact, *, secret: bool = False) -> None:
        self.step.tell(self.topic, told, (GM,) if secret else ())


def pages(label: Fact, options: Sequence[Option]) -> Iterator[tuple[int, Fact, tuple[Option, ...]]]:
    return paged("intrigue-page", label, options)


def forms(
    key: str, label: Fact, which: Fact, options: Sequence[Option], *rest: Field, stays: bool = True
) -> Iterator[Button]:
    """A form that begins by asking `which`. A crowd is spread over several."""
    for page, name, part in pages(label, options):
        first = Field("which", which, options=part)
        yield form_button(f"{key}-{page}", name, first, *rest, stays=stays)
