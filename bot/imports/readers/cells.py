"""What every reader shares: its result, the place of a fault, and numbers as they are saved."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from msgspec import Struct

from rules.core import limits
from rules.core.errors import MalformedError, RefusalError
from rules.core.facts import Fact, Item, Text, fact, many
from rules.core.text import fold, number

MOST_ROWS = 200
MOST_FAULTS = 200
UNCOMPUTED = "#FORMULA?"
"""Stands for a formula that was saved without its value."""

_MOST_UNUSED = 10 * MOST_FAULTS
_ON_A_LINE = 15

_BLANKS = {"", "-", "--", "n/a", "none", "null"}
_YES = ("true", "yes", "y", "1", "1.0", "x", "ハイ", *"✓✔✅☑☒○◯", "✔️", "☑️")
_NO = ("false", "no", "n", "0", "0.0", "イイエ", *"☐□")


class Value(Struct, frozen=True, array_like=True):
    label: str
    text: str
    place: Item
    whole: bool = False
    """The text is known to be one entry, whatever punctuation it holds."""


class Record(Struct, frozen=True, omit_defaults=True):
    """All that a file says of one character, which is what an update changes."""

    name: str
    game: str
    place: Item
    values: tuple[Value, ...] = ()
    document: str = ""
    """A sheet in JSON, which stands in place of the values."""
    npc: bool | None = None
    """None if nothing says."""
    offered: bool = False
    """The row is no character unless the preview is told so."""
    bare: bool = False
    """Nothing but a name stands under its headings."""
    any_game: bool = False
    """Its headings suit more than one game."""


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    unused: list[Fact] = field(default_factory=list)
    """Each cell that is in no record, with its place."""
    left_out: list[str] = field(default_factory=list)
    """The keys of a JSON file that mean nothing to a sheet."""
    faults: list[Fact] = field(default_factory=list)
    """Why each odd field was left out or shortened."""
    npcs: bool = False
    """Whether all of them are NPCs, unless they say otherwise."""
    encoding: str = field(default="", compare=False)
    """Of a file that was not Unicode. It may be a wrong guess, so the preview names it."""
    portraits: dict[str, bytes] = field(default_factory=dict)
    """The pictures in an export, by their characters' names. They are not yet checked."""

    def note(self, place: Item, cause: Item) -> None:
        self.keep(fact("import-fault", place=place, cause=cause))

    def keep(self, note: Fact) -> None:
        if len(self.unused) == _MOST_UNUSED:
            raise MalformedError("error-import-faults", limit=MOST_FAULTS, first=self.unused[0])
        self.unused.append(note)

    def pass_over(self, place: Item, texts: Sequence[str], hint: Fact | None = None) -> None:
        """Name cells that are not used. A hint follows the first line of them."""
        for start in range(0, len(texts), _ON_A_LINE):
            unused = fact("import-unused", texts=quoted(texts[start : start + _ON_A_LINE]))
            self.note(place, many((unused, None if start else hint), "space"))

    def leave_out(self, text: str) -> None:
        if len(self.left_out) < MOST_FAULTS and (name := shown(text).text) not in self.left_out:
            self.left_out.append(name)

    def fault(self, place: Item, cause: Fact) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise MalformedError("error-import-faults", limit=MOST_FAULTS, first=self.faults[0])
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


def quoted(texts: Sequence[str]) -> Item:
    return many(fact("import-field", name=shown(text)) for text in texts)


def is_error(text: str) -> bool:
    """Say whether a cell holds a formula's error, such as #REF!."""
    return bool(re.fullmatch(r"#[A-Z/0_]{3,12}[!?]|#N/A|Err:\d{3}|#{3,}", text))


def is_blank(text: str) -> bool:
    return len(text) < 100 and fold(text) in _BLANKS


def whole(text: str, what: Fact, low: int = -(10**9), high: int = 10**9) -> int:
    """A spreadsheet may save 2 as 2.0, 2,00, 2.00E+00 or '2."""
    return number(
        re.sub(r"^'|[.,]0{1,2}$|(?:[.,]0+)?e\+?0+$", "", fold(shown(text).text)), what, low, high
    )


def is_flag(text: str) -> bool:
    return fold(text[:60]) in _YES + _NO


def flag(text: str, what: Item) -> bool:
    """Read yes or no, in any language, or a tick."""
    if not is_flag(text):
        raise MalformedError("error-import-shape", what=what, wanted="flag")
    return fold(text[:60]) in _YES
