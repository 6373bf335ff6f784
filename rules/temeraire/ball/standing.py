"""Invoke or stand. Answering one's own cost or benefit stands too, which saves a tap.

Such an answer is only held. It is given when its question comes up, once the rolls are final.
"""

from collections.abc import Iterator

from rules.core.decisions import GM, Answer, Ask, Button, Question, ask
from rules.core.facts import Who, fact, lines
from rules.temeraire.ball import benefits, effects, opposition, usual_cost
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.opposition import contest, remaining, roll_of, unstable
from rules.temeraire.ball.state import Effect, Part, Scene
from rules.temeraire.ball.terms import Aim
from rules.temeraire.invoking import Worth, invocable, invoke, invoke_menu


def _worth(floor: Floor, scene: Scene, part: Part) -> Worth:
    """What a guest's hits would buy, and leave to their rivals."""
    parts = contest(floor, scene, part)

    def worth(hits: int) -> object:
        left = remaining(parts, {part.seat: hits})
        return [
            (effects.size(floor, scene, p, left[p.seat]), opposition.owes(floor, p, left[p.seat]))
            for p in parts
        ]

    return worth


def can_gain(floor: Floor, scene: Scene, part: Part) -> bool:
    assert part.attempt
    if part.stood or floor.npc(part.seat) or part.seat in floor.ball.standing:
        return False
    marker = floor.stage(scene, part.seat)
    return bool(invocable(part.attempt, marker, _worth(floor, scene, part)))


def questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part in scene.acting:
        if part.deciding:
            yield from _questions(floor, scene, part)


def _questions(floor: Floor, scene: Scene, part: Part) -> Iterator[Question]:
    assert part.attempt
    parts = contest(floor, scene, part)
    hits = remaining(parts)[part.seat]
    if floor.merged and opposition.owes(floor, part, hits):
        costs = list(usual_cost.questions(floor, scene, part))
        own = next((question for question in costs if question.seat != GM), None)
        yield _question(floor, scene, part, hits, own, waits=own is None)
        yield from (question for question in costs if question.seat == GM)
        return
    # Harm lands before Present's relief, so the benefit is not chosen ahead of it.
    harmed = any(other.aim is Aim.EMBARRASS for other in scene.acting)
    refused = unstable(floor, part, hits) and not part.attempt.accepted
    own = None
    if floor.merged and hits and len(parts) == 1 and not (part.aim.targeted or harmed or refused):
        own = benefits.question(floor, scene, part, Effect(effects.size(floor, scene, part, hits)))
    yield _question(floor, scene, part, hits, own)


def _question(
    floor: Floor, scene: Scene, part: Part, hits: int, own: Question | None, *, waits: bool = False
) -> Question:
    """`own` is the question that would follow a Stand. With `waits`, the GM has yet to set it."""
    marker, attempt = floor.stage(scene, part.seat), part.attempt
    parts = contest(floor, scene, part)
    assert attempt

    def resolve(answer: Answer) -> None:
        floor.explain("invoke")
        if answer.control != "invoke":
            part.stood = True
            if answer.control == "always":
                floor.ball.standing = sorted({*floor.ball.standing, part.seat})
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
        result=opposition.result(floor, part, hits),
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
