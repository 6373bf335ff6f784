"""Temeraire sheets from an export, a CSV cast list or pasted lines."""

from collections.abc import Sequence

from bot.imports.cells import Reading
from bot.imports.reading import Importer
from bot.imports.temeraire import cast, exported, pasted


def _from_lines(lines: Sequence[str]) -> Reading | None:
    return cast.read(lines) or pasted.read(lines)


IMPORTER = Importer(exported.read, _from_lines)
