"""Dishonor, Scandal, Stress and Wounds: marking and clearing them, and telling the table."""

from dataclasses import dataclass

from msgspec.structs import replace

from rules.core.facts import Fact, Item, Who, fact, many
from rules.core.step import Step
from rules.temeraire.house import HouseRules
from rules.temeraire.sheet import TOP_DANGER, Sheet, Track
from rules.temeraire.terms import Danger


def mark(sheet: Sheet, danger: Danger, house: HouseRules, boxes: int = 0, levels: int = 0) -> Sheet:
    track = sheet.dangers[danger]
    level, marked = min(TOP_DANGER, track.level + levels), track.boxes + boxes
    while marked >= track.size and level < TOP_DANGER:
        level += 1
        marked = 0 if house.discard_overflow else marked - track.size
    return with_track(sheet, danger, Track(level, min(marked, track.size), track.size))


def clear(sheet: Sheet, danger: Danger, boxes: int = 0, levels: int = 0) -> Sheet:
    track = sheet.dangers[danger]
    level, marked = max(0, track.level - levels), max(0, track.boxes - boxes)
    if level < TOP_DANGER:
        # Only the top level can hold a filled track: below it, that would be the next level.
        marked = min(marked, track.size - 1)
    return with_track(sheet, danger, Track(level, marked, track.size))


def with_track(sheet: Sheet, danger: Danger, track: Track) -> Sheet:
    return replace(sheet, dangers={**sheet.dangers, danger: track})


def can_choose(sheet: Sheet, danger: Danger) -> bool:
    """A character whose Stress is full cannot choose to mark it."""
    return not (danger is Danger.STRESS and sheet.dangers[danger].full)


def boxes_of(marked: int, size: int) -> str:
    return "■" * marked + "□" * (size - marked)


def show(track: Track) -> Fact:
    return fact("track", level=track.level, boxes=boxes_of(track.boxes, track.size))


def amount(danger: Danger, boxes: int = 0, levels: int = 0) -> Item:
    """Return words such as "2 Stress" or "1 Scandal level"."""
    return many(
        (
            fact("amount-levels", danger=danger, levels=levels) if levels else None,
            fact("amount-boxes", danger=danger, boxes=boxes) if boxes or not levels else None,
        )
    )


@dataclass
class Marker:
    """Marks dangers during a play, and tells the table. A scene may change what is marked."""

    step: Step[Sheet]
    topic: str
    house: HouseRules

    def tell(self, event: Fact) -> None:
        self.step.tell(self.topic, event)

    def hidden(self, seat: str) -> bool:
        """Whether the table is told only how much a character's tracks change."""
        return False

    def boxes(self, seat: str, danger: Danger, boxes: int) -> int:
        """Return how many boxes are really marked when `boxes` are called for."""
        return boxes

    def changed(self, seat: str, danger: Danger, before: Sheet) -> None:
        """Ask for a reaction if Stress has risen. Called after every marking or clearing."""
        rose = self.step.sheets[seat].dangers[danger].level > before.dangers[danger].level
        if danger is Danger.STRESS and rose:
            self.tell(fact("danger-reaction", who=Who(seat)))

    def price(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> Item:
        """Return a price such as "6 Stress (level 0 → 1)", to show before the tap."""
        boxes = self.boxes(seat, danger, boxes)
        marked = amount(danger, boxes, levels)
        sheet = self.step.sheets.get(seat)
        if sheet is None or self.hidden(seat):
            return marked
        old = sheet.dangers[danger].level
        new = mark(sheet, danger, self.house, boxes, levels).dangers[danger].level
        return marked if new == old else fact("price-rises", amount=marked, old=old, new=new)

    def track_after(self, seat: str, danger: Danger, boxes: int, levels: int = 0) -> Fact:
        """Return the track as this marking would leave it, with a warning if its level rises."""
        sheet = self.step.sheets[seat]
        after = mark(sheet, danger, self.house, self.boxes(seat, danger, boxes), levels)
        old, new = sheet.dangers[danger], after.dangers[danger]
        if new.level == old.level:
            return show(new)
        return fact("track-risen", level=new.level, boxes=boxes_of(new.boxes, new.size))

    def mark(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        marked = amount(danger, self.boxes(seat, danger, boxes), levels)
        track = self.track_after(seat, danger, boxes, levels)
        self.tell(fact("danger-marked", who=Who(seat), amount=marked, track=track))
        self.apply(seat, danger, boxes, levels)

    def apply(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        """Mark a danger that the caller has told of, and tell only what follows from it."""
        before = self.step.sheets[seat]
        after = mark(before, danger, self.house, self.boxes(seat, danger, boxes), levels)
        self.step.sheets[seat] = after
        old, new = before.dangers[danger], after.dangers[danger]
        # A hidden track is not in the caller's line, yet anyone can see its level rise.
        if new.level > old.level and self.hidden(seat):
            self.tell(fact("danger-rose", who=Who(seat), danger=danger, level=new.level))
        if new.full and not old.full:
            self.tell(fact("danger-full", who=Who(seat), danger=danger))
        self.changed(seat, danger, before)

    def clear(self, seat: str, danger: Danger, boxes: int = 0, levels: int = 0) -> None:
        before = self.step.sheets[seat]
        after = self.step.sheets[seat] = clear(before, danger, boxes, levels)
        old, new = before.dangers[danger], after.dangers[danger]
        cleared = amount(danger, old.boxes - new.boxes, old.level - new.level)
        self.tell(fact("danger-cleared", who=Who(seat), amount=cleared, track=show(new)))
        self.changed(seat, danger, before)
