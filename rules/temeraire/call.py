"""A call for a challenge roll."""

from collections.abc import Mapping

from msgspec.structs import replace

from rules.core.call import Calling, CallState
from rules.core.facts import Item, Many, Who, fact, lines, many
from rules.core.marks import Key
from rules.core.step import Step
from rules.temeraire import roller
from rules.temeraire.attempt import Attempt
from rules.temeraire.challenge import CHALLENGE, TOPIC, Challenge
from rules.temeraire.house import HouseRules
from rules.temeraire.marker import Marker
from rules.temeraire.pool import PoolOptions, best_skill, sources
from rules.temeraire.roll import show
from rules.temeraire.settling import result, verdict
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import Result


class Call(CallState, kw_only=True):
    called: PoolOptions
    rolls: dict[Key, Challenge]


def call(sheets: Mapping[str, Sheet], called: PoolOptions, house: HouseRules) -> Call:
    def lone(seat: str) -> Challenge:
        options = replace(called, skill=called.skill or best_skill(sheets[seat]))
        return Challenge(Attempt(seat, options), house, building=True)

    return Call(called=called, rolls={seat: lone(seat) for seat in sheets})


class CallGame(Calling[Call, Challenge, Sheet]):
    kind = "call"
    state_type = Call
    lone = CHALLENGE

    def rolls(self, state: Call) -> Mapping[str, Challenge]:
        return state.rolls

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
        who, mood = Who(attempt.seat), roller.mood(attempt)
        return lines(
            fact("call-result", mood=mood, who=who, result=verdict(attempt)),
            fact("roll-dice", dice=show(thrown), hits=fact("hits", hits=thrown.hits)),
            fact("small", text=sources(thrown.pool)),
        )

    def hits(self, roll: Challenge) -> int:
        """A refused cost is a Defeat, which gains no ground."""
        thrown = roll.attempt.roll
        return thrown.left() if thrown and result(roll.attempt) is not Result.DEFEAT else 0

    def roll_for(self, roll: Challenge, step: Step[Sheet]) -> None:
        roll.attempt.throw(Marker(step, TOPIC, roll.house))


CALL = CallGame()
