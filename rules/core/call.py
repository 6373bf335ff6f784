"""A GM's call for a roll: one lone roll for each character, on one card.

The questions and events of a character's roll have that character's seat as their topic.
"""

import dataclasses
from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core import limits
from rules.core.character import C
from rules.core.decisions import GM, Answer, Button, Menu, Option, Question, ask
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item, Key, Many, Text, Who, fact, lines, many
from rules.core.game import Board, S, Solo
from rules.core.step import Step

WHOLE = "call"
"""The topic of what concerns the whole call."""

Seen = Literal["public", "private", "gm"]
"""Who sees a result: everyone, its player and the GMs, or the GMs alone."""


class CallState(Struct, kw_only=True):
    note: Text | None = None
    clock: Key | None = None
    """The id of the clock that the call's hits fill."""
    seen: Seen = "public"
    closed: bool = False
    deleted: tuple[Key, ...] = ()
    """The seats whose characters no longer exist. Dice that they have rolled still count."""


K = TypeVar("K", bound=CallState)


class Calling(Solo[K, C], Generic[K, S, C]):
    lone: Solo[S, C]
    """The game of one character's roll."""

    @abstractmethod
    def rolls(self, state: K) -> Mapping[str, S]: ...

    @abstractmethod
    def title(self, state: K, *, gm: bool) -> Item:
        """Return what is called for."""

    @abstractmethod
    def names_skill(self, state: K) -> bool:
        """Return whether the call names a skill.

        If not, each player must choose one before they roll.
        """

    @abstractmethod
    def pool(self, roll: S, step: Step[C]) -> Item:
        """Return a few words on the dice that a character is about to roll."""

    @abstractmethod
    def result(self, roll: S, *, gm: bool) -> Many:
        """Return the lines of a roll's result, of which the first is the verdict."""

    @abstractmethod
    def hits(self, roll: S) -> int:
        """Return what a roll adds to a clock."""

    @abstractmethod
    def roll_for(self, roll: S, step: Step[C]) -> None:
        """Roll the pool as it stands, with as little left to decide as can be."""

    @abstractmethod
    def add(self, state: K, seat: str, sheet: C) -> None:
        """Ask one more character for the roll."""

    def stakes(self, state: K) -> Item | None:
        """Return what the GM has said is at risk, before anyone rolls."""
        return None

    def help_given(self, roll: S) -> Iterable[Item | None]:
        """Return the lines that show helpers' own rolls, which are made in the open."""
        return ()

    def asked(self, state: K, roll: S, step: Step[C]) -> Iterator[Question]:
        yield from self.lone.questions(roll, step)

    def follow(self, state: K, roll: S, step: Step[C]) -> None:
        self.lone.advance(roll, step)

    def waiting(self, state: K) -> list[str]:
        """Return the seats that may still roll."""
        return [seat for seat, roll in self._open(state) if not self._thrown(roll)]

    def filled(self, state: K) -> int:
        return sum(map(self.hits, self.rolls(state).values()))

    def sees(self, state: K, seat: str, seats: Collection[str]) -> bool:
        """Return whether the holder of `seats` may know how this character rolled."""
        return state.seen == "public" or GM in seats or (state.seen == "private" and seat in seats)

    def heading(self, state: K, seats: Collection[str]) -> Item:
        secret = None if state.seen == "public" else fact("call-secret", gm=state.seen == "gm")
        title = fact("call-heading", title=self.title(state, gm=GM in seats))
        return lines(title, state.note, self.stakes(state), secret)

    def row(self, state: K, step: Step[C], seat: str, seats: Collection[str]) -> Item:
        own = self._own_row(state, step, seat, seats)
        return lines(own, *self.help_given(self.rolls(state)[seat]))

    def _own_row(self, state: K, step: Step[C], seat: str, seats: Collection[str]) -> Item:
        roll, who = self.rolls(state)[seat], Who(seat)
        if self._thrown(roll):
            seen = self.sees(state, seat, seats)
            return self.result(roll, gm=GM in seats) if seen else fact("call-unseen", who=who)
        if seat not in self.waiting(state):
            return fact("call-missed", who=who)
        pool = self.pool(roll, step) if self.names_skill(state) else None
        return fact("call-waiting", about=many((fact("roll-who", who=who), pool), "dots"))

    def board(self, state: K, step: Step[C], seats: Collection[str]) -> Board:
        rows = (self.row(state, step, seat, seats) for seat in self.rolls(state))
        mood: Literal["mixed", "neutral"] = "mixed" if self.waiting(state) else "neutral"
        return Board((self.heading(state, seats), *rows), mood)

    def summary(self, state: K, step: Step[C]) -> Item | None:
        rolled = self.rollers(state)
        if not rolled:
            return None
        title = many((self.title(state, gm=False), state.note), "dots")
        verdicts = (self.result(self.rolls(state)[seat], gm=False).items[0] for seat in rolled)
        who = many(verdicts, "dots") if state.seen == "public" else many(map(Who, rolled))
        return fact("call-summary", title=title, who=who)

    def questions(self, state: K, step: Step[C]) -> Iterator[Question]:
        for seat, roll in self._open(state):
            for question in self.asked(state, roll, step):
                yield self._of_roll(state, step, seat, question)
        if self.waiting(state) or state.closed or state.seen != "public":
            yield self._gm_question(state, step)

    def advance(self, state: K, step: Step[C]) -> None:
        for seat, roll in self._open(state):
            with self._telling(state, step, seat):
                self.follow(state, roll, step)

    def over(self, state: K) -> bool:
        return all(self.lone.over(roll) for _, roll in self._open(state))

    def rollers(self, state: K) -> Collection[str]:
        return [seat for seat, roll in self.rolls(state).items() if self._thrown(roll)]

    def lapses(self, control: str) -> bool:
        return self.lone.lapses(control)

    def forget(self, state: K, deleted: Collection[str]) -> None:
        state.deleted = tuple(sorted(deleted))
        for roll in self.rolls(state).values():
            self.lone.forget(roll, deleted)

    def help_roller(self, state: K, step: Step[C], seat: str, roller: str) -> None:
        if roller not in self.waiting(state):
            raise StaleError("error-call-rolled", who=Who(roller))
        with self._telling(state, step, roller):
            self.lone.help(self.rolls(state)[roller], step, seat)

    def admit(self, state: K, step: Step[C], seats: Iterable[str]) -> None:
        """Add latecomers to a call that is still open."""
        if state.closed:
            raise IllegalError("error-call-closed")
        for seat in seats:
            if seat in self.rolls(state):
                raise IllegalError("error-already-guest", who=Who(seat))
            if len(self.rolls(state)) >= limits.PARTY:
                raise IllegalError("error-party-size", limit=limits.PARTY)
            self.add(state, seat, step.sheets[seat])

    def _open(self, state: K) -> list[tuple[str, S]]:
        return [
            (seat, roll)
            for seat, roll in self.rolls(state).items()
            if seat not in state.deleted and (not state.closed or self._thrown(roll))
        ]

    def _thrown(self, roll: S) -> bool:
        return not self.lone.drafting(roll)

    @contextmanager
    def _telling(self, state: K, step: Step[C], seat: str) -> Iterator[None]:
        """Make what is told inside belong to this character's roll, and as secret as its dice."""
        told = len(step.events)
        yield
        audience = {"public": (), "private": (GM, seat), "gm": (GM,)}[state.seen]
        only = audience if self._thrown(self.rolls(state)[seat]) else ()
        step.events[told:] = [
            replace(e, topic=seat, only=e.only or only) for e in step.events[told:]
        ]

    def _of_roll(self, state: K, step: Step[C], seat: str, question: Question) -> Question:
        def resolve(answer: Answer) -> None:
            with self._telling(state, step, seat):
                question.resolve(answer)

        # A player cannot answer for dice that they may not see.
        blind = state.seen == "gm" and self._thrown(self.rolls(state)[seat])
        return dataclasses.replace(
            question,
            key=f"{seat}/{question.key}",
            topic=seat,
            seat=GM if blind else question.seat,
            resolve=resolve,
        )

    def _gm_question(self, state: K, step: Step[C]) -> Question:
        waiting = self.waiting(state)

        def resolve(answer: Answer) -> None:
            if answer.control in ("close", "reopen"):
                state.closed = answer.control == "close"
            elif answer.control == "reveal":
                state.seen = "public"
            else:
                for seat in answer.chosen or waiting:
                    step.tell(seat, fact("call-rolled-for", who=Who(seat)))
                    with self._telling(state, step, seat):
                        self.roll_for(self.rolls(state)[seat], step)

        whom = fact("call-roll-for", who=many(map(Who, waiting)))
        rest = fact("call-roll-rest", count=len(waiting)) if waiting[2:] else whom
        some = tuple(Option(seat, Who(seat)) for seat in waiting if waiting[1:])
        shown = ask(
            None,
            Button("rest", rest, "primary") if waiting else None,
            Button("close", fact("call-close")) if waiting else None,
            Button("reopen", fact("call-reopen")) if state.closed else None,
            None if state.seen == "public" else Button("reveal", fact("roll-reveal")),
            Menu("some", fact("call-roll-some"), some, most=len(some)),
        )
        tucked = tuple(replace(control, tucked=True) for control in shown.controls)
        return Question(WHOLE, WHOLE, GM, replace(shown, controls=tucked), resolve, owed=False)
