"""A call for a challenge roll."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from rules.core.call import WHOLE, Calling, CallState
from rules.core.decisions import GM, Answer, Button, Question, ask
from rules.core.facts import Item, Key, Many, Who, fact, lines, many
from rules.core.step import Step
from rules.temeraire import aftermath, helpers, outcome
from rules.temeraire.attempt import Attempt, Cost
from rules.temeraire.challenge import CHALLENGE, TOPIC, Challenge
from rules.temeraire.dangers import Marker
from rules.temeraire.house import HouseRules
from rules.temeraire.outcome import result, verdict
from rules.temeraire.pool import PoolOptions, best_skill, sources
from rules.temeraire.roll import show
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Result


class Call(CallState, kw_only=True):
    called: PoolOptions
    rolls: dict[Key, Challenge]
    cost: Cost | None = None
    """What an Unstable Result will cost, if the GM has said so beforehand."""
    consequence: Cost | None = None
    """What a Defeat will bring, likewise."""


def call(
    sheets: Mapping[str, Sheet],
    called: PoolOptions,
    house: HouseRules,
    cost: Cost | None = None,
    consequence: Cost | None = None,
) -> Call:
    state = Call(called=called, rolls={}, cost=cost, consequence=consequence)
    state.rolls = {seat: _lone(state, seat, sheet, house) for seat, sheet in sheets.items()}
    return state


def _lone(state: Call, seat: str, sheet: Sheet, house: HouseRules) -> Challenge:
    options = replace(state.called, skill=state.called.skill or best_skill(sheet))
    return Challenge(Attempt(seat, options, cost=state.cost), house, building=True)


def _staked(cost: Cost) -> Item:
    boxes = fact("amount-boxes", boxes=cost.boxes, danger=cost.danger) if cost.danger else None
    return many((boxes, cost.complication))


class CallGame(Calling[Call, Challenge, Sheet]):
    kind = "call"
    state_type = Call
    lone = CHALLENGE

    def rolls(self, state: Call) -> Mapping[str, Challenge]:
        return state.rolls

    def add(self, state: Call, seat: str, sheet: Sheet) -> None:
        state.rolls[seat] = _lone(state, seat, sheet, next(iter(state.rolls.values())).house)

    def stakes(self, state: Call) -> Item | None:
        cost, harm = state.cost, state.consequence
        said = lines(
            fact("call-cost", cost=_staked(cost)) if cost else None,
            fact("call-consequence", consequence=_staked(harm)) if harm else None,
        )
        return said if said.items else None

    def questions(self, state: Call, step: Step[Sheet]) -> Iterator[Question]:
        yield from super().questions(state, step)
        harm, beaten = state.consequence, self._beaten(state)
        if not (harm and beaten):
            return

        def resolve(_: Answer) -> None:
            for seat in beaten:
                roll = state.rolls[seat]
                with self._telling(state, step, seat):
                    aftermath.suffer(seat, Marker(step, TOPIC, roll.house), [harm])
                roll.attempt.followed = Result.DEFEAT

        shown = ask(None, Button("stakes", fact("call-apply", who=many(map(Who, beaten))), "bad"))
        # The key names them, so a late tap never marks someone whom the button did not.
        yield Question(f"{WHOLE}/{'+'.join(beaten)}", WHOLE, GM, shown, resolve, owed=False)

    def asked(self, state: Call, roll: Challenge, step: Step[Sheet]) -> Iterator[Question]:
        """Keep the form for some other consequence off the card, if the call has its own."""
        for question in super().asked(state, roll, step):
            controls = tuple(
                replace(c, tucked=True) if state.consequence and c.key == "consequence" else c
                for c in question.ask.controls
            )
            yield dataclasses.replace(question, ask=replace(question.ask, controls=controls))

    def _beaten(self, state: Call) -> list[str]:
        """Return the seats with a Defeat that has had no consequence yet."""
        attempts = (roll.attempt for _, roll in self._open(state) if roll.attempt.roll)
        return [
            a.seat
            for a in attempts
            if result(a) is Result.DEFEAT and a.followed is not Result.DEFEAT
        ]

    def title(self, state: Call, *, gm: bool) -> Item:
        called = state.called
        parts = (
            called.skill.fact if called.skill else fact("call-any-skill"),
            fact("toggle-formidable") if called.formidable else None,
            fact("toggle-favorable") if called.favorable else None,
        )
        return many(parts, "dots")

    def names_skill(self, state: Call) -> bool:
        return state.called.skill is not None

    def pool(self, roll: Challenge, step: Step[Sheet]) -> Item:
        pool = roll.attempt.pool(Marker(step, TOPIC, roll.house))
        return fact("pool-dice", dice=max(0, pool.size))

    def result(self, roll: Challenge, *, gm: bool) -> Many:
        attempt, thrown = roll.attempt, roll.attempt.roll
        assert thrown
        who, mood = Who(attempt.seat), outcome.mood(attempt)
        return lines(
            fact("call-result", mood=mood, who=who, result=verdict(attempt)),
            fact("roll-dice", dice=show(thrown), hits=fact("hits", hits=thrown.hits)),
            fact("small", text=sources(thrown.pool)),
        )

    def help_given(self, roll: Challenge) -> Iterable[Item | None]:
        return map(helpers.show_setup, roll.helpers)

    def hits(self, roll: Challenge) -> int:
        """Return the hits for a clock. A refused cost is a Defeat, which gains no ground."""
        thrown = roll.attempt.roll
        return thrown.left() if thrown and result(roll.attempt) is not Result.DEFEAT else 0

    def roll_for(self, roll: Challenge, step: Step[Sheet]) -> None:
        roll.attempt.throw(Marker(step, TOPIC, roll.house))


CALL = CallGame()
