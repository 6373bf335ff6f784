"""One typed NPC: a name, its numbers, and perhaps a note."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from bot.i18n.terms import UNSPACED, spellings
from bot.imports.labels import Caption, Part, caption_of
from bot.imports.lists import BULLET
from rules.core import limits
from rules.core.errors import AmbiguousError
from rules.core.facts import Term, fact
from rules.core.step import C
from rules.core.text import fold, tidy

T = TypeVar("T", bound=Term)

_TOKEN = re.compile(
    r"(?<![^\s:=：＝])[-−]\d+|\d+|[^\s\d,;/|:=()\[\].+\-–—、，；／｜：＝・·（）]+",
)
# "2nd Guard" and "Guard #2" are names.
_NUMBER = re.compile(r"(?<![#＃\d])\d++(?!st\b|nd\b|rd\b|th\b)", re.IGNORECASE)
_JOINTS = " ,;/|:=、，；／｜：＝・(（[-–—"
_NOTE = re.compile(
    r"[(（\[]([^()（）\[\]]+)[)）\]]\.?$|(?: [-–—#] | ?// ?|＃|\b(?:notes?|メモ|備考)[:：])(.+)$"
    r"|(?<=\d)(?:[,;、] ?| [\"“「])([^\d\"”」]+)[\"”」]?$",
    re.IGNORECASE,
)

Tokens = Callable[[list[str]], C | None]
"""A nameless NPC from the folded words and numbers after a name, if all are understood."""


def read_line(
    text: str, read: Tokens[C], labels: Collection[str] = (), values: Collection[str] = ()
) -> C | None:
    """A name never ends in one of the folded `labels`, and no note is one of their `values`."""
    line = tidied(text)
    words = fold(line).split()
    if words[2:] and spellings(Part).get(words[0]) is Part.NAME:
        # A table's header may put the numbers in another order.
        return None
    if sheet := _named(line, read, labels):
        return sheet
    note = _NOTE.search(line)
    said = note[note.lastindex or 0].strip() if note else ""
    # A note follows the numbers, and does not hold more of them, or a misspelt value.
    if not note or not re.search(r"[^\W\d_]{2}", said):
        return None
    start = re.split("[,:、]", fold(said))[0]
    if process.extractOne(start, [*labels, *values], scorer=fuzz.ratio, score_cutoff=80):
        return None
    sheet = read_line(line[: note.start()].rstrip(_JOINTS) or "0", read, labels, values)
    return sheet and replace(sheet, notes=f"{sheet.notes}\n{said}".strip())


def tidied(text: str) -> str:
    return re.sub(rf"^{BULLET} *|\*\*", "", tidy(text, fact("sheet-field-name"), limits.TEXT))


def _named(line: str, read: Tokens[C], labels: Collection[str]) -> C | None:
    head, colon, rest = line.replace("：", ":").partition(":")
    before, _, label = head.rpartition(" ")
    if colon and before and caption_of(label) is Caption.ATTRIBUTES:
        return _named(f"{line[: len(before)].rstrip(_JOINTS)}:{rest}", read, labels)
    # In "Doji status 45 Mood: sly" the colon follows a label, and not the name.
    labelled = colon and label.isalpha() and _NUMBER.search(before) and _named(before, read, ())
    for cut in _cuts(line, [fold(label)] if labelled else labels):
        name = line[:cut].rstrip(_JOINTS)
        if (
            name
            and not name.lower().endswith(" the")
            and (sheet := read([fold(token) for token in _TOKEN.findall(line, cut)]))
        ):
            return replace(sheet, name=tidy(name, fact("sheet-field-name"), limits.NAME))
    return None


def _cuts(line: str, labels: Collection[str]) -> Iterator[int]:
    """The places where the name may end, the likeliest first."""
    number, colon = _NUMBER.search(line), re.search("[:：]", line)
    first = number.start() if number else len(line)
    # "Guard 2:" is a name, and "Doji 3 2 2 Mood:" is not.
    head = line[: colon.start()] if colon else ""
    if head and not fold(head).endswith(tuple(labels)) and _is_name(head[first:]):
        yield len(head)
    end = min(first, colon.start() if colon else first, 2 * limits.NAME)
    if not number and (apart := re.search(r"[(（,、](?= ?\w)| [-–—] (?=\w)", line[:end])):
        yield apart.start()
    words = [word.start() for word in _TOKEN.finditer(line, 0, end)] if number or colon else []
    yield from words[-4:]
    if words:
        yield from (letter.end() for letter in UNSPACED.finditer(line, words[-1], end))
    # Neither the end of a word, as in "Guard2", nor a negative number.
    joined = number and re.search(r"[a-z]$|\s[-−]$", line[:first])
    if (not colon or first < colon.start()) and not joined:
        yield first


def scores(
    tokens: list[str], bare: Sequence[T], term_of: Callable[[str], T | None]
) -> dict[T, int] | None:
    """All of `bare` as plain numbers or none of them, and any others after their names."""
    named: list[tuple[T, int]] = []
    plain: list[int] = []
    words: list[str] = []
    for token in tokens:
        if not re.fullmatch("-?[0-9]{1,9}", token):
            words.append(token)
        elif not words:
            plain.append(int(token))
        elif term := term_of(" ".join(words)):
            named.append((term, int(token)))
            words = []
        else:
            return None
    if words or len(plain) not in (0, len(bare)):
        return None
    found = dict(zip(bare, plain, strict=False))
    for term, value in named:
        if term in found:
            raise AmbiguousError("error-npc-twice", attribute=term)
        found[term] = value
    return found


def _is_name(ending: str) -> bool:
    """Whether what runs from a line's first number to its colon can be the end of a name."""
    return len(_NUMBER.findall(ending)) < 3
