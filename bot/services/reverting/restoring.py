"""The sheets as an undo would leave them, whether it undoes a roll or an edit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from bot.services.games import Games
from bot.services.plays import sheet_changes
from bot.services.plays.undo import Edits
from bot.storage.characters import Stored
from bot.storage.steps import Change
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Fact
from rules.core.readings import differences


@dataclass(frozen=True, slots=True)
class Restoring:
    cast: Mapping[str, Stored[Character]]
    sheets: dict[str, Character]
    """Only those that change."""
    edited: list[str]
    """Whose sheet has since been changed in a field that the undo would restore."""

    def told(self, games: Games) -> list[tuple[Stored[Character], tuple[Fact, ...]]]:
        return [
            (self.cast[seat], differences(games.of(sheet).readings, self.cast[seat].sheet, sheet))
            for seat, sheet in sorted(self.sheets.items(), key=lambda found: found[1].name)
        ]

    def require_settled(self, edits: Edits, *, gm: bool) -> None:
        """Only a GM may undo past a later change, or a resource could be spent and taken back."""
        if self.edited and not gm:
            raise IllegalError("error-revert-edited")
        if self.edited and not edits:
            raise StaleError("error-undo-edited")


def restoring(
    cast: Mapping[str, Stored[Character]], changes: Iterable[Change], edits: Edits = ""
) -> Restoring:
    sheets, edited = {seat: stored.sheet for seat, stored in cast.items()}, []
    for change in reversed([change for change in changes if change.seat in cast]):
        if not sheet_changes.stands(sheets[change.seat], change):
            edited.append(change.seat)
            if edits == "keep":
                continue
        sheets[change.seat] = sheet_changes.revert(sheets[change.seat], change)
    changed = {seat: sheet for seat, sheet in sheets.items() if sheet != cast[seat].sheet}
    return Restoring(cast, changed, list(dict.fromkeys(edited)))
