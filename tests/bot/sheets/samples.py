"""The docs' own examples, which the readers are tested on."""

import re
from pathlib import Path

from bot.games.temeraire.imports import IMPORTER
from bot.imports import reading

_DOCS = Path(__file__).parents[3] / "docs"

CAST = (_DOCS / "cast.csv").read_text(encoding="utf-8")
PASTED = re.search(r"```text\n(.*?)```", (_DOCS / "sheets.md").read_text("utf-8"), re.DOTALL)[1]


def read(data):
    return reading.read(data.encode() if isinstance(data, str) else data, [IMPORTER]).sheets
