"""What each game provides to the commands that serve every sheet. A new game is one entry."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from bot.imports import l5r, temeraire
from bot.imports.reading import Importer
from bot.services.characters import Stored
from bot.ui.card import Card
from bot.ui.sheets.forms import SheetForm
from bot.ui.sheets.l5r import card as l5r_card
from bot.ui.sheets.l5r import editor as l5r_editor
from bot.ui.sheets.l5r import forms as l5r_forms
from bot.ui.sheets.parts import Section
from bot.ui.sheets.temeraire import card, editor, forms
from rules.core.character import Character
from rules.core.facts import Item
from rules.core.step import C
from rules.l5r.sheet import Sheet as L5RSheet
from rules.temeraire.sheet import Sheet


@dataclass(frozen=True, slots=True)
class SheetType(Generic[C]):
    card: Callable[[Stored[C], int, bool], Card]
    """Given a page from 1, and whether to offer the buttons that change the sheet."""
    summary: Callable[[C], Item]
    """One short line, for lists."""
    editor: Callable[[Stored[C]], Card]
    forms: Mapping[str, SheetForm[C]]
    """By the name in the editor's `sheet-form` buttons."""
    importer: Importer
    preview: Callable[[C], Iterable[Section]]
    """What an import read, name first."""


SHEET_TYPES: dict[type[Character], SheetType[Any]] = {
    Sheet: SheetType(
        card.card, card.summary, editor.editor, forms.FORMS, temeraire.IMPORTER, card.preview
    ),
    L5RSheet: SheetType(
        l5r_card.card,
        l5r_card.summary,
        l5r_editor.editor,
        l5r_forms.FORMS,
        l5r.IMPORTER,
        l5r_card.preview,
    ),
}


def type_of(sheet: Character) -> SheetType[Any]:
    return SHEET_TYPES[type(sheet)]
