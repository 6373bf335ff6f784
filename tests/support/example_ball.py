"""The Quickstart's example round as taps and dice. The sheets and the faces are ours."""

from dataclasses import dataclass, field

from rules.core.decisions import GM, Answer
from rules.temeraire.sheet import Sheet, Track
from rules.temeraire.terms import Attribute, Danger, Rank, Skill
from tests.support.dice import hits


def _sheet(name, attributes, *, npc=False, scandal=0, **skills):
    return Sheet(
        name=name,
        npc=npc,
        attributes=dict(zip(Attribute, attributes, strict=True)),
        skills={Skill(skill): Rank(rank) for skill, rank in skills.items()},
        dangers=dict.fromkeys(Danger, Track()) | {Danger.SCANDAL: Track(scandal)},
    )


CAST = {
    sheet.name: sheet
    for sheet in (
        _sheet("Magnus", (1, 2, 3, 2), npc=True),
        _sheet("August", (2, 1, 3, 1), propriety="adept", performance="trained"),
        _sheet("Constance", (2, 1, 2, 3), scandal=1, propriety="trained", performance="trained"),
        _sheet("Anna Maria", (1, 2, 3, 1), npc=True),
        _sheet("Marco", (2, 3, 1, 1), scandal=2, guile="trained"),
        _sheet("Chiara", (0, 2, 3, 2), npc=True),
        _sheet("Felix", (1, 3, 2, 1), npc=True, scandal=1),
        _sheet("Julia", (3, 1, 0, 2), endurance="trained"),
    )
}
"""In the order that the first roll must give."""

_ORDER_FACES = {
    "Magnus": hits(3, of=3),
    "August": hits(2, of=4),
    "Constance": hits(2, of=3),
    "Anna Maria": hits(2, of=3),
    "Marco": hits(1, of=1),
    "Chiara": hits(1, of=3),
    "Felix": hits(1, of=2),
    "Julia": [6, 2],
}


def order_dice(joined=CAST):
    """The faces for Begin. Guests roll in the order in which they joined."""
    return [face for name in joined for face in _ORDER_FACES[name]]


@dataclass(frozen=True)
class Tap:
    """One answer. Guests go by name, in `control` and `choice` as well."""

    seat: str
    control: str
    choice: str | None = None
    dice: list[int] = field(default_factory=list)
    fields: dict[str, str] = field(default_factory=dict)

    def answer(self, seats=None):
        """`seats` maps names to seats, where they differ."""
        seats = seats or {}
        chosen = (seats.get(self.choice, self.choice),) if self.choice else ()
        return Answer(seats.get(self.control, self.control), chosen, self.fields)


QUESTION = "Do you love another?"

STEPS = {
    1: [
        Tap("Magnus", "invite", "Julia"),
        Tap("Julia", "accept"),
        Tap("August", "invite", "Anna Maria"),
        Tap("Anna Maria", "accept"),
        Tap("Constance", "watch"),
    ],
    2: [Tap("Marco", "invite", "Constance"), Tap("Constance", "decline")],
    3: [Tap("Chiara", "watch"), Tap("Felix", "invite", "Constance"), Tap("Constance", "accept")],
    "picks": [
        Tap("Magnus", "convince"),
        Tap("Anna Maria", "convince"),
        Tap("Felix", "learn"),
        Tap("Chiara", "composure"),
        Tap("Julia", "convince"),
        Tap("August", "present"),
        Tap("Constance", "embarrass"),
        Tap("Marco", "convince", "Chiara"),
    ],
    4: [
        Tap("Julia", "skill", "endurance"),
        Tap("Julia", "roll", dice=hits(1, of=3) + hits(3, of=3)),
    ],
    5: [Tap("Julia", "stress")],
    6: [
        Tap(GM, "watchers"),
        Tap("Marco", "skill", "guile"),
        Tap("Marco", "roll", dice=hits(1, of=4) + hits(2, of=3)),
    ],
    7: [
        Tap(GM, "next-scene"),
        Tap("August", "roll", dice=hits(2, of=4) + hits(0, of=3)),
        Tap("August", "resource"),
    ],
    # The last pair needs no spotlight.
    8: [
        Tap("Constance", "roll", dice=hits(1, of=3) + hits(1, of=3)),
        Tap(GM, "waive"),
        Tap("Felix", "type", fields={"words": QUESTION}),
        Tap("Constance", "yes"),
    ],
    9: [Tap("Julia", "aloud"), Tap(GM, "next", dice=order_dice())],
}
"""The GM turns to the watchers from the board. Next round's dice suit joining as in CAST."""

TAPS = [tap for step in STEPS.values() for tap in step]
