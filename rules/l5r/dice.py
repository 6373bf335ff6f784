"""Ring dice and skill dice."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.facts import Fact, Item, Key, fact, many

# S success, E explosive success, O opportunity, T strife.
RING_FACES = ("", "OT", "O", "ST", "S", "ET")
SKILL_FACES = ("", "", "O", "O", "O", "ST", "ST", "S", "S", "SO", "ET", "E")

MOST_DICE = 10
"""The most dice of each kind, before assistance and a Void point."""
MOST_ASSISTANTS = 4
MOST_EXTRA_DICE = 5
"""The bonus dice of each kind that a pool can be given."""
MOST_POOL = 25
"""The most dice in a pool, which is as many as one menu holds."""
MOST_BONUS_DICE = 20
"""The dice that explosions can add."""
TOP_TN = 20
"""No more than the cap on explosions, which therefore never decides a check."""


class Die(Struct, omit_defaults=True):
    skill: bool
    face: Key
    kept: bool = False
    bonus: bool = False
    """The die came from an explosion."""

    @property
    def faces(self) -> tuple[str, ...]:
        return SKILL_FACES if self.skill else RING_FACES

    @property
    def explosive(self) -> bool:
        return "E" in self.face

    @property
    def success(self) -> bool:
        return "S" in self.face or self.explosive

    @property
    def opportunity(self) -> bool:
        return "O" in self.face

    @property
    def strife(self) -> bool:
        return "T" in self.face


def thrown(dice: Dice, *, skill: bool, bonus: bool = False) -> Die:
    faces = SKILL_FACES if skill else RING_FACES
    return Die(skill, faces[dice.roll(len(faces)) - 1], bonus=bonus)


def show_face(face: str) -> Fact:
    return fact("l5r-face", face=face or "blank")


def label(die: Die) -> Fact:
    """Show one die. Every die on a card, a button or a menu is drawn here."""
    return fact("l5r-die", skill=die.skill, face=show_face(die.face))


def show(dice: Iterable[Die]) -> Item:
    return many((fact("l5r-tile", die=label(die)) for die in dice), "space")


def symbols(dice: Sequence[Die], *, serene: bool = False) -> Item:
    """Show what the dice add up to, short enough for a button."""
    counts = {
        "S": sum(die.success for die in dice),
        "O": sum(die.opportunity for die in dice),
        "T": 0 if serene else sum(die.strife for die in dice),
    }
    shown = ((face, n) for face, n in counts.items() if n or face == "S")
    return many((fact("l5r-symbols", count=n, face=show_face(face)) for face, n in shown), "dots")
