"""The ball as the engine sees it: its phases, each scene's stages, and its private choices."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rules.core.choices import Choice, Choices
from rules.core.decisions import GM, Question
from rules.core.facts import Fact, fact
from rules.core.game import Board, Conflict
from rules.core.step import Step
from rules.temeraire.ball import (
    agendas,
    dance_card,
    door,
    effects,
    overrides,
    partners,
    picks,
    recap,
    results,
    rolls,
    rounds,
)
from rules.temeraire.ball.board import board
from rules.temeraire.ball.digest import digest
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.plan import BLANK, LASTING, LINES, Plan
from rules.temeraire.ball.state import Ball, Part, Phase, Round, Scene, Stage
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Danger

_QUESTIONS = {
    Stage.ROLLING: rolls.questions,
    Stage.INVOKING: results.invoking_questions,
    Stage.COSTS: results.costs_questions,
    Stage.EFFECTS: effects.questions,
}


class BallGame(Conflict[Ball, Sheet]):
    kind = "ball"
    state_type = Ball
    headings = ("ball-round", "ball-scene", "ball-round-ends")
    scenes = ("ball-scene",)
    speeches = ("ball-says", "ball-asks", "ball-promise-asked")
    plans = (dance_card.PLAN,)

    def advance(self, state: Ball, step: Step[Sheet]) -> None:
        floor = Floor(state, step)
        if state.phase is Phase.OVER:
            return
        door.check_favors(floor)
        if state.phase is Phase.NEW:
            door.announce(floor)
        if state.phase is Phase.CHOOSING:
            partners.advance(floor)
        if state.phase is Phase.POLONAISE:
            partners.advance_polonaise(floor)
        # A GM's adjustment can reopen a scene after the round's end.
        if state.phase in (Phase.SCENES, Phase.INTERVAL):
            _advance_scenes(floor)
        if state.phase is Phase.SCENES and floor.round.finished:
            rounds.end_round(floor)

    def questions(self, state: Ball, step: Step[Sheet]) -> Iterator[Question]:
        floor = Floor(state, step)
        if state.phase is Phase.OVER:
            yield from recap.questions(floor)
            return
        if state.round is None:
            yield rounds.call(floor)
        else:
            yield from partners.approach_questions(floor)
            if state.phase is Phase.CHOOSING:
                yield from partners.questions(floor)
            elif state.phase is Phase.POLONAISE:
                yield from partners.polonaise_questions(floor)
            elif state.round.finished:
                yield from rounds.interval_questions(floor)
            else:
                yield from _scene_questions(floor)
        yield from rounds.overdue_reactions(floor)
        yield from door.questions(floor)
        yield from dance_card.questions(floor)
        yield from agendas.questions(floor)
        yield overrides.question(floor)

    def board(self, state: Ball, step: Step[Sheet], seats: Collection[str]) -> Board:
        return board(Floor(state, step))

    def over(self, state: Ball) -> bool:
        return state.phase is Phase.OVER

    def gathering(self, state: Ball) -> bool:
        return state.phase in (Phase.NEW, Phase.SETUP)

    def guests(self, state: Ball) -> Collection[str]:
        return tuple(state.guests)

    def join(self, state: Ball, step: Step[Sheet], seat: str) -> None:
        door.join(Floor(state, step), seat)

    def stay_away(self, state: Ball, step: Step[Sheet], seat: str) -> None:
        door.stay_away(Floor(state, step), seat)

    def remove(self, state: Ball, step: Step[Sheet], seat: str) -> None:
        door.remove(Floor(state, step), seat)

    def end(self, state: Ball, step: Step[Sheet]) -> None:
        recap.end(Floor(state, step))

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        return digest(told)

    def choices(self, state: Ball) -> Choices:
        return _choices(state)

    def chosen(self, state: Ball) -> Choices:
        return _choices(state, blanks=False)

    def revealed(self, state: Ball) -> Collection[str]:
        return _revealed_keys(state)


BALL = BallGame()


def _advance_scenes(floor: Floor) -> None:
    for scene in floor.round.scenes:
        _play(floor, scene)
    while (due := picks.due(floor)) and not _unfolding(floor):
        picks.reveal(floor, due)
        _play(floor, due)


def _unfolding(floor: Floor) -> bool:
    """Whether a scene is about to go on by plan. It does so first, to be told in one piece."""
    return any(question.planned for question in _stage_questions(floor))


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


def _scene_questions(floor: Floor) -> Iterator[Question]:
    # One at a time, since the first with a planned answer spares building the rest.
    open_ = []
    for question in _open_questions(floor):
        open_.append(question)
        yield question
    dances = rounds.dance_menu(floor.ball.next_dance, fact("ball-dance-pick"), tucked=True)
    yield from rounds.onward_questions(floor, open_, dances)


def _open_questions(floor: Floor) -> Iterator[Question]:
    yield from picks.questions(floor)
    yield from _stage_questions(floor)
    yield from picks.spotlight_questions(floor)


def _stage_questions(floor: Floor) -> Iterator[Question]:
    for scene in floor.round.scenes:
        if asked := _QUESTIONS.get(scene.stage):
            yield from asked(floor, scene)


def _choices(ball: Ball, *, blanks: bool = True) -> Iterator[Choice[Any]]:
    for seat in ball.guests:
        if blanks or seat in ball.plans:
            yield from (_line(ball, seat, line) for line in LINES)
    yield _editing(ball)
    if round_ := ball.round:
        yield _onward(round_)
        yield from (_danger(round_, seat) for seat in round_.order)
        for scene in round_.scenes if ball.phase is Phase.SCENES else ():
            if scene.sealed and len(scene.parts) > 1:
                yield from (_held(round_, part) for part in scene.parts)


def _revealed_keys(ball: Ball) -> set[str]:
    """Return the keys of the lines that hold the picks which the table has seen."""
    scenes = ball.round.scenes if ball.round else []
    seats = (part.seat for scene in scenes for part in scene.parts if part.pick)
    return {_key(ball.number, seat, line) for seat in seats for line in ("goal", "action")}


def _key(number: int, seat: str, what: str) -> str:
    return f"r{number}/{seat}/{what}"


def _line(ball: Ball, seat: str, line: str) -> Choice[Plan]:
    def put(value: Plan | None) -> None:
        ball.set_plan(seat, ball.plan(seat).taking(value or BLANK, [line]))

    plan = ball.plan(seat)
    key = f"{seat}/{line}" if line in LASTING else _key(ball.coming, seat, line)
    return Choice(seat, key, BLANK.taking(plan, [line]) if plan.has(line) else None, put)


def _editing(ball: Ball) -> Choice[str]:
    def put(seat: str | None) -> None:
        ball.editing = seat

    return Choice(GM, f"{GM}/editing", ball.editing, put)


def _onward(round_: Round) -> Choice[int]:
    def put(seen: int | None) -> None:
        round_.onward = seen

    return Choice(GM, _key(round_.number, GM, "onward"), round_.onward, put)


def _danger(round_: Round, seat: str) -> Choice[Danger]:
    def put(danger: Danger | None) -> None:
        round_.dangers.pop(seat, None)
        if danger:
            round_.dangers[seat] = danger

    return Choice(GM, _key(round_.number, seat, "danger"), round_.dangers.get(seat), put)


def _held(round_: Round, part: Part) -> Choice[bool]:
    def put(held: bool | None) -> None:
        part.held = bool(held)

    return Choice(part.seat, _key(round_.number, part.seat, "held"), part.held or None, put)
