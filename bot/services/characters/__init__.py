"""Characters of any game: finding, changing, importing and handing them on."""

from bot.services.characters.changing import Changed, add, change, create, redraw, require_room
from bot.services.characters.finding import (
    LABEL_JOINT,
    Id,
    Need,
    fetch,
    find,
    listed,
    may,
    may_change,
    pick,
    playing,
    resolve,
    visible,
)
from bot.storage.characters import Entry, Stored

__all__ = [
    "LABEL_JOINT",
    "Changed",
    "Entry",
    "Id",
    "Need",
    "Stored",
    "add",
    "change",
    "create",
    "fetch",
    "find",
    "listed",
    "may",
    "may_change",
    "pick",
    "playing",
    "redraw",
    "require_room",
    "resolve",
    "visible",
]
