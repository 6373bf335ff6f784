"""Invoking a duty or a desire on a roll."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from rules.core.decisions import Menu, Option
from rules.core.facts import Who, fact
from rules.temeraire import devotions
from rules.temeraire.attempt import Attempt
from rules.temeraire.dangers import boxes_of
from rules.temeraire.marker import Marker
from rules.temeraire.roll import Roll, reroll_misses, show, turn_to_six
from rules.temeraire.sheet import Devotion
from rules.temeraire.terms import DevotionKind

Worth = Callable[[int], object]
"""What a roll's own hits would come to, after any opposition. More hits are never worth less."""


def invocable(attempt: Attempt, marker: Marker, worth: Worth = int) -> dict[str, Devotion]:
    """The devotions that could change what the roll is worth, alone or with the others."""
    free = _free(attempt, marker)
    return free if attempt.roll and _could_change(attempt.roll, free.values(), worth) else {}


def _free(attempt: Attempt, marker: Marker) -> dict[str, Devotion]:
    sheet = marker.step.sheets.get(attempt.seat)
    held = devotions.by_key(sheet).items() if sheet else ()
    return {key: d for key, d in held if d.room and key not in attempt.invoked}


def _could_change(roll: Roll, invoked: Collection[Devotion], worth: Worth) -> bool:
    if roll.ruled_hits is not None or roll.ties:
        return False
    desire = any(devotion.kind is DevotionKind.DESIRE for devotion in invoked)
    misses = 0 if desire else max(0, roll.misses - len(invoked))
    return worth(roll.pool.hits(len(roll.kept) - misses)) != worth(roll.hits)


def invoke_menu(attempt: Attempt, marker: Marker, worth: Worth = int) -> Menu:
    """Empty, and so left out of an ask, when invoking could change nothing."""

    def option(key: str, devotion: Devotion) -> Option:
        assert attempt.roll
        boxes = boxes_of(devotion.marked, devotion.level)
        if not _could_change(attempt.roll, [devotion], worth):
            return Option(key, devotion.label, fact("invoke-hint-short", boxes=boxes))
        duty = devotion.kind is DevotionKind.DUTY
        return Option(key, devotion.label, fact("invoke-hint", duty=duty, boxes=boxes))

    offered = invocable(attempt, marker, worth).items()
    return Menu("invoke", fact("invoke-pick"), tuple(option(*each) for each in offered))


def invoke(attempt: Attempt, marker: Marker, key: str) -> None:
    assert attempt.roll
    devotion, before = _free(attempt, marker)[key], attempt.roll
    duty = devotion.kind is DevotionKind.DUTY
    attempt.roll = turn_to_six(before) if duty else reroll_misses(before, marker.step)
    attempt.invoked.append(key)
    sheets = marker.step.sheets
    marked = replace(devotion, marked=devotion.marked + 1)
    sheets[attempt.seat] = devotions.change(sheets[attempt.seat], key, marked)
    marker.tell(
        fact(
            "invoked",
            who=Who(attempt.seat),
            duty=duty,
            devotion=devotion.label,
            before=show(before),
            after=show(attempt.roll),
        )
    )
