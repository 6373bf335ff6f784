"""What every reader shares: its result, the place of a fault, and numbers as they are saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from rules.core import limits
from rules.core.character import Character
from rules.core.errors import AmbiguousError, IllegalError, MalformedError, RefusalError
from rules.core.facts import Fact, Item, Text, fact, many
from rules.core.text import fold, number

MOST_ROWS = 200
MOST_FAULTS = 200

PLAYER = "Player"
"""Stands among what is left out for any heading of players' names. The preview explains it."""

_BLANKS = {"", "-", "--", "n/a", "none", "null"}


class Doubt(Struct, frozen=True):
    """Something that could be read in two ways."""

    question: Fact
    answer: Fact
    """The label of the button that takes the other reading."""


@dataclass
class Reading:
    sheets: list[Character] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """Headings and titles that mean nothing to a sheet. The preview names them."""
    faults: list[Fact] = field(default_factory=list)
    """Why each odd field was left out or shortened."""
    npcs: bool = False
    """Whether all of them are NPCs, unless they say otherwise."""
    doubt: Doubt | None = None
    otherwise: list[Character] = field(default_factory=list)
    """The sheets, if the doubt is settled the other way."""
    encoding: str = field(default="", compare=False)
    """Of a file that was not Unicode. It may be a wrong guess, so the preview names it."""
    portrait: bytes = b""
    """The picture in one character's export, not yet checked."""
    page: str = ""
    """The sheet of a workbook that is being read."""
    _names: set[str] = field(default_factory=set, compare=False, repr=False)

    def add(self, sheet: Character) -> None:
        if len(self.sheets) == MOST_ROWS:
            raise IllegalError("error-import-rows", limit=MOST_ROWS)
        if fold(sheet.name) in self._names:
            raise AmbiguousError("error-import-same-name", name=Text(sheet.name))
        self._names.add(fold(sheet.name))
        self.sheets.append(sheet)

    def join(self, other: "Reading") -> bool:
        """Adds another's characters, unless it has none or names someone again."""
        if not other.sheets or self._names & other._names:
            return False
        self.doubt = self.doubt or other.doubt
        turned = other.otherwise if other.doubt is self.doubt else []
        self.otherwise = [*(self.otherwise or self.sheets), *(turned or other.sheets)]
        for sheet in other.sheets:
            self.add(sheet)
        for name in other.left_out:
            self.leave_out(name)
        self.faults = [*self.faults, *other.faults][:MOST_FAULTS]
        self.otherwise = self.otherwise if self.doubt else []
        return True

    def leave_out(self, text: str) -> None:
        if len(self.left_out) < MOST_FAULTS and (name := shown(text).text) not in self.left_out:
            self.left_out.append(name)

    def fault(self, place: Item, cause: Fact) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise MalformedError("error-import-faults", limit=MOST_FAULTS, first=self.faults[0])
        place = many((shown(self.page), place), "dots") if self.page else place
        self.faults.append(fact("import-fault", place=place, cause=cause))

    @contextmanager
    def forgiving(self, place: Item) -> Iterator[None]:
        """One odd field is left out and named, and the rest of its character is kept."""
        try:
            yield
        except RefusalError as error:
            if error.fact.kind in ("error-too-many-entries", "error-import-faults"):
                raise
            self.fault(place, error.fact)

    def shortened(self, text: str, place: Item, what: Item) -> str:
        """Long prose keeps its beginning."""
        if len(text := text.strip()) > limits.TEXT:
            self.fault(place, fact("import-shortened", what=what, limit=limits.TEXT))
            return text[: limits.TEXT - 1] + "…"
        return text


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


def whole(text: str, what: Fact, low: int = -(10**9), high: int = 10**9) -> int:
    """A spreadsheet may save 2 as 2.0, 2,00, 2.00E+00 or '2."""
    return number(
        re.sub(r"^'|[.,]0{1,2}$|(?:[.,]0+)?e\+?0+$", "", fold(shown(text).text)), what, low, high
    )


def flag(text: str, what: Item) -> bool:
    """Yes or no, in any language, or a tick."""
    word = fold(shown(text).text)
    if word in ("true", "yes", "y", "1", "1.0", "x", "✓", "✔", "✅", "○", "◯", "ハイ"):
        return True
    if word in ("false", "no", "n", "0", "0.0", "イイエ"):
        return False
    raise MalformedError("error-import-shape", what=what, wanted="flag")
