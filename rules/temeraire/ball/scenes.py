"""Takes the pairs and the watchers through their stages, each at its own pace."""

from collections.abc import Iterator

from rules.core.decisions import Question
from rules.core.facts import fact
from rules.temeraire.ball import effects, interval, onward, picks, results, reveal, rolls, standing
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
    while (due := reveal.due(floor)) and not _unfolding(floor):
        reveal.reveal(floor, due)
        _play(floor, due)


def _unfolding(floor: Floor) -> bool:
    """Whether a scene is about to go on by plan. It does so first, to be told in one piece."""
    return any(question.planned for question in _revealed(floor))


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
    # One at a time, since the first with a planned answer spares building the rest.
    open_ = []
    for question in _questions(floor):
        open_.append(question)
        yield question
    dances = interval.dance_menu(floor.ball.next_dance, fact("ball-dance-pick"), tucked=True)
    yield from onward.questions(floor, open_, dances)


def _questions(floor: Floor) -> Iterator[Question]:
    yield from picks.questions(floor)
    yield from _revealed(floor)
    yield from reveal.questions(floor)


def _revealed(floor: Floor) -> Iterator[Question]:
    for scene in floor.round.scenes:
        if asked := _QUESTIONS.get(scene.stage):
            yield from asked(floor, scene)
