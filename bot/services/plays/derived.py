"""The questions and the board of the latest conflicts, which each tap would derive again.

They are functions of a play and its sheets. An entry is used only when both are equal to its
own, so it can never be stale, even if the write that made it was rolled back.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from rules.core.character import Character
from rules.core.decisions import Decision
from rules.core.engine import Play
from rules.core.game import Board

MOST_KEPT = 16


@dataclass(slots=True)
class Derived:
    play: Play[Struct]
    sheets: Mapping[str, Character]
    decisions: tuple[Decision, ...] | None = None
    board: Board | None = None
    """As everyone may see it."""


_latest: dict[str, Derived] = {}


def of(play_id: str, play: Play[Struct], sheets: Mapping[str, Character]) -> Derived:
    derived = _latest.pop(play_id, None)
    if derived is None or (derived.play, derived.sheets) != (play, sheets):
        derived = Derived(play, sheets)
    _latest[play_id] = derived
    if len(_latest) > MOST_KEPT:
        del _latest[next(iter(_latest))]
    return derived
