"""Marks dangers during a play, and tells the table."""

from dataclasses import dataclass

from rules.core.facts import Fact, Item, Who, fact
from rules.core.step import Step
from rules.temeraire import dangers
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger


@dataclass
class Marker:
    """A ball extends this, since its dances change what is marked."""

    step: Step[Sheet]
    topic: str
    house: HouseRules

    def tell(self, event: Fact) -> None:
        self.step.tell(self.topic, event)

    def boxes(self, seat: str, danger: Danger, boxes: int) -> int:
        """How many boxes are really marked when `boxes` are called for."""
        return boxes

    def changed(self, seat: str, danger: Danger, before: Sheet) -> None:
        """Called after every marking or clearing."""

    def price(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> Item:
        """Such as "6 Stress (level 0 → 1)", to show before the tap."""
        boxes = self.boxes(seat, danger, boxes)
        amount = dangers.amount(danger, boxes, levels)
        sheet = self.step.sheets.get(seat)
        if sheet is None:
            return amount
        old = sheet.dangers[danger].level
        new = dangers.mark(sheet, danger, self.house, boxes, levels).dangers[danger].level
        return amount if new == old else fact("price-rises", amount=amount, old=old, new=new)

    def mark(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        boxes = self.boxes(seat, danger, boxes)
        before = self.step.sheets[seat]
        after = self.step.sheets[seat] = dangers.mark(before, danger, self.house, boxes, levels)
        amount, track = dangers.amount(danger, boxes, levels), dangers.show(after.dangers[danger])
        changes = dangers.changes(Who(seat), danger, before, after)
        # The rise says all there is to say about a whole level.
        if boxes or not changes:
            self.tell(fact("danger-marked", who=Who(seat), amount=amount, track=track))
        for change in changes:
            self.tell(change)
        self.changed(seat, danger, before)

    def clear(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        before = self.step.sheets[seat]
        after = self.step.sheets[seat] = dangers.clear(before, danger, boxes, levels)
        old, new = before.dangers[danger], after.dangers[danger]
        amount = dangers.amount(danger, old.boxes - new.boxes, old.level - new.level)
        self.tell(fact("danger-cleared", who=Who(seat), amount=amount, track=dangers.show(new)))
        self.changed(seat, danger, before)
