"""One character's part of a card, once their dice have fallen. A card may hold several."""

from rules.core.decisions import GM, Question
from rules.core.facts import Fact, fact
from rules.core.game import Mood
from rules.temeraire.aftermath import aftermath_questions
from rules.temeraire.attempt import Attempt
from rules.temeraire.marker import Marker
from rules.temeraire.settling import (
    MOODS,
    adjust_question,
    result,
    settling_questions,
    verdict,
    with_opener,
)


def rolled_questions(attempt: Attempt, marker: Marker, *, named: bool = False) -> list[Question]:
    """The cost, invoking, the benefit or consequence, and the GM's corrections.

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
    """Every opener leads a GM to the same panel, so only the first, and likeliest, is shown."""
    openers = [q for q in questions if q.seat == GM and q.ask.opener]
    return [with_opener(q, None) if q in openers[1:] else q for q in questions]


def mood(attempt: Attempt) -> Mood:
    assert attempt.roll
    return "neutral" if attempt.roll.pool.hits_only else MOODS[result(attempt)]


def heading(attempt: Attempt) -> Fact:
    if mood(attempt) == "neutral":
        return fact("roll-heading-hits", hits=verdict(attempt))
    return fact("roll-heading", mood=mood(attempt), result=verdict(attempt))
