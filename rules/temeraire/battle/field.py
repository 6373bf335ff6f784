"""A battle together with the step being taken: who is where, on which side, and within reach."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from rules.core.decisions import SETUP
from rules.core.facts import Fact, Item, Text, Who, fact, many
from rules.core.step import Step
from rules.core.text import fold
from rules.temeraire.battle.state import Battle, Build, Deed, Fighter, Order
from rules.temeraire.dangers import Marker, boxes_of
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Kind

# A sheet's weight class is free text, in either language.
_WEIGHTS = {Build.LIGHT: ("light", "軽"), Build.MIDDLE: ("mid", "中"), Build.HEAVY: ("heavy", "重")}


@dataclass
class Field:
    """Each of the engine's calls makes its own, so what is cached here lasts no longer."""

    battle: Battle
    step: Step[Sheet]

    @property
    def topic(self) -> str:
        """The latest card. Every open question follows it, so nobody has to scroll."""
        return f"card/{self.battle.cards}" if self.battle.cards else SETUP

    @property
    def marker(self) -> Marker:
        return Marker(self.step, self.topic, self.battle.house)

    def tell(self, event: Fact) -> None:
        self.step.tell(self.topic, event)

    def turn_to(self, teller: str) -> None:
        """Begin a new card, unless the latest is already this teller's."""
        if self.battle.teller != teller:
            self.battle.teller = teller
            self.battle.cards += 1

    def fighter(self, seat: str) -> Fighter:
        return self.battle.fighters[seat]

    def sheet(self, seat: str) -> Sheet:
        return self.step.sheets[seat]

    def npc(self, seat: str) -> bool:
        return self.fighter(seat).npc

    @property
    def present(self) -> list[str]:
        return [seat for seat, fighter in self.battle.fighters.items() if fighter.present]

    @property
    def standing(self) -> list[str]:
        """Those who are not out."""
        return [seat for seat in self.present if not self.fighter(seat).fate]

    @property
    def to_act(self) -> list[str]:
        return [seat for seat in self.standing if not self.fighter(seat).acted]

    def foe(self, seat: str) -> bool:
        return self.npc(seat) and not self.battle.role(seat).ally

    def enemies(self, seat: str) -> list[str]:
        return [other for other in self.standing if self.foe(other) != self.foe(seat)]

    @property
    def decided(self) -> bool:
        """Whether a side has had someone, and has nobody left."""
        return bool({*map(self.foe, self.battle.fighters)} - {*map(self.foe, self.standing)})

    def build(self, seat: str) -> Build:
        if build := self.battle.role(seat).build:
            return build
        sheet = self.sheet(seat)
        if sheet.kind is not Kind.DRAGON:
            return Build.PERSON
        weight = sheet.weight_class.casefold()
        named = (build for build, words in _WEIGHTS.items() if any(w in weight for w in words))
        return next(named, Build.MIDDLE)

    def dragon(self, seat: str) -> bool:
        return seat in self.dragons

    @cached_property
    def dragons(self) -> list[str]:
        return [seat for seat in self.present if self.build(seat) is not Build.PERSON]

    @cached_property
    def _places(self) -> dict[str, str]:
        """The dragon that each person is aboard. Every menu asks this of every pair."""
        crews = {fold(self.sheet(dragon).name): dragon for dragon in reversed(self.dragons)}
        places = {}
        for seat in (seat for seat in self.present if not self.dragon(seat)):
            placed = self.battle.role(seat).aboard
            placed = crews.get(fold(self.sheet(seat).crew), "") if placed is None else placed
            places[seat] = placed if self.dragon(placed) else ""
        return places

    def aboard(self, seat: str) -> str:
        """Return the dragon that someone is aboard, or "" if there is none."""
        return self._places.get(seat, "")

    def put_aboard(self, seat: str, dragon: str) -> None:
        self.battle.roles[seat] = replace(self.battle.role(seat), aboard=dragon)
        self._places[seat] = dragon if self.dragon(dragon) else ""

    def riders(self, dragon: str) -> list[str]:
        return [seat for seat in self.standing if self.aboard(seat) == dragon]

    def in_reach(self, seat: str, target: str) -> bool:
        """Whether an attack is spared being formidable."""
        alike = self.dragon(seat) == self.dragon(target)
        return alike and self.aboard(seat) == self.aboard(target)

    def resistance(self, seat: str) -> int:
        return self.battle.role(seat).resistance or self.build(seat).resistance

    def track(self, seat: str, *, gm: bool = False) -> str:
        """Return an NPC's Resistance as boxes, or "" if the viewer may not know it."""
        # Before the first round, the GM may not have had the chance to hide it.
        hidden = self.battle.role(seat).hidden or not self.battle.round
        if not self.npc(seat) or (hidden and not gm):
            return ""
        size = self.resistance(seat)
        return boxes_of(min(self.fighter(seat).marked, size), size)

    @property
    def objectives(self) -> list[str]:
        return [clock for clock in self.battle.clocks if clock not in self.battle.ignored]

    def dial(self, clock: str) -> str:
        size = self.battle.clocks[clock].size
        return boxes_of(min(self.battle.reading(clock), size), size)

    def full(self, clock: str) -> bool:
        return self.battle.reading(clock) >= self.battle.clocks[clock].size

    def orders(self, seat: str) -> Iterator[Order]:
        """Yield all that someone may do, with the attacks that are in reach first."""
        targets = [other for other in self.enemies(seat) if self.aboard(other) != seat]
        for target in sorted(targets, key=lambda other: not self.in_reach(seat, other)):
            yield Order(Deed.ATTACK, target)
        yield from (Order(Deed.WORK, clock) for clock in self.objectives if not self.full(clock))
        if not self.dragon(seat):
            here = self.aboard(seat)
            flying = (d for d in self.dragons if d != here and not self.fighter(d).fate)
            yield from (Order(Deed.CROSS, dragon) for dragon in flying)
        for other in self.standing:
            if other != seat and self.foe(other) == self.foe(seat):
                yield Order(Deed.SUPPORT, other)
        yield from map(Order, (Deed.OTHER, Deed.RETREAT, Deed.PASS))

    def target(self, order: Order) -> Item:
        if order.deed is Deed.WORK:
            clock = self.battle.clocks.get(order.target)
            return Text(clock.name) if clock else fact("clock-none")
        return Who(order.target) if order.target else many(())

    def label(self, order: Order) -> Fact:
        return fact("battle-order", deed=order.deed.value, target=self.target(order))
