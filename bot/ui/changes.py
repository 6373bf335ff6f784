"""A change to a sheet in words, for the history, for an undo and for the table."""

from collections.abc import Iterable, Sequence

from bot.services.history import EditRow, Logged
from bot.ui.card import Card, mention
from rules.core.facts import Fact, Item, Text, fact, many


def sheet_line(name: str, what: Iterable[Fact]) -> Fact:
    return fact("edit-line", name=Text(name), what=many(what, "dots"))


def origin(row: EditRow) -> Item:
    """Why, by whom and when."""
    by = fact("edit-by", user=mention(row.user_id)) if row.user_id else None
    return many((row.edit.why, by, fact("edit-when", at=str(int(row.at)))), "dots")


def announcement(made: Sequence[Logged]) -> Card:
    told = (sheet_line(entry.name, row.edit.what) for entry, row in made)
    return Card([*told, fact("small", text=origin(made[0].row))])
