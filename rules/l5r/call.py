"""A call for a check."""

import dataclasses
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rules.core.call import Calling, CallState
from rules.core.decisions import Question
from rules.core.facts import Item, Key, Many, Who, fact, lines, many
from rules.core.step import Step
from rules.l5r import dice, opportunity
from rules.l5r.check import Check, Stage, approach, show_pool, tally, verdict
from rules.l5r.roller import Roller
from rules.l5r.sheet import Sheet
from rules.l5r.solo import CHECK, TOPIC, LoneCheck
from rules.l5r.terms import Skill


class Call(CallState, kw_only=True):
    skill: Skill | None
    tn: int | None
    hidden_tn: bool
    rolls: dict[Key, LoneCheck]


def call(sheets: Mapping[str, Sheet], skill: Skill | None, tn: int | None, hidden: bool) -> Call:
    state = Call(skill=skill, tn=tn, hidden_tn=hidden, rolls={})
    for seat, sheet in sheets.items():
        CALL.add(state, seat, sheet)
    return state


class CallGame(Calling[Call, LoneCheck, Sheet]):
    kind = "l5r-call"
    state_type = Call
    lone = CHECK

    def rolls(self, state: Call) -> Mapping[str, LoneCheck]:
        return state.rolls

    def add(self, state: Call, seat: str, sheet: Sheet) -> None:
        """Add a check that starts from the character's best ring, which may be changed."""
        ring, used = sheet.best_ring, state.skill or max(Skill, key=sheet.rank)
        check = Check(seat, sheet.rings[ring], sheet.rank(used), ring, used, state.tn)
        check.concealed, check.secret_tn = state.hidden_tn, state.hidden_tn and state.tn is not None
        state.rolls[seat] = LoneCheck(check, building=True)

    def title(self, state: Call, *, gm: bool) -> Item:
        parts = (
            state.skill.fact if state.skill else fact("call-any-skill"),
            fact("l5r-tn-hidden") if state.hidden_tn else None,
            fact("l5r-tn", tn=state.tn) if state.tn and (gm or not state.hidden_tn) else None,
        )
        return many(parts, "dots")

    def names_skill(self, state: Call) -> bool:
        return state.skill is not None

    def pool(self, roll: LoneCheck, step: Step[Sheet]) -> Item:
        return approach(roll.check)

    def result(self, roll: LoneCheck, *, gm: bool) -> Many:
        check, who = roll.check, Who(roll.check.seat)
        pool = fact("small", text=many((approach(check), show_pool(check)), "dots"))
        if not check.final:
            return lines(fact("call-keeping", who=who), dice.show(check.dice), pool)
        mood = "neutral" if check.tn is None else "good" if check.passed else "bad"
        said = verdict(check, check.tn if gm else check.known_tn)
        kept = many((dice.show(check.kept), tally(check.kept, serene=check.serene)), "dots")
        return lines(fact("call-result", mood=mood, who=who, result=said), kept, pool)

    def hits(self, roll: LoneCheck) -> int:
        return roll.check.successes if roll.check.final else 0

    def roll_for(self, roll: LoneCheck, step: Step[Sheet]) -> None:
        roll.building, roll.check.automatic = False, True

    def asked(self, state: Call, roll: LoneCheck, step: Step[Sheet]) -> Iterator[Question]:
        """Leave out the TN's menu if the GM set one, which a player may neither change nor read."""
        for question in super().asked(state, roll, step):
            controls = tuple(c for c in question.ask.controls if not (state.tn and c.key == "tn"))
            yield dataclasses.replace(question, ask=replace(question.ask, controls=controls))

    def follow(self, state: Call, roll: LoneCheck, step: Step[Sheet]) -> None:
        check = roll.check
        if check.stage is Stage.POOL:
            # Choosing a technique would put its own TN in place of the GM's.
            check.tn = state.tn or check.tn
        super().follow(state, roll, step)
        opportunity.advance(Roller(check, step, TOPIC))


CALL = CallGame()
