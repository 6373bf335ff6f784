"""The cost that an Unstable Result is offered without the GM being asked."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Menu, Option, Question
from rules.core.facts import Item, fact
from rules.temeraire import dangers
from rules.temeraire.attempt import Cost
from rules.temeraire.ball.floor import Floor, held_answer
from rules.temeraire.ball.state import Part, Scene
from rules.temeraire.costs import USUAL_BOXES, cost_questions
from rules.temeraire.terms import Danger

COSTS = {f"{d}-{n}": Cost(d, n) for n in (USUAL_BOXES, 1) for d in Danger}
"""By the key of its option. Any other option means none."""


def name(cost: Cost | None) -> Item:
    if cost is None or cost.danger is None:
        return fact("ball-usual-none")
    return dangers.amount(cost.danger, cost.boxes)


def options() -> tuple[Option, ...]:
    return (*(Option(key, name(cost)) for key, cost in COSTS.items()), Option("none", name(None)))


def offer(floor: Floor, part: Part) -> None:
    assert part.attempt
    usual = floor.ball.usual_cost
    if usual and usual.danger and dangers.can_choose(floor.sheet(part.seat), usual.danger):
        part.attempt.cost = part.attempt.cost or usual


def choose(floor: Floor, topic: str, choice: str) -> None:
    floor.ball.usual_cost = cost = COSTS.get(choice)
    floor.step.tell(topic, fact("ball-usual-set", cost=name(cost)))


def questions(floor: Floor, scene: Scene, part: Part) -> Iterator[Question]:
    assert part.attempt
    for question in cost_questions(part.attempt, floor.stage(scene, part.seat), gm_leads=True):
        if question.seat != GM:
            yield held_answer(question, part)
        elif question.owed and not floor.ball.usual_cost:
            yield _or_from_now_on(floor, question)
        elif question.owed:
            yield question
        else:
            yield _on_the_card(question)


def _on_the_card(changing: Question) -> Question:
    """The GM has only until the player answers, so another cost is one tap."""
    presets, *rest = changing.ask.controls
    if not isinstance(presets, Menu):
        return changing
    shown = replace(presets, label=fact("cost-change-opener"), tucked=False)
    asked = replace(changing.ask, controls=(shown, *rest), opener=fact("ball-cost-other"))
    return dataclasses.replace(changing, ask=asked)


def _or_from_now_on(floor: Floor, naming: Question) -> Question:
    def resolve(answer: Answer) -> None:
        if answer.control == "usual":
            choose(floor, naming.topic, answer.choice)
        else:
            naming.resolve(answer)

    menu = Menu("usual", fact("ball-usual-from-now"), options()[:-1])
    asked = replace(naming.ask, controls=(*naming.ask.controls, menu))
    return dataclasses.replace(naming, ask=asked, resolve=resolve)
