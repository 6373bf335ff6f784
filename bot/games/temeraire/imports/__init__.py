"""Temeraire sheets from an export, a CSV cast list or pasted lines."""

from collections.abc import Sequence

from bot.games.temeraire.imports import cast, exported, pasted
from bot.imports.cells import Reading
from bot.imports.reading import Importer


def _from_lines(lines: Sequence[str]) -> Reading | None:
    return cast.read(lines) or pasted.read(lines)


IMPORTER = Importer(exported.read, _from_lines)
