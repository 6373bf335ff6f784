"""A plain sum such as `1d20+3`, for a random table. No game's rules read it."""

import re
from dataclasses import dataclass

from bot.services.typed.shorthand import split_note
from rules.core.dice import Dice
from rules.core.errors import MalformedError
from rules.core.facts import Fact, Text, fact, many
from rules.core.text import fold, within

MOST_DICE = 20
MOST_SIDES = 1000
MOST_TERMS = 10
MOST_ADDED = 9999

_TERM = re.compile(r"([+-])(?:([0-9]{0,9})d([0-9]{1,9}|%)|([0-9]{1,9}))")


@dataclass(frozen=True, slots=True)
class Sum:
    dice: tuple[tuple[int, int], ...]
    """How many, which is negative if they are taken away, and their sides."""
    added: int
    note: Text | None
    incomplete: bool = False

    @property
    def written(self) -> str:
        terms = "".join(f"{count:+}d{sides}" for count, sides in self.dice)
        return f"{terms}{f'{self.added:+}' if self.added else ''}".lstrip("+").replace("-", "−")


def read(text: str, character: str | None = None) -> Sum:
    head, note = split_note(text)
    written = re.sub(" ?([+-]) ?", r"\1", fold(head).replace("ー", "-"))
    written = written if written.startswith(("+", "-")) else f"+{written}"
    terms = list(_TERM.finditer(written))
    if character or "".join(t[0] for t in terms) != written or not any(t[3] for t in terms):
        raise MalformedError("error-shorthand", text=Text(head[:64]), names=many(()), near=False)
    within(len(terms), fact("sum-terms"), 1, MOST_TERMS)
    dice = tuple(
        (
            int(t[1] + str(within(int(t[2] or 1), fact("shorthand-dice"), 1, MOST_DICE))),
            within(100 if t[3] == "%" else int(t[3]), fact("sum-sides"), 2, MOST_SIDES),
        )
        for t in terms
        if t[3]
    )
    within(sum(abs(count) for count, _ in dice), fact("shorthand-dice"), 1, MOST_DICE)
    added = sum(int(t[0]) for t in terms if t[4])
    return Sum(dice, within(added, fact("shorthand-modifier"), -MOST_ADDED, MOST_ADDED), note)


def _face(dice: Dice, sides: int) -> int:
    """On a random table, a d66 is two six-sided dice read as tens and units."""
    return 10 * dice.roll(6) + dice.roll(6) if sides == 66 else dice.roll(sides)


def roll(asked: Sum, dice: Dice) -> Fact:
    faces = [
        face if count > 0 else -face
        for count, sides in asked.dice
        for face in (_face(dice, sides) for _ in range(abs(count)))
    ]
    shown = " ".join(f"{n:+}" for n in (*faces, *filter(None, [asked.added]))).lstrip("+")
    working = shown.replace("+", "+ ").replace("-", "− ")
    return fact("sum-rolled", total=str(sum(faces) + asked.added), working=working)
