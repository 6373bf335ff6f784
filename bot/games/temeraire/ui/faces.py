"""Which drawing stands for each die on a card."""

from bot.pictures.dice import Face
from rules.core.facts import fact

FACES = [
    face
    for pips in range(1, 7)
    for face in (
        Face(f"hit_{pips}", (fact("die-hit", face=pips),)),
        Face(f"miss_{pips}", (fact("die-miss", face=pips),)),
        Face(f"dropped_{pips}", (fact("die-dropped", face=pips),)),
    )
]
