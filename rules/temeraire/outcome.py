"""What follows a roll outside a scene: invocations, the cost, the result and the GM's rulings."""

import dataclasses
from collections.abc import Callable

from msgspec.structs import replace

from rules.core.decisions import GM, Answer, Button, Field, Question, ask
from rules.core.facts import Fact, Item, Who, fact, lines
from rules.core.game import Mood
from rules.temeraire.aftermath import aftermath_questions
from rules.temeraire.attempt import Attempt, Worth, invocable, invoke, invoke_menu
from rules.temeraire.costs import cost_questions
from rules.temeraire.dangers import Marker
from rules.temeraire.pool import MOST_DICE, MOST_MODIFIER, sources
from rules.temeraire.pool_question import toggle
from rules.temeraire.roll import Roll, after_ties, show, with_pool
from rules.temeraire.terms import Result

MOODS: dict[Result, Mood] = {
    Result.DEFEAT: "bad",
    Result.UNSTABLE: "mixed",
    Result.SUCCESS: "good",
    Result.TRIUMPH: "great",
}


def result(attempt: Attempt, against: int = 0) -> Result:
    """Return the result. An Unstable one becomes a Success or a Defeat with its cost's answer."""
    assert attempt.roll
    rolled = Result.of(attempt.roll.left(against))
    if rolled is Result.UNSTABLE and attempt.roll.pool.hits_only:
        return Result.SUCCESS
    if rolled is Result.UNSTABLE and attempt.accepted is not None:
        return Result.SUCCESS if attempt.accepted else Result.DEFEAT
    return rolled


def verdict(attempt: Attempt, against: int = 0) -> Fact:
    assert attempt.roll
    if attempt.roll.pool.hits_only:
        return fact("hits", hits=attempt.roll.left(against))
    final = result(attempt, against)
    if attempt.roll.left(against) == 1 and final is not Result.UNSTABLE:
        return fact("roll-settled", result=final, rolled=Result.UNSTABLE)
    return final.fact


def dice_lines(roll: Roll) -> Item:
    return lines(
        fact("roll-dice", dice=show(roll), hits=fact("hits", hits=roll.hits)),
        fact("small", text=sources(roll.pool)),
    )


def may_invoke(attempt: Attempt, marker: Marker, worth: Worth = int) -> bool:
    return attempt.accepted is None and bool(invocable(attempt, marker, worth))


def invoke_question(
    attempt: Attempt, marker: Marker, then: Callable[[bool], None] | None = None, worth: Worth = int
) -> Question:
    """Offer to invoke. The answer is optional, unless `then` waits to hear whether they stood."""

    def resolve(answer: Answer) -> None:
        if answer.control == "invoke":
            invoke(attempt, marker, answer.choice)
        if then:
            then(answer.control == "stand")

    return Question(
        key=f"{marker.topic}/invoke/{attempt.seat}",
        topic=marker.topic,
        seat=attempt.seat,
        ask=ask(
            fact("roll-invoke-or-stand", who=Who(attempt.seat)) if then else None,
            invoke_menu(attempt, marker, worth),
            Button("stand", fact("roll-stand"), "primary") if then else None,
        ),
        resolve=resolve,
        owed=then is not None,
    )


def settling_questions(attempt: Attempt, marker: Marker) -> list[Question]:
    """Ask about the cost and invocations of a roll that nothing else waits for."""
    roll = attempt.roll
    assert roll

    def worth(hits: int) -> object:
        return hits if roll.pool.hits_only else Result.of(roll.pool.read(hits))

    invoking = [invoke_question(attempt, marker, worth=worth)]
    if not may_invoke(attempt, marker, worth):
        invoking = []
    if result(attempt) is not Result.UNSTABLE:
        return invoking
    # The cost is the likely answer, so invoking waits behind the button that opens the rest.
    if attempt.deleted:
        return []
    answering, naming = cost_questions(attempt, marker, gm_leads=False)
    if not invoking:
        return [answering, naming]
    (asked,), opener = invoking, fact("invoke-opener")
    tucked = ask(None, *(replace(control, tucked=True) for control in asked.ask.controls))
    if answering.ask.opener:
        answering = with_opener(answering, opener)
    else:
        tucked = replace(tucked, opener=opener)
    return [answering, dataclasses.replace(asked, ask=tucked), naming]


def with_opener(question: Question, opener: Fact | None) -> Question:
    return dataclasses.replace(question, ask=replace(question.ask, opener=opener))


def adjust_question(attempt: Attempt, marker: Marker) -> Question:
    """Let the GM correct a roll. The dice already thrown stay."""
    roll = attempt.roll
    assert roll
    pool, who = roll.pool, Who(attempt.seat)
    labels = {
        "formidable": fact("toggle-formidable"),
        "favorable": fact("toggle-favorable"),
        "asset": fact("toggle-asset"),
    }
    form = (
        Field(
            "modifier",
            fact("adjust-field-modifier"),
            range=(-MOST_MODIFIER, MOST_MODIFIER),
            default=str(pool.modifier),
        ),
        Field(
            "hits",
            fact("adjust-field-hits"),
            required=False,
            range=(0, MOST_DICE),
            default="" if roll.ruled_hits is None else str(roll.ruled_hits),
        ),
    )

    def resolve(answer: Answer) -> None:
        if answer.control == "numbers":
            modifier, hits = int(answer.fields["modifier"]), answer.fields["hits"]
            new = with_pool(roll, replace(pool, modifier=modifier), marker.step)
            new = replace(new, ruled_hits=int(hits) if hits else None)
            what = fact("adjust-numbers", dice=fact("pool-dice", dice=max(0, new.pool.size)))
        else:
            flag, value = answer.control.split("-")
            new = with_pool(roll, replace(pool, **{flag: value == "on"}), marker.step)
            what = fact("adjust-flag", flag=labels[flag], on=value == "on")
        if new != roll:
            attempt.roll = new
            # A competition's ties are judged afresh, so the hits that are told come before them.
            old, now = (after_ties(each, 0, marker.step).hits for each in (roll, new))
            marker.tell(fact("adjusted", who=who, what=what, old=old, new=now))

    return Question(
        key=f"{marker.topic}/adjust/{attempt.seat}",
        topic=marker.topic,
        seat=GM,
        ask=ask(
            None,
            *(toggle(flag, label, getattr(pool, flag)) for flag, label in labels.items()),
            Button("numbers", fact("adjust-open-numbers"), form=form, tucked=True, stays=True),
            aside=fact("adjust-prompt", who=who),
            opener=fact("adjust-opener"),
        ),
        resolve=resolve,
        owed=False,
    )


def rolled_questions(attempt: Attempt, marker: Marker, *, named: bool = False) -> list[Question]:
    """Ask about a roll's cost, its invocations, its aftermath and the GM's corrections.

    Every key holds the seat. `named` puts the character's name on the GM's buttons.
    """
    return one_gm_opener(
        [
            *settling_questions(attempt, marker),
            *aftermath_questions(attempt, marker, result(attempt), named=named),
            adjust_question(attempt, marker),
        ]
    )


def one_gm_opener(questions: list[Question]) -> list[Question]:
    """Keep only the first of the GM's openers, since they all lead to the same panel."""
    openers = [q for q in questions if q.seat == GM and q.ask.opener]
    return [with_opener(q, None) if q in openers[1:] else q for q in questions]


def mood(attempt: Attempt) -> Mood:
    assert attempt.roll
    return "neutral" if attempt.roll.pool.hits_only else MOODS[result(attempt)]


def heading(attempt: Attempt) -> Fact:
    if mood(attempt) == "neutral":
        return fact("roll-heading-hits", hits=verdict(attempt))
    return fact("roll-heading", mood=mood(attempt), result=verdict(attempt))
