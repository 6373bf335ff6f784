"""From dice to results: invoking or standing, the verdict, and the cost of an Unstable Result."""

from collections.abc import Iterator

from rules.core.decisions import Answer, Button, Question, ask
from rules.core.facts import Who, fact
from rules.temeraire.ball import effects
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.opposition import contest, remaining, roll_of, unstable
from rules.temeraire.ball.state import Part, Scene, Stage
from rules.temeraire.ball.terms import Aim
from rules.temeraire.costs import cost_questions
from rules.temeraire.invoking import invocable, invoke, invoke_menu
from rules.temeraire.terms import DevotionKind, Result


def advance_invoking(floor: Floor, scene: Scene) -> None:
    def place(part: Part) -> tuple[int, int]:
        return roll_of(part).hits, -floor.round.order.index(part.seat)

    hopeful = {part.seat for part in scene.acting if _can_gain(floor, scene, part)}
    for part in scene.acting:
        rivals = (p for p in contest(floor, scene, part) if p.seat in hopeful)
        part.deciding = part.seat in hopeful and part is min(rivals, key=place)
    if not hopeful:
        for part in scene.acting:
            _judge(floor, scene, part)
        scene.stage = Stage.COSTS


def _can_gain(floor: Floor, scene: Scene, part: Part) -> bool:
    """Whether the best that invoking could do would help this guest or hinder a rival."""
    assert part.attempt
    if part.stood or floor.npc(part.seat):
        return False
    held = invocable(part.attempt, floor.stage(scene, part.seat)).values()
    if not held:
        return False
    roll, parts = roll_of(part), contest(floor, scene, part)
    desire = any(devotion.kind is DevotionKind.DESIRE for devotion in held)
    misses = 0 if desire else max(0, roll.misses - len(held))
    now = remaining(parts)
    best = remaining(parts, {part.seat: roll.pool.hits(len(roll.kept) - misses)})

    def worth(p: Part, hits: int) -> tuple[int, bool]:
        return effects.size(floor, scene, p, hits), not unstable(floor, p, hits)

    return any(worth(p, now[p.seat]) != worth(p, best[p.seat]) for p in parts)


def invoking_questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    return (_invoke_or_stand(floor, scene, part) for part in scene.acting if part.deciding)


def _invoke_or_stand(floor: Floor, scene: Scene, part: Part) -> Question:
    marker, attempt, parts = (
        floor.stage(scene, part.seat),
        part.attempt,
        contest(floor, scene, part),
    )
    assert attempt

    def resolve(answer: Answer) -> None:
        if answer.control == "stand":
            part.stood = True
            return
        before = roll_of(part).hits
        invoke(attempt, marker, answer.choice)
        if roll_of(part).hits != before:
            for rival in parts:
                rival.stood = False

    hits = remaining(parts)[part.seat]
    prompt = fact(
        "ball-invoke",
        who=Who(part.seat),
        hits=fact("hits", hits=hits),
        opposed=len(parts) > 1,
        result=_result(floor, part, hits),
    )
    return Question(
        key=f"{marker.topic}/invoke/{part.seat}",
        topic=marker.topic,
        seat=part.seat,
        ask=ask(prompt, invoke_menu(attempt, marker), Button("stand", fact("ball-stand"))),
        resolve=resolve,
        default=Answer("stand"),
    )


def _result(floor: Floor, part: Part, hits: int) -> Result:
    return Result.SUCCESS if hits == 1 and not unstable(floor, part, hits) else Result.of(hits)


def _judge(floor: Floor, scene: Scene, part: Part) -> None:
    """After a GM's adjustment this runs again, and tells only what has changed."""
    assert part.attempt
    part.stood = True
    hits = remaining(contest(floor, scene, part))[part.seat]
    if part.landed or hits == part.hits:
        return
    part.hits, part.effect, part.attempt.cost = hits, None, None
    who, tell = Who(part.seat), floor.stage(scene, part.seat).tell
    if part.aim is Aim.COMPOSURE:
        tell(fact("ball-composed", who=who, hits=hits))
        return
    result, lost = _result(floor, part, hits), roll_of(part).hits > hits
    tell(
        fact(
            "ball-verdict",
            mark=fact("ball-verdict-mark", result=result.value),
            who=who,
            result=result,
            hits=fact("ball-verdict-hits", hits=hits, reduced=lost),
        )
    )


def _owing(floor: Floor, scene: Scene) -> list[Part]:
    unsettled = (p for p in scene.parts if p.attempt and p.attempt.accepted is None)
    return [part for part in unsettled if unstable(floor, part, part.hits)]


def advance_costs(floor: Floor, scene: Scene) -> None:
    if _owing(floor, scene):
        return
    for part in scene.acting:
        assert part.attempt
        refused = unstable(floor, part, part.hits) and not part.attempt.accepted
        if part.hits and not (refused or part.landed or part.effect):
            effects.begin(floor, scene, part)
    scene.stage = Stage.EFFECTS


def costs_questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part in _owing(floor, scene):
        assert part.attempt
        yield from cost_questions(part.attempt, floor.stage(scene, part.seat), gm_leads=True)
