"""Marking and clearing Dishonor, Scandal, Stress and Wounds."""

from msgspec.structs import replace

from rules.core.facts import Fact, Item, fact, many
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
    """Such as "2 Stress" or "1 Scandal level"."""
    return many(
        (
            fact("amount-levels", danger=danger, levels=levels) if levels else None,
            fact("amount-boxes", danger=danger, boxes=boxes) if boxes or not levels else None,
        )
    )


def changes(who: Item, danger: Danger, before: Sheet, after: Sheet) -> list[Fact]:
    """What the table must hear once a track has changed."""
    old, new = before.dangers[danger], after.dangers[danger]
    told = []
    if new.level > old.level:
        told.append(fact("danger-rose", who=who, danger=danger, level=new.level))
    if new.full and not old.full:
        told.append(fact("danger-full", who=who, danger=danger))
    return told
