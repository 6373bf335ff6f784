"""Testing a duty or desire: a die for each marked box, and a price for each hit."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.decisions import Answer, Button, Menu, Option, Question, ask
from rules.core.dice import roll_many
from rules.core.errors import IllegalError
from rules.core.facts import Item, Key, Who, fact, many
from rules.core.game import Board, Solo
from rules.core.step import Step
from rules.temeraire import devotions
from rules.temeraire.dangers import boxes_of
from rules.temeraire.roll import HIT
from rules.temeraire.sheet import TOP_BURDEN, Devotion, Sheet

TOPIC = "test"
BOXES = 2
"""What a hit marks on another devotion, in place of Burden."""


class Trial(Struct, omit_defaults=True):
    seat: Key
    key: Key
    devotion: Devotion
    """As it was before the test."""
    faces: tuple[int, ...] = ()
    paid: int = 0

    @property
    def hits(self) -> int:
        return sum(face >= HIT for face in self.faces)


def trial(seat: str, sheet: Sheet, key: str) -> Trial:
    devotion = devotions.by_key(sheet)[key]
    if not devotion.marked:
        raise IllegalError("error-test-unmarked", devotion=devotion.label)
    return Trial(seat, key, devotion)


class DevotionTestGame(Solo[Trial, Sheet]):
    kind = "devotion-test"
    state_type = Trial

    def advance(self, state: Trial, step: Step[Sheet]) -> None:
        if not state.faces:
            state.faces = roll_many(step, state.devotion.marked)
            cleared = replace(state.devotion, marked=state.devotion.marked - state.hits)
            step.sheets[state.seat] = devotions.change(step.sheets[state.seat], state.key, cleared)

    def questions(self, state: Trial, step: Step[Sheet]) -> Iterator[Question]:
        if self.over(state):
            return
        sheet, kind = step.sheets[state.seat], state.devotion.kind
        others = tuple(
            Option(key, other.label, _marking(other))
            for key, other in devotions.by_key(sheet).items()
            if key != state.key and other.room >= BOXES
        )
        old = sheet.burden[kind]
        label = fact("test-take-burden", kind=kind, old=old, new=min(TOP_BURDEN, old + 1))
        # A full track would make the hit free, so it is chosen only when nothing else can be.
        burden = Button("burden", label) if old < TOP_BURDEN or not others else None
        only = None if others else Answer("burden")
        if not burden and len(others) == 1:
            only = Answer("boxes", (others[0].key,))
        prompt = fact("test-ask", who=Who(state.seat), number=state.paid + 1, hits=state.hits)
        yield Question(
            f"hit-{state.paid}",
            TOPIC,
            state.seat,
            ask(prompt, burden, Menu("boxes", fact("test-pick", boxes=BOXES), others)),
            lambda answer: _pay(state, step, answer),
            planned=only,
        )

    def board(self, state: Trial, step: Step[Sheet], seats: Collection[str]) -> Board:
        tested = state.devotion
        faces = (
            fact("die-hit", face=face) if face >= HIT else fact("die-miss", face=face)
            for face in state.faces
        )
        before, after = (boxes_of(tested.marked - n, tested.level) for n in (0, state.hits))
        return Board(
            (
                fact("test-heading", hits=state.hits),
                _about(state),
                fact("test-dice", dice=many(faces, "space"), before=before, after=after),
            ),
            "mixed" if state.hits else "neutral",
        )

    def summary(self, state: Trial, step: Step[Sheet]) -> Item | None:
        return many((_about(state), fact("hits", hits=state.hits)), "dots")

    def over(self, state: Trial) -> bool:
        return bool(state.faces) and state.paid == state.hits


def _about(state: Trial) -> Item:
    tested = state.devotion
    return fact("test-about", who=Who(state.seat), kind=tested.kind, devotion=tested.label)


def _marking(other: Devotion) -> Item:
    before, after = (boxes_of(other.marked + n, other.level) for n in (0, BOXES))
    return fact("test-marking", kind=other.kind, before=before, after=after)


def _pay(state: Trial, step: Step[Sheet], answer: Answer) -> None:
    sheet, kind = step.sheets[state.seat], state.devotion.kind
    state.paid += 1
    if answer.control == "boxes":
        other = devotions.by_key(sheet)[answer.choice]
        marked = replace(other, marked=other.marked + BOXES)
        step.sheets[state.seat] = devotions.change(sheet, answer.choice, marked)
        step.tell(TOPIC, fact("test-marked", devotion=other.label, change=_marking(other)))
    elif sheet.burden[kind] == TOP_BURDEN:
        step.tell(TOPIC, fact("test-overburdened", kind=kind))
    else:
        burden = sheet.burden[kind] + 1
        step.sheets[state.seat] = replace(sheet, burden={**sheet.burden, kind: burden})
        step.tell(TOPIC, fact("test-burdened", kind=kind, boxes=boxes_of(burden, TOP_BURDEN)))


DEVOTION_TEST = DevotionTestGame()
