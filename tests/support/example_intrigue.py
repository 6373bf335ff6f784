"""An invented intrigue as taps and dice, with each kind of objective. No tap names a label."""

from msgspec.structs import replace

from rules.core.decisions import GM
from rules.l5r import edits
from rules.l5r.dice import RING_FACES, SKILL_FACES
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Skill, Stat


def sheet(name, rings=(2, 2, 2, 2, 2), *, npc=False, demeanor=None, ninjo="", **numbers):
    terms = {t.value.replace("-", "_"): t for f in (Skill, Group, Derived, Stat) for t in f}
    given = dict(zip(Ring, rings, strict=True)) | {terms[key]: n for key, n in numbers.items()}
    made = edits.created(name, given, npc=npc)
    return replace(made, ninjo=ninjo, demeanor=Demeanor(demeanor).modifiers if demeanor else {})


def faces(ring="", skill=""):
    """The numbers to script for faces such as "S OT -", where a dash is blank."""
    dice = ((RING_FACES, ring), (SKILL_FACES, skill))
    return [sides.index(face.strip("-")) + 1 for sides, shown in dice for face in shown.split()]


NINJO = "To be thanked"
RUMOR = "The barges were sold"
SCHEME = "Buy the toll house"

CAST = {
    made.name: made
    for made in (
        sheet("Ayame", (3, 2, 2, 2, 2), courtesy=2, sentiment=1, status=35, honor=50),
        sheet("Goro", (1, 3, 3, 2, 1), command=2, status=30, honor=40, strife=7),
        sheet("Mio", (2, 1, 2, 3, 3), performance=2, status=32, honor=45),
        sheet("Seppun", (3, 3, 2, 2, 3), npc=True, demeanor="detached", status=60, focus=2),
        sheet(
            "Ren",
            (3, 1, 2, 2, 2),
            npc=True,
            demeanor="ambitious",
            ninjo=NINJO,
            social=2,
            status=38,
            glory=44,
            strife=5,
            vigilance=2,
        ),
        sheet("Tam", (2, 2, 1, 2, 1), npc=True, demeanor="shrewd", status=22),
    )
}
"""In the order in which they join."""


class Tap:
    """One answer. Characters go by name, in choices and in fields too."""

    def __init__(self, seat, control, *chosen, dice=(), on_board=False, **fields):
        self.seat, self.control, self.chosen = seat, control, chosen
        self.dice, self.on_board, self.fields = dice, on_board, fields

    def __repr__(self):
        return f"{self.seat}: {self.control}"


STEPS = {
    "objectives": [
        Tap("Ayame", "appeal", "Seppun"),
        Tap("Goro", "discredit", "Ren"),
        Tap("Mio", "discern", "Ren"),
        Tap("Ren", "rumor", words=RUMOR),
        Tap("Tam", "own", words=SCHEME),
        Tap(GM, "begin"),
    ],
    "initiative": [
        Tap("Ayame", "air", dice=faces("S - -", "S")),
        Tap("Ayame", "keep"),
        Tap("Goro", "fire", dice=faces("S - -")),
        Tap("Goro", "keep"),
        Tap("Mio", "void", dice=faces("- - -")),
        Tap("Mio", "keep"),
        Tap(GM, "roll-npcs", dice=faces("- - -  S S -  - -")),
    ],
    "assist": [
        Tap("Mio", "turn"),
        Tap("Mio", "assist-0", which="Ayame", words="I pour the tea"),
        Tap(GM, "accept"),
    ],
    "throw": [Tap("Ayame", "turn"), Tap("Ayame", "persuade", dice=faces("S S ST -", "E -"))],
    "keep": [
        Tap("Ayame", "keep", dice=faces(skill="S")),
        Tap("Ayame", "keep"),
        Tap("Mio", "leave"),
    ],
    "provoke": [
        Tap("Goro", "turn"),
        Tap("Goro", "persuade", dice=faces("O - -", "- -")),
        Tap("Goro", "keep"),
        Tap("Goro", "ring", "Ren"),
    ],
    "npcs": [
        Tap("Ren", "turn"),
        Tap("Ren", "unmask"),
        Tap("Ren", "persuade-best", dice=faces("- - -", "- -")),
        Tap(GM, "pass-npcs"),
    ],
    "discern": [
        Tap("Mio", "turn"),
        Tap("Mio", "stance", "water"),
        Tap("Mio", "persuade", dice=faces("ST - -", "S S")),
        Tap("Mio", "keep"),
        Tap("Mio", "qualities", "objective", "ninjo"),
    ],
    "last turns": [
        Tap("Ayame", "pass"),
        Tap("Goro", "turn"),
        Tap("Goro", "breath"),
        Tap("Ren", "turn"),
        Tap("Ren", "persuade-best", dice=faces("- - -", "- -")),
        Tap("Tam", "turn"),
        Tap("Tam", "unique", words="Tam slides a purse across the mat"),
        Tap(GM, "allow", types="scheme", momentum="4"),
    ],
    "end": [Tap(GM, "end")],
}

TAPS = [tap for step in STEPS.values() for tap in step]


def until(step):
    """The taps that come before a step."""
    return TAPS[: TAPS.index(STEPS[step][0])]
