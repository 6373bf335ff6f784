"""One step in progress: the action, and then every answer that is already known."""

from collections.abc import Collection, Iterable, Mapping
from typing import Generic

from msgspec import msgpack

from rules.core import choices, limits
from rules.core.call import Calling
from rules.core.character import C
from rules.core.decisions import ASIDES, GM, RESUME, Answer, Button, Decision, Question, ask
from rules.core.dice import Dice
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Who, fact
from rules.core.game import Conflict, Game, S, Solo
from rules.core.play import (
    Action,
    Away,
    Decide,
    End,
    HandOn,
    Help,
    Ids,
    Join,
    Outcome,
    Play,
    Remove,
    Skip,
    StayAway,
)
from rules.core.step import Step

# If every seat is away, the defaults could go on answering each other. This bound turns such a
# loop into an error instead of a hang.
_MOST_AUTOMATIC_ANSWERS = 5000


def open_questions(game: Game[S, C], state: S, step: Step[C]) -> Iterable[Question]:
    """Return the open questions lazily, so that looking for one does not pay for those after it."""
    if not step.paused or game.over(state):
        return game.questions(state, step)
    questions = list(game.questions(state, step))

    def resume(_: Answer) -> None:
        step.paused = False

    asked = ask(fact("play-paused"), Button(RESUME, fact("play-resume"), "primary"))
    waiting = not any(question.owed for question in questions)
    return [*questions, Question(RESUME, RESUME, GM, asked, resume, owed=waiting)]


def copy_of(game: Game[S, C], state: S) -> S:
    # A round trip makes a deep copy, and fails early on a state that could not be stored.
    return msgpack.decode(msgpack.encode(state), type=game.state_type)


def as_decision(id_: str, q: Question) -> Decision:
    return Decision(
        id_, q.topic, q.seat, q.ask, q.owed, q.on_board, q.pings, q.continues, q.part_of
    )


class Run(Generic[S, C]):
    """One step in progress, with its own copy of everything that it may change."""

    def __init__(
        self, game: Game[S, C], play: Play[S], sheets: Mapping[str, C], dice: Dice
    ) -> None:
        self.game = game
        self.state = copy_of(game, play.state)
        self.ids = dict(play.ids)
        self.away = list(play.away)
        self.before = sheets
        self.step = Step(sheets, dice)
        self.step.paused = play.paused
        self.revisions = play.revisions
        self.planners: set[str] = set()
        self.skipped: Collection[str] = ()

    def questions(self) -> Iterable[Question]:
        return open_questions(self.game, self.state, self.step)

    def answer(self, question: Question, answer: Answer) -> None:
        answer = question.ask.check(answer)
        # Dropping the id makes a second click stale, even if the game goes on to ask another
        # question under the same key.
        if not question.ask.control(answer.control).stays:
            self.ids.pop(question.key, None)
        question.resolve(answer)

    def apply(self, action: Action) -> None:
        if isinstance(action, Decide):
            for question in self.questions():
                if self.ids.get(question.key) == action.decision:
                    self.resume_by(question, action.answer)
                    return self.answer(question, action.answer)
            raise StaleError("error-stale")
        game, state, step = self.game, self.state, self.step
        if isinstance(action, Help) and isinstance(game, Calling):
            return game.help_roller(state, step, action.seat, action.roller)
        if isinstance(action, Join) and isinstance(game, Calling):
            return game.admit(state, step, action.seats)
        if isinstance(action, Help) and isinstance(game, Solo) and game.takes_help(state):
            return game.help(state, step, action.seat)
        if isinstance(action, HandOn) and isinstance(game, Conflict):
            return self.hand_on(game, action.seat)
        if not isinstance(game, Conflict) or game.over(state):
            raise StaleError("error-over")
        match action:
            case Join(seats):
                for seat in seats:
                    if seat in game.guests(state):
                        raise IllegalError("error-already-guest", who=Who(seat))
                    if len(game.guests(state)) >= limits.GUESTS:
                        raise IllegalError("error-too-many-guests", limit=limits.GUESTS)
                    game.join(state, step, seat)
            case StayAway(seats):
                for seat in seats:
                    game.stay_away(state, step, seat)
            case Remove(seat):
                self.require_guests(game, (seat,))
                self.away = [other for other in self.away if other != seat]
                game.remove(state, step, seat)
            case Skip(seats):
                step.paused = False
                self.skip(seats)
                self.skipped = seats
            case Away(seats, away):
                self.require_guests(game, seats)
                self.away = [s for s in self.away if s not in seats] + list(seats if away else ())
                for seat in seats:
                    step.tell(ASIDES, fact("play-away", who=Who(seat), away=away))
            case End():
                game.end(state, step)
        return None

    def resume_by(self, question: Question, answer: Answer) -> None:
        """End the pause when a GM plays on, so that they need not say so."""
        if self.step.paused and question.owed and not question.ask.control(answer.control).stays:
            sheet = self.step.sheets.get(question.seat)
            self.step.paused = not (question.seat == GM or (sheet is not None and sheet.npc))

    def hand_on(self, game: Conflict[S, C], seat: str) -> None:
        choices.clear(choice for choice in game.choices(self.state) if choice.seat == seat)
        self.revisions = choices.revised(self.revisions, [seat])
        if seat in game.guests(self.state) and not game.over(self.state):
            self.step.tell(ASIDES, fact("play-handed-on", who=Who(seat)))

    def require_guests(self, game: Conflict[S, C], seats: Collection[str]) -> None:
        for seat in seats:
            if seat not in game.guests(self.state):
                raise IllegalError("error-not-guest", who=Who(seat))

    def skip(self, seats: Collection[str]) -> None:
        # The keys are fixed first, so that a skip covers what is owed now, and not the
        # questions that those answers lead to.
        keys = [q.key for q in self.questions() if q.seat in seats and q.owed and q.default]
        if not keys:
            raise IllegalError("error-nothing-to-skip")
        for key in keys:
            # One default can close another question or change what it offers, so the questions
            # are derived afresh each time.
            for question in self.questions():
                if question.key == key and question.default:
                    self.step.tell(question.topic, fact("play-skipped", who=Who(question.seat)))
                    self.answer(question, question.default)
                    break

    def automatic(self, question: Question) -> Answer | None:
        """Return the answer to take without asking. A seat's own plan comes before its default."""
        if self.step.paused:
            return None
        skipped = question.continues and question.seat in self.skipped
        absent = question.owed and (skipped or question.seat in self.away)
        return question.planned or (question.default if absent else None)

    def finish(self, ids: Ids) -> Outcome[S, C]:
        """Advance until a person has to decide.

        Known answers are taken one at a time, because each may change the other questions.
        """
        for _ in range(_MOST_AUTOMATIC_ANSWERS):
            self.game.advance(self.state, self.step)
            waiting = []
            for question in self.questions():
                if known := self.automatic(question):
                    break
                waiting.append(question)
            else:
                return self.outcome(waiting, ids)
            told = len(self.step.events)
            self.answer(question, known)
            if question.planned and self.step.events[told:]:
                self.planners.add(question.seat)
        raise RuntimeError("a play keeps answering itself")

    def outcome(self, questions: list[Question], ids: Ids) -> Outcome[S, C]:
        # A question that is still open keeps its id, so buttons already posted go on working.
        open_ids = {q.key: self.ids.get(q.key) or ids() for q in questions}
        return Outcome(
            Play(self.state, open_ids, tuple(self.away), self.revisions, self.step.paused),
            tuple(as_decision(open_ids[q.key], q) for q in questions),
            tuple(self.step.events),
            {seat: s for seat, s in self.step.sheets.items() if s != self.before[seat]},
            self.step.rolled,
            taught=self.step.taught,
            planners=frozenset(self.planners),
        )
