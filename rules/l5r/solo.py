"""A check on its own card."""

from collections.abc import Collection, Iterator

from msgspec import Struct

from rules.core.decisions import Answer, Button, Field, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.core.game import Board, Mood, Solo
from rules.core.step import Step
from rules.l5r import building, spending
from rules.l5r.check import (
    Assistant,
    Check,
    Stage,
    approach,
    show_kept,
    show_pool,
    verdict,
)
from rules.l5r.dice import MOST_ASSISTANTS, TOP_TN
from rules.l5r.roller import Roller, strife_news
from rules.l5r.sheet import Sheet, after_unmasking

TOPIC = "check"


class LoneCheck(Struct, omit_defaults=True):
    check: Check
    note: Text | None = None
    building: bool = False
    """The pool is open to changes and help, until its owner rolls."""


def _caption(state: LoneCheck) -> Item:
    check = state.check
    tn = fact("l5r-tn", tn=check.tn) if check.tn else None
    hidden = fact("l5r-tn-hidden") if check.concealed else None
    who = fact("roll-who", who=Who(check.seat))
    used = Text(check.technique.name) if check.technique else None
    return many((who, used, approach(check), tn or hidden, state.note), "dots")


def _build(state: LoneCheck, roller: Roller) -> Question:
    def resolve(answer: Answer) -> None:
        if answer.control == "roll":
            state.building = False
        else:
            building.change(roller, answer)

    return Question("pool", TOPIC, state.check.seat, building.builder(roller), resolve)


def _afterwards(roller: Roller) -> Iterator[Question]:
    check, sheet = roller.check, roller.sheet

    def resolve(answer: Answer) -> None:
        if answer.control == "tn":
            check.tn = int(answer.fields["tn"])
            roller.reward_failure()
            roller.take_effect()
        elif sheet:
            after = roller.step.sheets[check.seat] = after_unmasking(sheet)
            roller.tell(fact("l5r-unmasks", who=roller.who))
            roller.tell(strife_news(check.seat, sheet, after))

    tn = Field("tn", fact("l5r-field-tn"), range=(1, TOP_TN))
    exposed = sheet and sheet.may_unmask and not sheet.npc
    shown = ask(
        None,
        Button("tn", fact("l5r-enter-tn"), form=(tn,)) if check.tn is None else None,
        Button("unmask", fact("l5r-unmask"), "bad") if exposed else None,
    )
    if shown.controls:
        yield Question("after", TOPIC, check.seat, shown, resolve, owed=False)


class CheckGame(Solo[LoneCheck, Sheet]):
    kind = "l5r-check"
    state_type = LoneCheck

    def advance(self, state: LoneCheck, step: Step[Sheet]) -> None:
        roller = Roller(state.check, step, TOPIC)
        if state.check.stage is Stage.POOL and not state.building:
            roller.throw()
            # It may be resisting an effect, which is no action: so it is a warning.
            if roller.sheet and roller.sheet.incapacitated and not roller.sheet.npc:
                roller.tell(fact("l5r-rolls-incapacitated", who=roller.who))
        roller.advance()

    def questions(self, state: LoneCheck, step: Step[Sheet]) -> Iterator[Question]:
        roller = Roller(state.check, step, TOPIC)
        if state.building:
            yield _build(state, roller)
        yield from spending.questions(roller)
        if state.check.stage is Stage.DONE:
            yield from _afterwards(roller)

    def board(self, state: LoneCheck, step: Step[Sheet], seats: Collection[str]) -> Board:
        check, about = state.check, _caption(state)
        helpers = many(Who(a.seat) for a in check.assistants if a.seat)
        helped = fact("l5r-assisted-by", who=helpers) if helpers.items else None
        pool = lines(None if state.building else fact("small", text=show_pool(check)), helped)
        if not check.final:
            return Board((fact("roll-building", about=about), pool))
        mood: Mood = "neutral" if check.tn is None else "good" if check.passed else "bad"
        heading = fact("l5r-heading", mood=mood, result=verdict(check, check.tn))
        return Board((heading, about, show_kept(check), pool), mood)

    def summary(self, state: LoneCheck, step: Step[Sheet]) -> Item | None:
        if not state.check.final:
            return None
        result = verdict(state.check, state.check.tn)
        return fact("l5r-summary", result=result, about=_caption(state))

    def over(self, state: LoneCheck) -> bool:
        return state.check.stage is Stage.DONE

    def drafting(self, state: LoneCheck) -> bool:
        return state.building

    def takes_help(self, state: LoneCheck) -> bool:
        return state.building

    def help(self, state: LoneCheck, step: Step[Sheet], seat: str) -> None:
        check = state.check
        if seat == check.seat:
            raise IllegalError("error-help-self")
        if any(assistant.seat == seat for assistant in check.assistants):
            raise IllegalError("error-l5r-assisting", who=Who(seat))
        if len(check.assistants) >= MOST_ASSISTANTS:
            raise IllegalError("error-l5r-assistants", most=MOST_ASSISTANTS)
        skilled = check.skill is not None and step.sheets[seat].rank(check.skill) > 0
        check.assistants.append(Assistant(seat, skilled))


CHECK = CheckGame()
