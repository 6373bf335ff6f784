"""One character's roll from pool to result, and the duties and desires invoked on it.

A scene and a lone roll both embed an `Attempt`.
"""

from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import replace

from rules.core.decisions import Menu, Option
from rules.core.facts import Key, Text, Who, fact
from rules.temeraire import devotions, resources
from rules.temeraire.dangers import Marker, boxes_of
from rules.temeraire.pool import Pool, PoolOptions, build
from rules.temeraire.roll import Roll, reroll_misses, show, throw, turn_to_six
from rules.temeraire.sheet import Devotion
from rules.temeraire.terms import Danger, DevotionKind, Result


class Cost(Struct, frozen=True, omit_defaults=True):
    """The price of an Unstable Result: any of these together."""

    danger: Danger | None = None
    boxes: int = 0
    resource: Text | None = None
    equipment: Text | None = None
    complication: Text | None = None


class Attempt(Struct, omit_defaults=True):
    seat: Key
    options: PoolOptions
    roll: Roll | None = None
    invoked: list[Key] = []
    """The keys of the devotions already invoked on this roll."""
    cost: Cost | None = None
    """Named by the GM, and not necessarily accepted."""
    accepted: bool | None = None
    """Whether an Unstable Result became a Success. None until that is settled."""
    cost_changes: int = 0
    followed: Result | None = None
    """The result for which the GM has given a benefit or a consequence."""
    deleted: bool = False
    """The character no longer exists, so nothing is rolled for them or given to them."""

    def pool(self, marker: Marker, options: PoolOptions | None = None) -> Pool:
        options = options or self.options
        sheets = marker.step.sheets
        return build(options, sheets.get(self.seat), marker.house, sheets.get(options.helper or ""))

    def throw(self, marker: Marker) -> Roll:
        """Roll, and spend the resource. An Adept who has not chosen takes the die."""
        pool, sheets, key = self.pool(marker), marker.step.sheets, self.options.resource
        if pool.resource and key and key in resources.usable(sheets[self.seat]):
            sheets[self.seat] = resources.spend(sheets[self.seat], key)
        self.roll = throw(replace(pool, guarantee=bool(pool.guarantee)), marker.step)
        return self.roll


Worth = Callable[[int], object]
"""What a roll's own hits would come to, after any opposition. More hits are never worth less."""


def invocable(attempt: Attempt, marker: Marker, worth: Worth = int) -> dict[str, Devotion]:
    """Return the devotions that could change what the roll is worth, alone or with the others."""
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
    """Return the menu of devotions, which is empty when invoking could change nothing."""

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
