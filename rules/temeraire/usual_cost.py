"""A scene's usual cost, which every Unstable Result is offered without the GM being asked."""

import dataclasses
from collections.abc import Callable

from msgspec.structs import replace

from rules.core.decisions import Answer, Menu, Option, Question
from rules.core.facts import Fact, Item, fact
from rules.temeraire import dangers
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.costs import USUAL_BOXES
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger

CHOICES = {f"{d}-{n}": Cost(d, n) for n in (USUAL_BOXES, 1) for d in Danger}
"""By the key of its option. Any other option means none."""


def _name(cost: Cost | None) -> Item:
    if cost is None or cost.danger is None:
        return fact("ball-usual-none")
    return dangers.amount(cost.danger, cost.boxes)


_OPTIONS = tuple(Option(key, _name(cost)) for key, cost in CHOICES.items())


def menu(usual: Cost | None) -> Menu:
    options = (*_OPTIONS, Option("none", _name(None)))
    return Menu("usual", fact("ball-usual", cost=_name(usual)), options)


def announcement(usual: Cost | None) -> Fact:
    return fact("ball-usual-set", cost=_name(usual))


def offer(attempt: Attempt, usual: Cost | None, sheet: Sheet) -> None:
    if usual and usual.danger and dangers.can_choose(sheet, usual.danger):
        attempt.cost = attempt.cost or usual


def or_from_now_on(naming: Question, choose: Callable[[str], None]) -> Question:
    """Add a menu to the GM's question about one cost, which makes a cost the usual one."""

    def resolve(answer: Answer) -> None:
        if answer.control == "usual":
            choose(answer.choice)
        else:
            naming.resolve(answer)

    controls = (*naming.ask.controls, Menu("usual", fact("ball-usual-from-now"), _OPTIONS))
    return dataclasses.replace(naming, ask=replace(naming.ask, controls=controls), resolve=resolve)
