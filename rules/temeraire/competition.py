"""A competition: two PCs roll, and the winner reads the margin."""

from collections.abc import Collection, Iterator

from msgspec import Struct, field

from rules.core.decisions import Question
from rules.core.facts import Fact, Item, Key, Text, Who, fact, lines
from rules.core.game import Board
from rules.core.step import Step
from rules.temeraire.aftermath import aftermath_questions
from rules.temeraire.attempt import Attempt, Worth
from rules.temeraire.challenge import TOPIC, RollGame, caption, throw_if_ready
from rules.temeraire.costs import cost_questions
from rules.temeraire.dangers import Marker
from rules.temeraire.house import HouseRules
from rules.temeraire.outcome import (
    MOODS,
    adjust_question,
    dice_lines,
    invoke_question,
    may_invoke,
    one_gm_opener,
    result,
    verdict,
    with_opener,
)
from rules.temeraire.pool_question import pool_question
from rules.temeraire.roll import after_ties, show
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Result


class Competition(Struct, omit_defaults=True):
    first: Attempt
    second: Attempt
    house: HouseRules
    note: Text | None = None
    building: bool = False
    """Whether the first, too, is asked for a pool."""
    standing: list[Key] = field(default_factory=list)
    """Who will not invoke, as the dice lie now."""
    compared: bool = False

    @property
    def sides(self) -> tuple[Attempt, Attempt]:
        return self.first, self.second

    @property
    def rolled(self) -> bool:
        return all(side.roll for side in self.sides)


def _hits(side: Attempt) -> int:
    assert side.roll
    return side.roll.hits


def _worth(state: Competition, side: Attempt) -> Worth:
    """Return what a side's hits are worth: the result of whoever would win by them."""
    own, other = side.roll, (state.second if side is state.first else state.first).roll
    assert own and other
    return lambda hits: (Result.of(own.pool.read(hits - other.hits)), Result.of(other.left(hits)))


def _to_invoke(state: Competition, marker: Marker) -> Attempt | None:
    """Return the side that may invoke next, the trailing one first."""
    waiting = (s for s in sorted(state.sides, key=_hits) if s.seat not in state.standing)
    return next((side for side in waiting if may_invoke(side, marker, _worth(state, side))), None)


def _break_ties(state: Competition, marker: Marker) -> None:
    """Compare from the first dice each time, because a ruling can make a tie or unmake one."""
    assert state.first.roll and state.second.roll
    told = state.first.roll.ties
    one, two = (after_ties(roll, 0, marker.step) for roll in (state.first.roll, state.second.roll))
    while one.hits == two.hits and (one.misses or two.misses):
        if one.ties >= told:
            marker.tell(fact("competition-tie", hits=one.hits, one=show(one), two=show(two)))
        one, two = (after_ties(roll, roll.ties + 1, marker.step) for roll in (one, two))
    state.first.roll, state.second.roll = one, two


class CompetitionGame(RollGame[Competition]):
    kind = "competition"
    state_type = Competition

    def advance(self, state: Competition, step: Step[Sheet]) -> None:
        marker = Marker(step, TOPIC, state.house)
        if not state.building:
            throw_if_ready(state.first, marker)
        if not state.rolled:
            return
        if not state.compared:
            state.compared = _to_invoke(state, marker) is None
        if state.compared:
            _break_ties(state, marker)

    def questions(self, state: Competition, step: Step[Sheet]) -> list[Question]:
        return one_gm_opener(list(self._questions(state, Marker(step, TOPIC, state.house))))

    def _questions(self, state: Competition, marker: Marker) -> Iterator[Question]:
        if not state.rolled:
            for side in state.sides:
                if not side.roll:
                    asked = pool_question(side, marker, fact("roll-who", who=Who(side.seat)))
                    opener = fact("label-named", who=Who(side.seat), label=fact("pool-change"))
                    yield with_opener(asked, opener)
            return
        loser, winner = sorted(state.sides, key=_hits)
        if not state.compared:
            # A sheet edited meanwhile may leave nothing to invoke; standing still moves it on.
            side = _to_invoke(state, marker) or loser

            def then(stood: bool) -> None:
                state.standing = [*state.standing, side.seat] if stood else []

            question = invoke_question(side, marker, then, _worth(state, side))
            yield Question(f"{TOPIC}/invoke", TOPIC, side.seat, question.ask, question.resolve)
        elif result(winner, _hits(loser)) is Result.UNSTABLE:
            yield from cost_questions(winner, marker, gm_leads=False)
        else:
            drawn, read = _hits(winner) == _hits(loser), result(winner, _hits(loser))
            for side in state.sides if drawn else (winner,):
                yield from aftermath_questions(side, marker, read, named=True)
        yield from (adjust_question(side, marker) for side in state.sides)

    def board(self, state: Competition, step: Step[Sheet], seats: Collection[str]) -> Board:
        about = fact("competition-about", one=Who(state.first.seat), two=Who(state.second.seat))
        if not state.rolled:
            # The first dice stay face down, or the second could build a pool to beat them.
            ready = (fact("competition-ready", who=Who(s.seat)) for s in state.sides if s.roll)
            return Board((fact("roll-building", about=about), lines(state.note, *ready)))
        dice = [lines(caption(s, None), dice_lines(s.roll)) for s in state.sides if s.roll]
        if not state.compared:
            return Board((fact("roll-building", about=about), lines(state.note, *dice)))
        loser, winner = sorted(state.sides, key=_hits)
        mood = MOODS[result(winner, _hits(loser))]
        heading = fact("roll-heading", mood=mood, result=self._outcome(state))
        return Board((heading, lines(state.note, *dice)), mood)

    def summary(self, state: Competition, step: Step[Sheet]) -> Item | None:
        if not state.compared:
            return None
        one, two = (Who(side.seat) for side in state.sides)
        about = fact("competition-about", one=one, two=two)
        return fact("opposed-summary", result=self._outcome(state), about=about)

    def attempts(self, state: Competition) -> tuple[Attempt, Attempt]:
        return state.sides

    def over(self, state: Competition) -> bool:
        return state.compared

    def _outcome(self, state: Competition) -> Fact:
        loser, winner = sorted(state.sides, key=_hits)
        margin = _hits(winner) - _hits(loser)
        if not margin:
            return fact("competition-draw")
        read = verdict(winner, _hits(loser))
        return fact("competition-won", who=Who(winner.seat), margin=margin, result=read)


COMPETITION = CompetitionGame()
