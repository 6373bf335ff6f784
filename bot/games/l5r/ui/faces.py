"""Which drawing stands for each die on a card or in a menu."""

from bot.pictures.dice import Face
from rules.core.facts import fact
from rules.l5r import dice
from rules.l5r.dice import Die

_SYMBOLS = {"S": "success", "E": "explosive", "O": "opportunity", "T": "strife"}


def name_of(die: Die) -> str:
    symbols = "_".join(_SYMBOLS[letter] for letter in die.face) or "blank"
    return f"{'skill' if die.skill else 'ring'}_{symbols}"


DICE = [Die(skill, face) for skill in (False, True) for face in dict.fromkeys(Die(skill, "").faces)]
FACES = [
    Face(name_of(die), (dice.label(die), fact("l5r-tile", die=dice.label(die)))) for die in DICE
]
