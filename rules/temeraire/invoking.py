"""Invoking a duty or a desire on a roll."""

from msgspec.structs import replace

from rules.core.decisions import Menu, Option
from rules.core.facts import Who, fact
from rules.temeraire import devotions
from rules.temeraire.attempt import Attempt
from rules.temeraire.dangers import boxes_of
from rules.temeraire.marker import Marker
from rules.temeraire.roll import reroll_misses, show, turn_to_six
from rules.temeraire.sheet import Devotion
from rules.temeraire.terms import DevotionKind


def invocable(attempt: Attempt, marker: Marker) -> dict[str, Devotion]:
    sheet, roll = marker.step.sheets.get(attempt.seat), attempt.roll
    if not (sheet and roll and roll.misses and roll.ruled_hits is None):
        return {}
    held = devotions.by_key(sheet).items()
    return {key: d for key, d in held if d.room and key not in attempt.invoked}


def invoke_menu(attempt: Attempt, marker: Marker) -> Menu:
    """Empty, and so left out of an ask, when nothing can be invoked."""
    options = tuple(
        Option(
            key,
            devotion.label,
            fact(
                "invoke-hint",
                duty=devotion.kind is DevotionKind.DUTY,
                boxes=boxes_of(devotion.marked, devotion.level),
            ),
        )
        for key, devotion in invocable(attempt, marker).items()
    )
    return Menu("invoke", fact("invoke-pick"), options)


def invoke(attempt: Attempt, marker: Marker, key: str) -> None:
    assert attempt.roll
    devotion, before = invocable(attempt, marker)[key], attempt.roll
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
