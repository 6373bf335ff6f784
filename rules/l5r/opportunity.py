"""The questions of a check after its keep: who shares its strife, and what opportunity buys."""

import dataclasses
from collections.abc import Iterator

from msgspec.structs import replace

from rules.core import limits
from rules.core.decisions import MENU_OPTIONS, Answer, Button, Field, Menu, Question, ask, people
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Item, Text, Who, fact, lines, many
from rules.l5r import keep
from rules.l5r.check import Assistant, Stage, show_kept
from rules.l5r.roller import Roller
from rules.l5r.techniques import CONDITION, Spend, show_spend
from rules.l5r.terms import Group, Ring

RING_STRIFE = 2

_BUY = "buy-"
_MOST_NAMED = 3


def questions(roller: Roller) -> Iterator[Question]:
    """Yield the question that a thrown check is waiting for."""
    match roller.check.stage:
        case Stage.KEEP | Stage.REROLL | Stage.BONUS:
            yield keep.question(roller)
        case Stage.STRIFE:
            yield from (_share(roller, assistant) for assistant in roller.undecided()[:1])
        case Stage.SPEND:
            yield _spend(roller)


def _share(roller: Roller, assistant: Assistant) -> Question:
    check = roller.check
    seat = assistant.seat or check.seat
    helper = Who(seat) if assistant.seat else fact("l5r-an-assistant")

    def resolve(answer: Answer) -> None:
        assistant.shares = answer.control == "share"
        if assistant.shares:
            roller.step.tell(roller.topic, fact("l5r-shared", who=helper, other=roller.who))
            if assistant.seat:
                roller.strife(assistant.seat, 1)
        elif assistant.seat is None:
            for other in roller.undecided():
                other.shares = None if other.seat else False

    shown = ask(
        fact("l5r-share", who=helper, other=roller.who),
        Button("share", fact("l5r-share-yes"), "primary"),
        Button("leave", fact("l5r-share-no")),
    )
    key, default = f"share/{check.seat}/{seat}", Answer("leave")
    return Question(key, roller.topic, seat, shown, resolve, default=default, part_of=check.seat)


def _ring_spend(roller: Roller) -> Button | Menu | None:
    check, sheet = roller.check, roller.sheet
    social = check.skill is not None and check.skill.group is Group.SOCIAL
    if check.ring is None or check.ring_spent or (check.ring is Ring.VOID and not social):
        return None
    label = fact("l5r-spend-ring", ring=check.ring.value)
    if check.ring is Ring.WATER:
        return Button("ring", label, "primary") if sheet is None or sheet.strife else None
    others = roller.others()
    if others is None:
        whom = Field("whom", fact("l5r-field-whom"), limit=limits.NAME)
        return Button("ring", label, "primary", (whom,))
    return Menu("ring", label, tuple(people(others)))


def _buy_ring(roller: Roller, answer: Answer) -> None:
    check, ring = roller.check, roller.check.ring
    assert ring
    check.ring_spent = True
    other = answer.choice if answer.chosen else None
    whom = Who(other) if other else Text(answer.fields.get("whom", ""))
    told = fact("l5r-spent-ring", who=roller.who, ring=ring.value, other=whom)
    if ring in (Ring.EARTH, Ring.FIRE):
        # Whoever is soothed or provoked notices it, even when an NPC does it.
        roller.step.tell(roller.topic, told)
    else:
        roller.tell(told)
    if ring is Ring.WATER:
        roller.strife(check.seat, -RING_STRIFE)
    elif other is None:
        roller.tell(fact("l5r-spent-by-hand", strife=ring in (Ring.EARTH, Ring.FIRE)))
    elif ring in (Ring.EARTH, Ring.FIRE):
        roller.strife(other, RING_STRIFE if ring is Ring.FIRE else -RING_STRIFE)
    else:
        roller.observe(other, ring)


def calm(roller: Roller, count: int) -> None:
    """Spend opportunity on strife from this check."""
    if count:
        roller.check.spent += count
        roller.check.gained -= count
        roller.tell(fact("l5r-spent-calm", who=roller.who, count=count))
        roller.strife(roller.check.seat, -count)


def calmable(roller: Roller) -> int:
    check, sheet = roller.check, roller.sheet
    gained = min(check.gained, sheet.strife) if sheet else check.gained
    return min(gained, check.opportunities - check.spent)


def advance(roller: Roller) -> None:
    """Move a check on. An automatic one spends too, unless a technique gives it a choice."""
    roller.advance()
    choosing = any(_technique_controls(roller))
    if roller.check.automatic and roller.check.stage is Stage.SPEND and not choosing:
        _settle(roller)


def can_wait(roller: Roller) -> bool:
    """Whether the opportunity that is left can buy nothing that the next action depends on."""
    check = roller.check
    if check.stage is not Stage.SPEND or calmable(roller):
        return False
    if check.automatic:
        return not _settles_on_ring(roller)
    return not (_ring_spend(roller) or any(_technique_controls(roller)))


def spare(roller: Roller) -> Iterator[Question]:
    """Offer the opportunity that is left, with nobody waiting and so nothing to decline."""
    check = roller.check
    if check.stage is Stage.SPEND and check.spent < check.opportunities:
        asked = _spend(roller)
        spends = tuple(control for control in asked.ask.controls if control.key != "done")
        shown = replace(asked.ask, controls=spends)
        if roller.screened:
            shown = replace(shown, prompt=None, opener=None)
        yield dataclasses.replace(asked, ask=shown, owed=False)


def _settles_on_ring(roller: Roller) -> bool:
    ring = roller.check.ring
    useful = ring is Ring.WATER or (ring is Ring.FIRE and roller.rival is not None)
    return useful and _ring_spend(roller) is not None


def _settle(roller: Roller) -> None:
    """Spend on a Discredit, and then on the roller's own strife."""
    check, rival = roller.check, roller.rival
    if _settles_on_ring(roller):
        check.spent += 1
        _buy_ring(roller, Answer("ring", (rival,) if rival and check.ring is Ring.FIRE else ()))
    calm(roller, calmable(roller))
    check.stage = Stage.DONE


def _condition_fields(roller: Roller) -> Iterator[Field]:
    near = tuple(people(dict.fromkeys((*(roller.marks() or ()), *(roller.others() or ())))))
    yield Field("condition", fact("l5r-field-gives"), False, limit=CONDITION)
    yield Field("whom", fact("l5r-field-gives-to"), False, near)


def _buy_other(roller: Roller, fields: dict[str, str]) -> None:
    count, words = int(fields["count"]), Text(fields["words"])
    condition, whom = fields.get("condition"), fields.get("whom")
    roller.check.spent += count
    roller.step.tell(roller.topic, fact("l5r-spent-note", who=roller.who, count=count, words=words))
    if condition:
        if not whom:
            raise MalformedError("error-empty", what=fact("l5r-field-gives-to"))
        if roller.immune(whom):
            raise IllegalError("error-l5r-immune", who=Who(whom))
        roller.afflict(whom, condition)


def _spend(roller: Roller) -> Question:
    check = roller.check
    left, most = check.opportunities - check.spent, calmable(roller)

    def resolve(answer: Answer) -> None:
        match answer.control:
            case "calm":
                calm(roller, 1)
            case "calm-all":
                calm(roller, most)
            case "ring":
                check.spent += 1
                _buy_ring(roller, answer)
            case "note":
                _buy_other(roller, answer.fields)
            case key if key.startswith(_BUY):
                _buy_technique(roller, answer)
            case _:
                check.stage = Stage.DONE

    note = (
        Field("words", fact("l5r-field-spend")),
        Field("count", fact("l5r-field-spend-count"), range=(1, left), default="1"),
        *(_condition_fields(roller) if roller.conditions_in_use else ()),
    )
    shown = keep.asked(
        roller,
        lines(
            show_kept(check) if roller.screened else None,
            fact("l5r-spend", who=roller.who, count=left),
            _immunities(roller),
        ),
        *_technique_controls(roller),
        _ring_spend(roller),
        Button("calm", fact("l5r-spend-calm", count=1), "primary") if most else None,
        Button("calm-all", fact("l5r-spend-calm", count=most), "primary") if most > 1 else None,
        Button("note", fact("l5r-spend-note"), form=note),
        Button("done", fact("l5r-spend-done")),
    )
    key, default = f"spend/{check.seat}", Answer("done")
    return Question(key, roller.topic, check.seat, shown, resolve, default=default, continues=True)


def _affordable(roller: Roller) -> dict[int, Spend]:
    """The technique's spends that are unbought and affordable, by their places in it."""
    check = roller.check
    return {
        place: spend
        for place, spend in enumerate(check.technique.spends if check.technique else ())
        if place not in check.bought and spend.cost <= check.opportunities - check.spent
    }


def _victims(roller: Roller, spend: Spend) -> list[str] | None:
    """Who could be given its condition. None if there is nobody for the bot to mark."""
    marks = roller.marks() if spend.condition else None
    return None if marks is None else [seat for seat in marks if not roller.immune(seat)]


def _technique_controls(roller: Roller) -> Iterator[Button | Menu]:
    for place, spend in _affordable(roller).items():
        victims, label = _victims(roller, spend), show_spend(spend)
        if victims is None or len(victims) == 1:
            yield Button(f"{_BUY}{place}", label, "primary")
        elif len(victims) > MENU_OPTIONS:
            # A menu for each spend, in several parts, would overflow the message.
            whom = Field("whom", fact("l5r-field-gives-to"), options=tuple(people(victims)))
            yield Button(f"{_BUY}{place}", label, "primary", (whom,))
        elif victims:
            yield Menu(f"{_BUY}{place}", label, tuple(people(victims)))


def _immunities(roller: Roller) -> Item | None:
    """Name those for whom a condition is not on offer, and say why."""
    gives = any(spend.condition for spend in _affordable(roller).values())
    immune = [seat for seat in roller.marks() or () if gives and roller.immune(seat)]
    return fact("l5r-immune", who=many(map(Who, immune[:_MOST_NAMED]))) if immune else None


def _buy_technique(roller: Roller, answer: Answer) -> None:
    check, place = roller.check, int(answer.control.removeprefix(_BUY))
    spend = _affordable(roller)[place]
    check.spent += spend.cost
    check.bought.append(place)
    roller.tell(fact("l5r-spent-note", who=roller.who, count=spend.cost, words=Text(spend.words)))
    if victims := _victims(roller, spend):
        whom = answer.choice if answer.chosen else answer.fields.get("whom", victims[0])
        roller.afflict(whom, spend.condition)
