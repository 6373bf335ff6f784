"""NPCs typed a line each: a name, its numbers, and perhaps a count and a note."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from bot.i18n.terms import UNSPACED, spellings
from bot.imports.labels import Caption
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Term, fact
from rules.core.step import C
from rules.core.text import fold, tidy, within

T = TypeVar("T", bound=Term)

_BULLET = re.compile(r"^(?:[-*•] |・|\d{1,2}[.)] )")
_TOKEN = re.compile(
    r"(?<![^\s:=：＝])[-−]\d+|\d+|[^\s\d,;/|:=()\[\].+\-–—、，；／｜：＝・·（）]+",
)
# "2nd Guard" and "Guard #2" are names.
_NUMBER = re.compile(r"(?<![#＃\d])\d++(?!st\b|nd\b|rd\b|th\b)", re.IGNORECASE)
_JOINTS = " ,;/|:=、，；／｜：＝・(（[-–—"
_NOTE = re.compile(
    r"[(（\[]([^()（）\[\]]+)[)）\]]\.?$|(?: [-–—#] | ?// ?|＃|\b(?:notes?|メモ|備考)[:：])(.+)$",
    re.IGNORECASE,
)
_COUNT = re.compile(
    r"^(\d{1,9}) ?[x×ｘ] |(?:(?<![!-~])[(（]?[xｘ]|[(（]?×) ?(\d{1,9})[)）]?(?![^\s:：,;])",
    re.IGNORECASE,
)

Tokens = Callable[[list[str]], C | None]
"""A nameless NPC from the folded words and numbers after a name, if all are understood."""


def read_lines(text: str, read_npc: Callable[[str], C], taken: Collection[str] = ()) -> list[C]:
    """Twins are numbered, past any of the folded names that are `taken`."""
    lines = [line for line in text[: 4 * limits.TYPED].splitlines() if line.strip()]
    if not lines:
        raise MalformedError("error-empty", what=fact("npcs-field"))
    sheets: list[C] = []
    for line in lines:
        line, times = repeated(line)
        sheets += [read_npc(line)] * times
        if len(sheets) > limits.GUESTS:
            raise IllegalError("error-too-many-guests", limit=limits.GUESTS)
    return numbered(sheets, taken)


def repeated(line: str) -> tuple[str, int]:
    """The rest of "Footman x3" or "3x Footman", and how many there are."""
    line = _BULLET.sub("", tidy(line, fact("sheet-field-name"), limits.TEXT))
    if found := _COUNT.search(line):
        times = within(int(found[1] or found[2]), fact("import-how-many"), 1, limits.GUESTS)
        return f"{line[: found.start()]} {line[found.end() :]}".strip(), times
    return line, 1


def numbered(sheets: Sequence[C], taken: Collection[str] = ()) -> list[C]:
    twins = Counter(fold(sheet.name) for sheet in sheets)
    used = {*taken, *twins}
    return [renamed(s, used, " {}", 1) if twins[fold(s.name)] > 1 else s for s in sheets]


def renamed(sheet: C, taken: set[str], ending: str, first: int) -> C:
    """With the first free number, which is then taken."""
    endings = (ending.format(number) for number in count(first))
    names = (sheet.name[: limits.NAME - len(end)].rstrip() + end for end in endings)
    name = next(name for name in names if fold(name) not in taken)
    taken.add(fold(name))
    return replace(sheet, name=name)


def read_line(text: str, read: Tokens[C], labels: Collection[str] = ()) -> C | None:
    """`labels` are folded words that a name never ends in, though a colon follows."""
    line = _BULLET.sub("", tidy(text, fact("sheet-field-name"), limits.TEXT))
    if sheet := _named(line, read, labels):
        return sheet
    note = _NOTE.search(line)
    # A note follows the numbers, and does not hold more of them.
    if note and re.search(r"[^\W\d_]{2}", said := note[1] or note[2]):
        sheet = _named(line[: note.start()].rstrip(_JOINTS), read, labels)
        return sheet and replace(sheet, notes=said.strip())
    return None


def _named(line: str, read: Tokens[C], labels: Collection[str]) -> C | None:
    head, colon, rest = line.replace("：", ":").partition(":")
    before, _, label = head.rpartition(" ")
    if colon and before and spellings(Caption).get(fold(label)) is Caption.ATTRIBUTES:
        return _named(f"{line[: len(before)].rstrip(_JOINTS)}:{rest}", read, labels)
    # In "Doji status 45 Mood: sly" the colon follows a label, and not the name.
    labelled = colon and label.isalpha() and _NUMBER.search(before) and _named(before, read, ())
    for cut in _cuts(line, [fold(label)] if labelled else labels):
        name = line[:cut].rstrip(_JOINTS)
        if name and (sheet := read([fold(token) for token in _TOKEN.findall(line, cut)])):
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
