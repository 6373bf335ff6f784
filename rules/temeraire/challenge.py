"""A challenge roll on its own card."""

from abc import abstractmethod
from collections.abc import Collection, Iterable

from msgspec import Struct, field

from rules.core.decisions import Question
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.game import Board, S, Solo
from rules.core.step import Step
from rules.temeraire import helpers, outcome
from rules.temeraire.attempt import Attempt
from rules.temeraire.dangers import Marker
from rules.temeraire.helpers import Helper
from rules.temeraire.house import HouseRules
from rules.temeraire.outcome import dice_lines, result, verdict
from rules.temeraire.pool_question import pool_question
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Result

TOPIC = "roll"


class Challenge(Struct, omit_defaults=True):
    attempt: Attempt
    house: HouseRules
    note: Text | None = None
    building: bool = False
    """The pool is open to changes and help, until its owner rolls."""
    helpers: list[Helper] = field(default_factory=list)


def caption(attempt: Attempt, note: Text | None) -> Item:
    """Say who rolls what, and why."""
    named = attempt.options.skill or attempt.options.attribute
    who = fact("roll-who", who=Who(attempt.seat))
    return many((who, named.fact if named else None, note), "dots")


def throw_if_ready(attempt: Attempt, marker: Marker) -> None:
    """Roll, unless an Adept must choose first."""
    if not (attempt.roll or attempt.deleted) and attempt.pool(marker).guarantee is not None:
        attempt.throw(marker)


class RollGame(Solo[S, Sheet]):
    """A play of challenge rolls on one card."""

    @abstractmethod
    def attempts(self, state: S) -> Iterable[Attempt]: ...

    def rollers(self, state: S) -> Collection[str]:
        return [attempt.seat for attempt in self.attempts(state) if attempt.roll]

    def forget(self, state: S, deleted: Collection[str]) -> None:
        for attempt in self.attempts(state):
            attempt.deleted = attempt.seat in deleted

    def lapses(self, control: str) -> bool:
        return control == "invoke"


class ChallengeGame(RollGame[Challenge]):
    kind = "roll"
    state_type = Challenge

    def advance(self, state: Challenge, step: Step[Sheet]) -> None:
        marker = Marker(step, TOPIC, state.house)
        if not state.building:
            throw_if_ready(state.attempt, marker)
        for helper in state.helpers:
            helpers.count_setup(helper, state.attempt, marker)

    def questions(self, state: Challenge, step: Step[Sheet]) -> list[Question]:
        marker, attempt = Marker(step, TOPIC, state.house), state.attempt
        if attempt.roll:
            asked = outcome.rolled_questions(attempt, marker)
        else:
            asked = [pool_question(attempt, marker, None)]
        for helper in state.helpers:
            asked += helpers.helping_questions(helper, attempt, marker)
        return outcome.one_gm_opener(asked)

    def board(self, state: Challenge, step: Step[Sheet], seats: Collection[str]) -> Board:
        attempt, about = state.attempt, caption(state.attempt, state.note)
        setups = lines(*map(helpers.show_setup, state.helpers))
        if not attempt.roll:
            return Board((fact("roll-building", about=about), setups))
        shown = outcome.heading(attempt), about, dice_lines(attempt.roll), setups
        return Board(shown, outcome.mood(attempt))

    def summary(self, state: Challenge, step: Step[Sheet]) -> Item | None:
        attempt = state.attempt
        if not attempt.roll:
            return None
        about, hits = caption(attempt, state.note), fact("hits", hits=attempt.roll.hits)
        if attempt.roll.pool.hits_only:
            return many((hits, about), "dots")
        return fact("roll-summary", result=verdict(attempt), about=about, hits=hits)

    def over(self, state: Challenge) -> bool:
        return state.attempt.roll is not None

    def attempts(self, state: Challenge) -> Iterable[Attempt]:
        return state.attempt, *(helper.setup for helper in state.helpers if helper.setup)

    def repeatable(self, state: Challenge) -> bool:
        return self.over(state) and result(state.attempt) is not Result.UNSTABLE

    def drafting(self, state: Challenge) -> bool:
        return state.attempt.roll is None

    def takes_help(self, state: Challenge) -> bool:
        return state.attempt.roll is None

    def help(self, state: Challenge, step: Step[Sheet], seat: str) -> None:
        if seat == state.attempt.seat:
            raise IllegalError("error-help-self")
        helper = next((h for h in state.helpers if h.seat == seat), None)
        if helper is None:
            state.helpers.append(Helper(seat))
        elif helper.setup:
            raise IllegalError("error-help-again", who=Who(seat))
        else:
            helper.choosing = True


CHALLENGE = ChallengeGame()
