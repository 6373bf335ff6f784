"""What every reader shares: its result, the place of a fault, and numbers as they are saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, RefusalError
from rules.core.facts import Fact, Item, Text
from rules.core.text import fold, number

MOST_ROWS = 200

_BLANKS = {"", "-", "--", "n/a", "none", "null"}


@dataclass
class Reading:
    sheets: list[Character] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Headings and titles that mean nothing to a sheet. The preview names them."""
    encoding: str = field(default="", compare=False)
    """Of a file that was not Unicode. It may be a wrong guess, so the preview names it."""
    _names: set[str] = field(default_factory=set, compare=False, repr=False)

    def add(self, sheet: Character) -> None:
        if len(self.sheets) == MOST_ROWS:
            raise IllegalError("error-import-rows", limit=MOST_ROWS)
        if fold(sheet.name) in self._names:
            raise AmbiguousError("error-import-same-name", name=Text(sheet.name))
        self._names.add(fold(sheet.name))
        self.sheets.append(sheet)


@contextmanager
def at(place: Item) -> Iterator[None]:
    """Says where in the file a refusal arose."""
    try:
        yield
    except RefusalError as error:
        raise type(error)("error-import-at", place=place, cause=error.fact) from None


def shown(text: str) -> Text:
    """Enough of a faulty text to find it by."""
    return Text(" ".join(text[:60].encode(errors="replace").decode().split()))


def is_blank(text: str) -> bool:
    return len(text) < 100 and fold(text) in _BLANKS


def whole(text: str, what: Fact, low: int, high: int) -> int:
    """A spreadsheet may save 2 as 2.0, 2,00 or '2."""
    return number(re.sub(r"^'|[.,]0{1,2}$", "", fold(shown(text).text)), what, low, high)
