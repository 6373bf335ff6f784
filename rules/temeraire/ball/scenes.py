"""Takes the pairs and the watchers through their stages, each at its own pace."""

from collections.abc import Iterator

from rules.core.decisions import Question
from rules.temeraire.ball import effects, picks, results, reveal, rolls, standing
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Scene, Stage

_QUESTIONS = {
    Stage.ROLLING: rolls.questions,
    Stage.INVOKING: standing.questions,
    Stage.COSTS: results.costs_questions,
    Stage.EFFECTS: effects.questions,
}


def advance(floor: Floor) -> None:
    picks.advance(floor)
    for scene in floor.round.scenes:
        _play(floor, scene)
    while due := reveal.due(floor):
        reveal.reveal(floor, due)
        _play(floor, due)


def _play(floor: Floor, scene: Scene) -> None:
    if scene.stage is Stage.ROLLING:
        rolls.advance(floor, scene)
    if scene.stage is Stage.INVOKING:
        results.advance_invoking(floor, scene)
    if scene.stage is Stage.COSTS:
        results.advance_costs(floor, scene)
    if scene.stage is Stage.EFFECTS:
        effects.advance(scene)
        if not any(part.effect for part in scene.parts):
            floor.round.latest = floor.stage(scene, scene.seats[-1]).topic


def questions(floor: Floor) -> Iterator[Question]:
    yield from picks.questions(floor)
    for scene in floor.round.scenes:
        if asked := _QUESTIONS.get(scene.stage):
            yield from asked(floor, scene)
    yield from reveal.questions(floor)
