"""A conflict that the demo can open."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.core.character import Character
from rules.core.game import ConflictState


@dataclass(frozen=True, slots=True)
class Scene:
    kind: str
    state: ConflictState
    cast: Sequence[Character]
    """Each PC gets a player of its own, and the GM has the NPCs."""
