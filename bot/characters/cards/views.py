"""What a game gives the cards of its sheets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic

from bot.characters.cards.forms import FirstForm, SheetForm
from bot.characters.cards.parts import Section
from bot.characters.service import Stored
from bot.chat.card import Card
from bot.core.app import App
from bot.core.games import GameRules, game_of
from rules.core.character import C, Character
from rules.core.facts import Item


@dataclass(frozen=True, slots=True)
class SheetViews(Generic[C]):
    card: Callable[[Stored[C], int, bool], Card]
    """Given a page from 1, and whether to offer the buttons that change the sheet."""
    summary: Callable[[C], Item]
    """One short line, for lists."""
    editor: Callable[[Stored[C]], Card]
    forms: Mapping[str, SheetForm[C]]
    """By the name in the editor's `sheet-form` buttons."""
    preview: Callable[[C], Iterable[Section]]
    """What an import read, name first."""
    first_form: FirstForm[C]


@dataclass(frozen=True, kw_only=True)
class WithSheets(GameRules[C]):
    """The part of a game's manifest that shows and edits its sheets."""

    views: SheetViews[C]


def views(app: App, sheet: Character) -> SheetViews[Character]:
    game: WithSheets[Character] = app.games.named(WithSheets, game_of(sheet))
    return game.views
