"""The games that the bot plays, as far as storing and stepping them goes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Any, Generic, cast

from msgspec import Struct

from bot.services.preparing.parts import Parts
from bot.storage.characters import game_of
from rules.core.character import Character
from rules.core.engine import Play
from rules.core.game import Conflict, Game
from rules.core.journal import Note
from rules.core.readings import Readings
from rules.core.screen import SCREEN
from rules.core.step import C


@dataclass(frozen=True, kw_only=True)
class GameRules(Generic[C]):
    """The part of a game's manifest that the services use."""

    sheet: type[C]
    plays: Sequence[Game[Any, C]]
    read_npc: Callable[[str], C]
    """Reads an NPC typed on one line."""
    preparing: Sequence[Parts[Any]] = ()
    """For each of its conflicts, what it adds to a preparation."""
    readings: Callable[[C], Readings]
    journals: Mapping[str, Callable[[Any], Iterable[Note]]] = field(default_factory=dict)
    """By kind of conflict, what its state leaves in the journal."""

    @property
    def name(self) -> str:
        return game_of(self.sheet)


@dataclass(frozen=True, slots=True)
class Kind:
    """One kind of play, such as a ball, for code that serves every kind alike."""

    game: Game[Struct, Character]
    document: type[Play[Struct]]
    sheet: type[Character]
    read_npc: Callable[[str], Character]


class Games:
    """Every game is always stored and played. Only the offered ones have commands and help."""

    def __init__(self, known: Sequence[GameRules[Any]] = (), offered: Collection[str] = ()) -> None:
        self.known = known
        self.offered = [rules for rules in known if not offered or rules.name in offered]
        self.kinds = {
            game.kind: Kind(game, _document(game), rules.sheet, rules.read_npc)
            for rules in known
            for game in rules.plays
        }
        self.journals = {kind: of for rules in known for kind, of in rules.journals.items()}
        self.preparing = {parts.game.kind: parts for rules in known for parts in rules.preparing}
        self.conflicts = [name for name, k in self.kinds.items() if isinstance(k.game, Conflict)]
        self.solos = [name for name in self.kinds if name not in self.conflicts]
        screen = cast(Game[Struct, Character], SCREEN)
        self.kinds[SCREEN.kind] = Kind(
            screen, _document(screen), Character, lambda name: Character(name=name)
        )

    def of(self, sheet: Character) -> GameRules[Character]:
        return next(rules for rules in self.known if isinstance(sheet, rules.sheet))

    @cached_property
    def any_sheet(self) -> type[Character]:
        """The union of every game's sheet, which msgspec tells apart by their tags."""
        return cast(type[Character], reduce(or_, (rules.sheet for rules in self.known)))


def _document(game: Game[Struct, Character]) -> type[Play[Struct]]:
    return Play[game.state_type]  # type: ignore[name-defined]
