"""The ball as the engine sees it: each phase hands over to the next."""

from collections.abc import Collection, Iterator

from rules.core.choices import Choices
from rules.core.decisions import Question
from rules.core.game import Board, Conflict
from rules.core.step import Step
from rules.temeraire.ball import (
    adjust,
    choosing,
    door,
    interval,
    leaving,
    npc_panel,
    plans,
    polonaise,
    recap,
    scenes,
    secrecy,
    watching,
)
from rules.temeraire.ball.board import board
from rules.temeraire.ball.floor import Floor
from rules.temeraire.ball.state import Ball, Phase, Plan
from rules.temeraire.sheet import Sheet


class BallGame(Conflict[Ball, Sheet]):
    kind = "ball"
    state_type = Ball

    def advance(self, state: Ball, step: Step[Sheet]) -> None:
        floor = Floor(state, step)
        if state.phase is Phase.OVER:
            return
        door.check_favors(floor)
        if state.phase is Phase.NEW:
            door.announce(floor)
        if state.phase is Phase.CHOOSING:
            choosing.advance(floor)
        if state.phase is Phase.POLONAISE:
            polonaise.advance(floor)
        # A GM's adjustment can reopen a scene after the round's end.
        if state.phase in (Phase.SCENES, Phase.INTERVAL):
            scenes.advance(floor)
        if state.phase is Phase.SCENES and floor.round.finished:
            interval.begin(floor)
        # A used-up plan that stayed would make a private choice look like a step of the story.
        state.plans = {seat: plan for seat, plan in state.plans.items() if plan != Plan()}

    def questions(self, state: Ball, step: Step[Sheet]) -> Iterator[Question]:
        floor = Floor(state, step)
        if state.phase is Phase.OVER:
            yield from recap.questions(floor)
            return
        if state.round is None:
            yield interval.call(floor)
        else:
            yield from watching.questions(floor)
            if state.phase is Phase.CHOOSING:
                yield from choosing.questions(floor)
            elif state.phase is Phase.POLONAISE:
                yield from polonaise.questions(floor)
            elif state.round.finished:
                yield from interval.questions(floor)
            else:
                yield from scenes.questions(floor)
        yield from door.questions(floor)
        yield from plans.questions(floor)
        yield from npc_panel.questions(floor)
        yield adjust.question(floor)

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
        leaving.remove(Floor(state, step), seat)

    def end(self, state: Ball, step: Step[Sheet]) -> None:
        recap.end(Floor(state, step))

    def choices(self, state: Ball) -> Choices:
        return secrecy.choices(state)

    def chosen(self, state: Ball) -> Choices:
        return secrecy.choices(state, blanks=False)

    def revealed(self, state: Ball) -> Collection[str]:
        return secrecy.revealed(state)


BALL = BallGame()
