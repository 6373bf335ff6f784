"""What a game gives the readers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from bot.imports.readers.documents import Json
from bot.imports.readers.foundry import Actor
from bot.imports.readers.labels import Labels, Pair
from rules.core.character import C, Character
from rules.core.facts import Fact, Term
from rules.core.readings import Readings


@dataclass(frozen=True, kw_only=True)
class Importer(Generic[C]):
    sheet: type[C]
    title: Fact
    address: str
    """Where another process finds this importer, as `module:name`."""
    labels: Labels
    put: Callable[[C, Term, str], C]
    """Adds one labelled value, or one entry of a list."""
    cleared: Callable[[C, Term], C]
    """Empties what a heading's values replace, ahead of an update."""
    order: Callable[[Term], int]
    """Which headings are put first."""
    implies_npc: Callable[[Sequence[Pair]], bool] = lambda values: False
    details: Callable[[C], Readings]
    """What an update can change and the history does not tell."""
    checked: Callable[[C], C]
    """Holds a sheet from JSON to the editor's rules."""
    readers: Mapping[type, Callable[[str], object]] = field(default_factory=dict)
    """For the types in JSON that are read more loosely than by their names."""
    from_foundry: Callable[[Actor], dict[str, Json] | None]
    """In the shape of an export. None for another game's actor."""
    updated: Callable[[C, C], C]
    """Given a sheet in play and its correction, keeps what play has marked and spent."""
    restocked: Callable[[C, C], C] = lambda sheet, correction: sheet
    """Gives an updated sheet the correction's uses after all."""
    has_uses: Callable[[C], bool] = lambda sheet: False
    template: Sequence[Term]
    """The columns of a blank cast."""

    @property
    def name(self) -> str:
        return str(self.sheet.__struct_config__.tag)


Importers = Sequence[Importer[Character]]
