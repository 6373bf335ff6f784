"""The games that the bot plays, as far as storing, preparing and stepping them goes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Annotated, Any, ClassVar, Generic, TypeVar, cast

from msgspec import Meta, Struct

from bot.core.table import Table
from rules.core.character import C, Character
from rules.core.decisions import Answer, Ask, Field
from rules.core.facts import Item, Key, Who, fact
from rules.core.game import ClockedState, Conflict, ConflictState, Game, Note
from rules.core.play import Play
from rules.core.readings import Counts, Readings

State = TypeVar("State", bound=ConflictState)
Person = Annotated[str, Meta(extra={"person": True})]
"""In an adventure's file, the name of one of its characters."""


def game_of(sheet: Character | type[Character]) -> str:
    return str(sheet.__struct_config__.tag)


class Prepared(Struct, Generic[State], omit_defaults=True):
    """The stored document: the state that the conflict will start in, and its NPCs."""

    state: State
    npcs: list[Key] = []


class Unwritten(Struct):
    """The shape of a part that adds nothing to an adventure's file."""


class Parts(Generic[State]):
    """What one kind of conflict adds to a preparation.

    The name, the description, the pace and the list of NPCs are the same for every game.
    """

    terms_shape: ClassVar[type[Struct]] = Unwritten
    """What an adventure's file says of such a scene, in the words of one who edits it by hand."""
    npc_shape: ClassVar[type[Struct]] = Unwritten
    """What the file says of each NPC in it."""

    def __init__(self, game: Conflict[State, Any]) -> None:
        self.game = game

    def terms(self, state: State) -> Ask:
        """Return the page of the game's own settings."""
        return Ask(None, ())

    def set_terms(self, state: State, answer: Answer) -> None:
        raise NotImplementedError

    def summary(self, state: State, seat: str) -> Item:
        """Return what an NPC is after, on one line."""
        return fact("prepare-no-aim")

    def npc(self, state: State, seat: str, people: Sequence[str]) -> Ask:
        """Return the page that sets what an NPC is after. `people` are the others who may come."""
        return Ask(Who(seat), ())

    def set_npc(self, state: State, seat: str, answer: Answer) -> None:
        raise NotImplementedError

    def wish(self, state: State, seat: str, people: Sequence[str]) -> Sequence[Field]:
        """Return the lines of one form that gives an NPC an aim, if this kind has aims.

        A new NPC's form has room for only the first four, so any fifth must be optional.
        """
        return ()

    def set_wish(self, state: State, seat: str, values: Mapping[str, str]) -> None:
        raise NotImplementedError

    def write_terms(self, state: State, names: Mapping[str, str]) -> Struct:
        """Return a `terms_shape`. `names` has the seats that are in the file, and no others."""
        return Unwritten()

    def read_terms(self, state: State, written: Any, seats: Mapping[str, str]) -> None:
        """Take a `terms_shape`, or refuse it. `seats` has every `Person` that it names."""

    def write_npc(self, state: State, seat: str, names: Mapping[str, str]) -> Struct:
        """Return an `npc_shape`."""
        return Unwritten()

    def read_npc(self, state: State, seat: str, written: Any, seats: Mapping[str, str]) -> None:
        """Take an `npc_shape`, or refuse it."""

    def forget(self, state: State, seat: str) -> None:
        """Drop whatever was set for an NPC."""

    def typed(self, state: State) -> Iterable[str]:
        """Return the GM's own words in these parts, so that `/privacy` finds them in the play."""
        return ()

    def ready(self, state: State, table: Table, language: str) -> None:
        """Fill in what is taken from the table at the moment of starting."""


@dataclass(frozen=True)
class Crews(Generic[C]):
    """How a game's sheets gather in crews, each of which is known by its leader's name."""

    name: Callable[[C], str]
    """The crew that a character is in or leads, if any."""
    leads: Callable[[C], bool]
    joined: Callable[[C, str], C]
    """Returns the sheet as a member of the crew of that name."""


@dataclass(frozen=True, kw_only=True)
class GameRules(Generic[C]):
    """The part of a game's manifest that the services use."""

    sheet: type[C]
    plays: Sequence[Game[Any, C]]
    read_npc: Callable[[str], C]
    """Reads an NPC typed on one line."""
    preparing: Sequence[Parts[Any]] = ()
    """What its conflicts add to a preparation. One that is not listed adds nothing."""
    readings: Callable[[C], Readings]
    crews: Crews[C] | None = None
    counts: Callable[[Callable[[str], Mapping[str, str]]], Counts]
    """Gives the counts from `Table.values`, since a house rule can change how marks add up."""
    journals: Mapping[str, Callable[[Any], Iterable[Note]]] = field(default_factory=dict)
    """By kind of conflict, what its state leaves in the journal."""
    house_rules: Mapping[str, str] = field(default_factory=dict)
    """The setting that holds each of its switches, by the switch's name in an adventure's file."""

    @property
    def name(self) -> str:
        return game_of(self.sheet)

    @property
    def scenes(self) -> list[Parts[Any]]:
        """Each of its conflicts, with what that adds to a preparation."""
        added = {parts.game.kind: parts for parts in self.preparing}
        return [added.get(g.kind) or Parts(g) for g in self.plays if isinstance(g, Conflict)]


@dataclass(frozen=True, slots=True)
class Kind:
    """One kind of play, such as a ball, for code that serves every kind alike."""

    game: Game[Struct, Character]
    document: type[Play[Struct]]
    sheet: type[Character]
    read_npc: Callable[[str], Character]


G = TypeVar("G", bound=GameRules[Any])


class Games:
    """The games that the bot knows.

    All are stored and played; only offered ones have commands and help.
    """

    def __init__(self, known: Sequence[GameRules[Any]] = (), offered: Collection[str] = ()) -> None:
        self.known = known
        self.offered = [rules for rules in known if not offered or rules.name in offered]
        self.kinds = {
            game.kind: Kind(game, _document(game), rules.sheet, rules.read_npc)
            for rules in known
            for game in rules.plays
        }
        self.journals = {kind: of for rules in known for kind, of in rules.journals.items()}
        self.house_rules = {k: v for rules in known for k, v in rules.house_rules.items()}
        self.preparing = {parts.game.kind: parts for rules in known for parts in rules.scenes}
        self.conflicts = [name for name, k in self.kinds.items() if isinstance(k.game, Conflict)]
        self.clocked = [
            name for name, k in self.kinds.items() if issubclass(k.game.state_type, ClockedState)
        ]
        self.solos = [name for name in self.kinds if name not in self.conflicts]

    def known_as(self, part: type[G]) -> list[G]:
        """Return every game whose manifest has this part."""
        return [game for game in self.known if isinstance(game, part)]

    def offered_as(self, part: type[G]) -> list[G]:
        """Return the games on offer whose manifests have this part."""
        return [game for game in self.offered if isinstance(game, part)]

    def named(self, part: type[G], name: str) -> G:
        return {game.name: game for game in self.known_as(part)}[name]

    def of(self, sheet: Character) -> GameRules[Character]:
        return next(rules for rules in self.known if isinstance(sheet, rules.sheet))

    @cached_property
    def any_sheet(self) -> type[Character]:
        """Return the union of every game's sheet, which msgspec tells apart by their tags."""
        return cast(type[Character], reduce(or_, (rules.sheet for rules in self.known)))


def _document(game: Game[Struct, Character]) -> type[Play[Struct]]:
    return Play[game.state_type]  # type: ignore[name-defined]
