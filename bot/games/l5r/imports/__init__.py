"""L5R sheets from an export, or from a Foundry VTT actor."""

from typing import Any

from bot.games.l5r.imports import exported, foundry
from bot.imports.reading import Importer
from rules.l5r.sheet import Sheet


def _from_json(value: Any) -> Sheet | None:
    return exported.read(value) or foundry.read(value)


IMPORTER = Importer(_from_json)
