"""The intrigue as the engine sees it."""

from collections.abc import Collection, Iterator, Sequence

from rules.core.choices import Choices
from rules.core.decisions import Question
from rules.core.facts import Fact
from rules.core.game import Board, Conflict
from rules.core.step import Step
from rules.l5r.intrigue import (
    actions,
    adjust,
    choosing,
    door,
    initiative,
    learning,
    masks,
    places,
    rounds,
    secrecy,
    turns,
)
from rules.l5r.intrigue.board import board
from rules.l5r.intrigue.court import Court
from rules.l5r.intrigue.state import Intrigue, Phase
from rules.l5r.sheet import Sheet

_OUTCOMES = ("intrigue-result", "intrigue-outcome", "intrigue-momentum")


class IntrigueGame(Conflict[Intrigue, Sheet]):
    kind = "intrigue"
    state_type = Intrigue

    def advance(self, state: Intrigue, step: Step[Sheet]) -> None:
        court = Court(state, step)
        if state.phase is Phase.NEW:
            door.announce(court)
        if state.phase not in (Phase.SETUP, Phase.OVER):
            rounds.advance(court)

    def questions(self, state: Intrigue, step: Step[Sheet]) -> Iterator[Question]:
        court = Court(state, step)
        if state.phase is Phase.OVER:
            yield from learning.questions(court)
            return
        if court.gathering:
            yield door.call(court)
            yield from (choosing.question(court, seat) for seat in state.guests)
        else:
            yield from initiative.questions(court)
            yield from actions.questions(court)
            yield from masks.questions(court)
            yield from learning.questions(court)
            if court.resolved or state.phase is Phase.LULL:
                yield rounds.call(court)
            elif state.phase is Phase.ROUND:
                yield from turns.questions(court)
            yield from choosing.anew_questions(court)
        yield from places.questions(court)
        yield adjust.question(court)

    def board(self, state: Intrigue, step: Step[Sheet], seats: Collection[str]) -> Board:
        return board(Court(state, step))

    def over(self, state: Intrigue) -> bool:
        return state.phase is Phase.OVER

    def gathering(self, state: Intrigue) -> bool:
        return state.phase in (Phase.NEW, Phase.SETUP)

    def guests(self, state: Intrigue) -> Collection[str]:
        return tuple(state.guests)

    def join(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        door.join(Court(state, step), seat)

    def stay_away(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        door.stay_away(Court(state, step), seat)

    def remove(self, state: Intrigue, step: Step[Sheet], seat: str) -> None:
        door.remove(Court(state, step), seat)

    def end(self, state: Intrigue, step: Step[Sheet]) -> None:
        rounds.end(Court(state, step))

    def lead(self, told: Sequence[Fact]) -> Sequence[Fact]:
        """A turn's outcome goes straight under its heading."""
        start = next((n + 1 for n, line in enumerate(told) if line.kind == "intrigue-turn"), None)
        if start is None:
            return told
        return [*told[:start], *sorted(told[start:], key=lambda line: line.kind not in _OUTCOMES)]

    def choices(self, state: Intrigue) -> Choices:
        return secrecy.choices(state)


INTRIGUE = IntrigueGame()
