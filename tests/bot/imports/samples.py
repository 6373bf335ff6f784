"""The docs' own examples, which the readers are tested on."""

import re
from pathlib import Path
from types import SimpleNamespace

from bot.games import installed
from bot.i18n.catalog import words
from bot.imports.readers import reading, records

_DOCS = Path(__file__).parents[3] / "docs"

IMPORTERS = [game.importer for game in installed().known]
CAST = (_DOCS / "cast.csv").read_text(encoding="utf-8")
PASTED = re.search(r"```text\n(.*?)```", (_DOCS / "importing.md").read_text("utf-8"), re.DOTALL)[1]


def built(found):
    """A reading with its sheets, as the preview has them."""
    sheets = list(records.sheets_of(found.records, IMPORTERS, found))
    return SimpleNamespace(**vars(found), sheets=sheets)


def read_all(data):
    return built(reading.read(data.encode() if isinstance(data, str) else data, IMPORTERS))


def faults(data):
    """All that the preview would say was left out."""
    found = read_all(data)
    notes = [*found.faults, *found.unused]
    return "\n".join([*(words("en").say(f, plain=True) for f in notes), *found.left_out])


def read(data):
    """The sheets of a file in which nothing is odd."""
    found = read_all(data)
    assert not found.faults, faults(data)
    return found.sheets
