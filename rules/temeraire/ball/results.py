"""From dice to results: invoking or standing, the verdict, and the cost of an Unstable Result."""

from collections.abc import Iterator

from rules.core.decisions import Question
from rules.core.facts import Who, fact
from rules.temeraire.ball import effects, opposition, standing, usual_cost
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.opposition import contest, owes, remaining, roll_of, unstable
from rules.temeraire.ball.state import Part, Scene, Stage
from rules.temeraire.ball.terms import Aim


def advance_invoking(floor: Floor, scene: Scene) -> None:
    def place(part: Part) -> tuple[int, int]:
        return roll_of(part).hits, -floor.round.order.index(part.seat)

    hopeful = {part.seat for part in scene.acting if standing.can_gain(floor, scene, part)}
    for part in scene.acting:
        rivals = (p for p in contest(floor, scene, part) if p.seat in hopeful)
        part.deciding = part.seat in hopeful and part is min(rivals, key=place)
        if part.deciding and owes(floor, part, remaining(contest(floor, scene, part))[part.seat]):
            usual_cost.offer(floor, part)
    if not hopeful:
        for part in scene.acting:
            _judge(floor, scene, part)
        scene.stage = Stage.COSTS


invoking_questions = standing.questions


def _judge(floor: Floor, scene: Scene, part: Part) -> None:
    """After a GM's adjustment this runs again, and tells only what has changed."""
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
    result, lost = opposition.result(floor, part, hits), roll_of(part).hits > hits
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
    return [part for part in scene.parts if owes(floor, part, part.hits)]


def advance_costs(floor: Floor, scene: Scene) -> None:
    if owing := _owing(floor, scene):
        for part in owing:
            usual_cost.offer(floor, part)
        return
    for part in scene.acting:
        assert part.attempt
        refused = unstable(floor, part, part.hits) and not part.attempt.accepted
        if part.hits and not (refused or part.landed or part.effect):
            effects.begin(floor, scene, part)
    scene.stage = Stage.EFFECTS


def costs_questions(floor: Floor, scene: Scene) -> Iterator[Question]:
    for part in _owing(floor, scene):
        yield from usual_cost.questions(floor, scene, part)
