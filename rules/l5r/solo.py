"""A check on its own card, and the taps that build its pool."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from rules.core.decisions import Answer, Ask, Button, Field, Menu, Option, Question, ask
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, Text, Who, fact, lines, many
from rules.core.game import Board, Mood, Solo
from rules.core.step import Step
from rules.l5r import opportunity, techniques
from rules.l5r.check import (
    Assistant,
    Check,
    Stage,
    approach,
    show_kept,
    show_odds,
    show_pool,
    verdict,
)
from rules.l5r.dice import MOST_ASSISTANTS, MOST_DICE, MOST_EXTRA_DICE, TOP_TN
from rules.l5r.roller import Roller, strife_news
from rules.l5r.sheet import Sheet, after_unmasking
from rules.l5r.terms import Ring, Skill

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
            _change_pool(roller, answer)

    return Question("pool", TOPIC, state.check.seat, _builder(roller), resolve)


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
        yield from opportunity.questions(roller)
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

    def forget(self, state: LoneCheck, deleted: Collection[str]) -> None:
        check = state.check
        if state.building:
            check.assistants = [each for each in check.assistants if each.seat not in deleted]
        for assistant in check.assistants:
            if assistant.seat in deleted and assistant.shares is None:
                assistant.shares = False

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


def _numbers(key: str, label: Fact, labels: dict[int, Fact], chosen: int) -> Menu:
    options = tuple(Option(str(n), text, selected=n == chosen) for n, text in labels.items())
    return Menu(key, label, options, stays=True)


def _pool_menus(check: Check, sheet: Sheet | None) -> Iterator[Menu]:
    if sheet is None:
        rings = {n: fact("l5r-ring-dice", count=n) for n in range(1, MOST_DICE + 1)}
        skills = {n: fact("l5r-skill-dice", count=n) for n in range(MOST_DICE + 1)}
        yield _numbers("ring-dice", fact("l5r-pick-ring"), rings, check.ring_dice)
        yield _numbers("skill-dice", fact("l5r-pick-skill"), skills, check.skill_dice)
    else:
        options = tuple(
            Option(key, Text(held.name), techniques.summary(held), held == check.technique)
            for key, held in techniques.by_key(sheet.techniques).items()
            if held.rolled
        )
        yield Menu("technique", fact("l5r-use-technique"), options, 0, stays=True)
        options = tuple(
            Option(r.value, fact("l5r-rated", what=r, n=sheet.rings[r]), selected=r is check.ring)
            for r in Ring
        )
        yield Menu("ring", fact("l5r-pick-ring"), options, stays=True)
        options = tuple(
            Option(
                s.value, fact("l5r-rated", what=s, n=sheet.rank(s)), s.group.fact, s is check.skill
            )
            for s in sorted(Skill, key=lambda skill: -sheet.rank(skill))
        )
        yield Menu("skill", fact("l5r-pick-skill"), options, stays=True)
    tns = {n: fact("l5r-tn", tn=n) if n else fact("l5r-tn-none") for n in range(TOP_TN + 1)}
    yield _numbers("tn", fact("l5r-field-tn"), tns, check.tn or 0)


def bonus_button(held: tuple[int, int], *, tucked: bool = False) -> Button:
    def field(key: str, label: Fact, now: int) -> Field:
        counts = range(MOST_EXTRA_DICE + 1)
        options = tuple(Option(str(n), Text(str(n)), selected=n == now) for n in counts)
        return Field(key, label, options=options)

    form = (
        field("rings", fact("l5r-field-bonus-ring"), held[0]),
        field("skills", fact("l5r-field-bonus-skill"), held[1]),
    )
    return Button("bonus", fact("l5r-bonus-dice"), form=form, tucked=tucked, stays=True)


def read_bonus(fields: Mapping[str, str]) -> tuple[int, int]:
    return int(fields["rings"]), int(fields["skills"])


def _builder(roller: Roller) -> Ask:
    check, sheet = roller.check, roller.sheet
    void = Button(
        "void-off" if check.void_point else "void-on",
        fact("toggle", on=check.void_point, label=fact("l5r-void-toggle")),
        stays=True,
    )
    return ask(
        lines(show_pool(check), fact("small", text=show_odds(check, check.known_tn))),
        *_pool_menus(check, sheet),
        Button("roll", fact("l5r-roll"), "primary"),
        void if sheet is None or sheet.void_points or check.void_point else None,
        bonus_button(check.bonus_dice),
    )


def _change_pool(roller: Roller, answer: Answer) -> None:
    """Take any of the builder's answers but Roll."""
    check, sheet = roller.check, roller.sheet
    match answer.control:
        case "ring" if sheet:
            _approach(roller, sheet, Ring(answer.choice), None)
        case "skill" if sheet:
            _approach(roller, sheet, None, Skill(answer.choice))
        case "technique" if sheet:
            held = techniques.by_key(sheet.techniques)
            used = check.technique = held[answer.choice] if answer.chosen else None
            if used:
                _approach(roller, sheet, used.ring, used.skill)
                check.tn = check.tn if check.concealed else used.number or check.tn
        case "ring-dice":
            check.ring_dice = int(answer.choice)
        case "skill-dice":
            check.skill_dice = int(answer.choice)
        case "tn":
            check.tn = int(answer.choice) or None
        case "bonus":
            check.bonus_dice = read_bonus(answer.fields)
        case "void-on" | "void-off":
            check.void_point = answer.control == "void-on"


def _approach(roller: Roller, sheet: Sheet, ring: Ring | None, skill: Skill | None) -> None:
    check = roller.check
    if ring:
        check.ring, check.ring_dice = ring, sheet.rings[ring]
    if skill:
        check.skill, check.skill_dice = skill, sheet.rank(skill)
        for assistant in check.assistants:
            if assistant.seat:
                assistant.skilled = roller.step.sheets[assistant.seat].rank(skill) > 0
