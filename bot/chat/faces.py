"""The drawn faces of dice, and the facts that each one stands for. `art/dice.py` draws them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import json

from bot.core.games import GameRules
from rules.core.character import C
from rules.core.facts import Fact

FOLDER = Path(__file__).parent / "drawings"


@dataclass(frozen=True, slots=True, eq=False)
class Face:
    name: str
    """The name of the face's file and emoji. A screen reader says it, so it is plain words."""
    facts: tuple[Fact, ...]

    def png(self) -> bytes:
        return (FOLDER / f"{self.name}.png").read_bytes()


class Faces:
    def __init__(self, faces: Iterable[Face] = ()) -> None:
        self._all = tuple(faces)
        self._kinds = {said.kind for face in self._all for said in face.facts}
        self._by_fact = {_key(said): face for face in self._all for said in face.facts}

    def __iter__(self) -> Iterator[Face]:
        return iter(self._all)

    def of(self, said: Fact) -> Face | None:
        return self._by_fact.get(_key(said)) if said.kind in self._kinds else None


def _key(said: Fact) -> bytes:
    return json.encode(said, order="deterministic")


@dataclass(frozen=True, kw_only=True)
class WithFaces(GameRules[C]):
    """The part of a game's manifest that draws its dice."""

    faces: Sequence[Face]
    """The game's drawn dice."""
