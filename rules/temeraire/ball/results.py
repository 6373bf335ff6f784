"""From dice to results: opposition, invoking or standing, and an Unstable Result's cost."""

import dataclasses
from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Ask, Button, Menu, Question, ask
from rules.core.facts import Fact, Who, fact, lines
from rules.temeraire import usual_cost
from rules.temeraire.attempt import Worth, invocable, invoke, invoke_menu
from rules.temeraire.ball import benefits, effects
from rules.temeraire.ball.floor import Floor, held_answer
from rules.temeraire.ball.state import Effect, Part, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.costs import cost_questions
from rules.temeraire.roll import Roll, show
from rules.temeraire.terms import Result


def roll_of(part: Part) -> Roll:
    assert part.attempt and part.attempt.roll
    return part.attempt.roll


def contest(floor: Floor, scene: Scene, part: Part) -> list[Part]:
    """Return the parts whose results hang together with this one's, itself included.

    Among watchers, the one who keeps composure is first, and the rest follow in the round's order.
    """
    if scene.dancing:
        return scene.acting if scene.opposed else [part]
    keeper = scene.part(part.target) if part.aim.targeted else part
    if keeper is None or keeper.aim is not Aim.COMPOSURE:
        return [part]
    against = [p for p in scene.acting if p.aim.targeted and p.target == keeper.seat]
    return [keeper, *sorted(against, key=lambda p: floor.round.order.index(p.seat))]


def remaining(parts: list[Part], suppose: Mapping[str, int] | None = None) -> dict[str, int]:
    """Return the hits left to each part of a contest. `suppose` replaces what some rolled."""
    hits = {part.seat: roll_of(part).hits for part in parts} | dict(suppose or {})
    first, *rest = parts
    for part in rest:
        # An opposed pair is the same sum as composure with a single challenger.
        cancelled = min(hits[first.seat], hits[part.seat])
        hits[first.seat] -= cancelled
        hits[part.seat] -= cancelled
    return {part.seat: roll_of(part).pool.read(hits[part.seat]) for part in parts}


def unstable(floor: Floor, part: Part, hits: int | None) -> bool:
    """Whether so many hits succeed only at a cost."""
    free = floor.ball.house.free_unstable or floor.npc(part.seat) or part.aim is Aim.COMPOSURE
    return hits == 1 and not free


def owes(floor: Floor, part: Part, hits: int | None) -> bool:
    """Whether so many hits would leave a cost to settle."""
    return bool(part.attempt and part.attempt.accepted is None) and unstable(floor, part, hits)


def _result(floor: Floor, part: Part, hits: int) -> Result:
    waived = part.attempt and part.attempt.accepted and not part.attempt.cost
    free = hits == 1 and (waived or not unstable(floor, part, hits))
    return Result.SUCCESS if free else Result.of(hits)


def _worth(floor: Floor, scene: Scene, part: Part) -> Worth:
    """Return a measure of what a guest's hits would buy, and leave to their rivals."""
    parts = contest(floor, scene, part)

    def worth(hits: int) -> object:
        left = remaining(parts, {part.seat: hits})
        return [
            (effects.size(floor, scene, p, left[p.seat]), owes(floor, p, left[p.seat]))
            for p in parts
        ]

    return worth


def _can_gain(floor: Floor, scene: Scene, part: Part) -> bool:
    assert part.attempt
    if part.stood or floor.npc(part.seat) or floor.plan(part.seat).standing:
        return False
    marker = floor.stage(scene, part.seat)
    return bool(invocable(part.attempt, marker, _worth(floor, scene, part)))


def invoking_questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part in scene.acting:
        if part.deciding:
            yield from _before_standing(floor, scene, part)


def _before_standing(floor: Floor, scene: Scene, part: Part) -> Iterator[Question]:
    assert part.attempt
    parts = contest(floor, scene, part)
    hits = remaining(parts)[part.seat]
    if owes(floor, part, hits):
        costs = list(_cost_questions(floor, scene, part))
        own = next((question for question in costs if question.seat != GM), None)
        yield _invoke_or_stand(floor, scene, part, hits, own, waits=own is None)
        yield from (question for question in costs if question.seat == GM)
        return
    # Harm lands before Present's relief, so the benefit is not chosen ahead of it.
    harmed = any(other.aim is Aim.EMBARRASS for other in scene.acting)
    refused = unstable(floor, part, hits) and not part.attempt.accepted
    own = None
    if hits and len(parts) == 1 and not (part.aim.targeted or harmed or refused):
        own = benefits.question(floor, scene, part, Effect(effects.size(floor, scene, part, hits)))
    yield _invoke_or_stand(floor, scene, part, hits, own)


def _invoke_or_stand(
    floor: Floor, scene: Scene, part: Part, hits: int, own: Question | None, *, waits: bool = False
) -> Question:
    """Ask a guest to invoke or stand. Answering their cost or benefit stands too, saving a tap.

    `own` is that question, and its answer is held until the rolls are final. With `waits`, the GM
    has yet to name the cost.
    """
    marker, attempt = floor.stage(scene, part.seat), part.attempt
    parts = contest(floor, scene, part)
    assert attempt

    def resolve(answer: Answer) -> None:
        floor.explain("invoke")
        if answer.control != "invoke":
            part.stood = True
            if answer.control == "always":
                floor.ball.revise(part.seat, standing=True)
            elif answer.control != "stand":
                part.ahead, part.words = answer.control, answer.fields.get("name", part.words)
            return
        before = roll_of(part).hits
        invoke(attempt, marker, answer.choice)
        if roll_of(part).hits != before:
            for rival in parts:
                rival.stood, rival.ahead = False, ""

    result = fact(
        "ball-invoke",
        who=Who(part.seat),
        hits=fact("hits", hits=hits),
        opposed=len(parts) > 1,
        result=_result(floor, part, hits),
    )
    stand = (Button("stand", fact("ball-stand")), Button("always", fact("ball-stand-always")))
    rest = own.ask if own else Ask(None, () if waits else stand)
    composed = own and part.aim is Aim.COMPOSURE
    hint = fact("ball-invoke-hint") if floor.hint("invoke") else None
    return Question(
        # The key follows that of their own question, so that a changed cost has new buttons.
        key=f"{own.key}/invoke" if own else f"{marker.topic}/invoke/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(
            lines(None if composed else result, rest.prompt, hint),
            *rest.controls,
            invoke_menu(attempt, marker, _worth(floor, scene, part)),
        ),
        resolve=resolve,
        owed=not waits,
        default=own.default if own else None if waits else Answer("stand"),
    )


def advance_invoking(floor: Floor, scene: Scene) -> None:
    def place(part: Part) -> tuple[int, int]:
        return roll_of(part).hits, -floor.round.order.index(part.seat)

    hopeful = {part.seat for part in scene.acting if _can_gain(floor, scene, part)}
    for part in scene.acting:
        rivals = (p for p in contest(floor, scene, part) if p.seat in hopeful)
        part.deciding = part.seat in hopeful and part is min(rivals, key=place)
        if part.deciding and owes(floor, part, remaining(contest(floor, scene, part))[part.seat]):
            _offer_usual(floor, part)
    if not hopeful:
        for part in scene.acting:
            _judge(floor, scene, part)
        scene.stage = Stage.COSTS


def _judge(floor: Floor, scene: Scene, part: Part) -> None:
    """Settle a part's hits and tell its result. After an override, tell only what changed."""
    assert part.attempt
    part.stood = True
    hits = remaining(contest(floor, scene, part))[part.seat]
    if part.landed or hits == part.hits:
        return
    part.hits, part.effect = hits, None
    if hits != 1:
        part.attempt.cost = None
    who, tell = Who(part.seat), floor.stage(scene, part.seat).tell
    if part.aim is Aim.COMPOSURE:
        tell(fact("ball-composed", who=who, hits=hits))
        return
    result, roll = _result(floor, part, hits), roll_of(part)
    # The dice come too, since the talk may have left their own card far above.
    left = fact("ball-verdict-hits", hits=hits, reduced=roll.hits > hits)
    dice = fact("ball-verdict-dice", left=left, dice=show(roll))
    tell(fact("ball-verdict", mark=mark(result), who=who, result=result, hits=dice))


def mark(result: Result) -> Fact:
    return fact("ball-verdict-mark", result=result.value)


def final(floor: Floor, part: Part) -> Result | None:
    """Return a guest's result once the rolls are final, with any cost's answer counted."""
    if part.hits is None or not part.attempt:
        return None
    if unstable(floor, part, part.hits) and part.attempt.accepted is not None:
        return Result.SUCCESS if part.attempt.accepted else Result.DEFEAT
    return _result(floor, part, part.hits)


def _owing(floor: Floor, scene: Scene) -> list[Part]:
    return [part for part in scene.parts if owes(floor, part, part.hits)]


def advance_costs(floor: Floor, scene: Scene) -> None:
    if owing := _owing(floor, scene):
        for part in owing:
            _offer_usual(floor, part)
        return
    for part in scene.acting:
        assert part.attempt
        refused = unstable(floor, part, part.hits) and not part.attempt.accepted
        if part.hits and not (refused or part.landed or part.effect):
            effects.begin(floor, scene, part)
    scene.stage = Stage.EFFECTS


def costs_questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part in _owing(floor, scene):
        yield from _cost_questions(floor, scene, part)


def _offer_usual(floor: Floor, part: Part) -> None:
    """Offer an Unstable Result the usual cost, without the GM being asked."""
    assert part.attempt
    usual_cost.offer(part.attempt, floor.ball.usual_cost, floor.sheet(part.seat))


def set_usual(floor: Floor, topic: str, choice: str) -> None:
    floor.ball.usual_cost = usual_cost.CHOICES.get(choice)
    floor.step.tell(topic, usual_cost.announcement(floor.ball.usual_cost))


def _cost_questions(floor: Floor, scene: Scene, part: Part) -> Iterator[Question]:
    assert part.attempt
    for question in cost_questions(part.attempt, floor.stage(scene, part.seat), gm_leads=True):
        if question.seat != GM:
            yield held_answer(question, part)
        elif question.owed and not floor.ball.usual_cost:
            yield usual_cost.or_from_now_on(question, partial(set_usual, floor, question.topic))
        elif question.owed:
            yield question
        else:
            yield _on_the_card(question)


def _on_the_card(changing: Question) -> Question:
    """Put the GM's menu of costs on the card, since they have only until the player answers."""
    presets, *rest = changing.ask.controls
    if not isinstance(presets, Menu):
        return changing
    shown = replace(presets, label=fact("cost-change-opener"), tucked=False)
    asked = replace(changing.ask, controls=(shown, *rest), opener=fact("ball-cost-other"))
    return dataclasses.replace(changing, ask=asked)
