"""NPCs typed a line each: a name, its numbers, perhaps a note, and how many there are."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from bot.i18n.terms import UNSPACED, spellings
from bot.imports.readers.labels import Role, caption_of
from bot.imports.readers.lists import BULLET
from rules.core import limits
from rules.core.character import C, read_name
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Text, fact
from rules.core.text import fold, tidy, within

# The capital in "Louis X 1 2 3 2" is part of a name.
_COUNT = re.compile(
    r"(?<!\S)(\d{1,9})(?:[x×ｘ]| [x×](?= \D))(?!\S)|(\d{1,9})[人名体](?!\w)"
    r"|(?:(?<![!-~])[(（]?(?:[xｘ] ?|[XＸ*])|[(（]?× ?)(\d{1,9})[)）]?(?![^\s:：,;])"
)
_LISTED = re.compile(r"[;；、]|,.+(?:,| and )")
_TOKEN = re.compile(r"(?<![^\s:=：＝])[-−]\d+|\d+|[^\s\d,;/|:=()\[\].+\-–—、，；／｜：＝・·（）]+")
# "2nd Guard" and "Guard #2" are names.
_NUMBER = re.compile(r"(?<![#＃\d])\d++(?!st\b|nd\b|rd\b|th\b)", re.IGNORECASE)
_JOINTS = " ,;/|:=、，；／｜：＝・(（[-–—"
_NOTE = re.compile(r"[(（\[]([^()（）\[\]]+)[)）\]]\.?$| [-–—] (.+)$")

Tokens = Callable[[list[str]], C | None]
"""Makes a nameless NPC of the folded words and numbers after a name, if all are understood."""


def read_lines(text: str, read_npc: Callable[[str], C], taken: Collection[str] = ()) -> list[C]:
    """Twins are numbered, past any of the folded names that are `taken`."""
    lines = [line for line in text[: 4 * limits.TYPED].splitlines() if not _is_title(line)]
    if not lines:
        raise MalformedError("error-empty", what=fact("npcs-field"))
    sheets: list[C] = []
    for line in lines:
        line, times = _repeated(line)
        sheets += [sheet := read_npc(line)] * times
        if _LISTED.search(sheet.name) and not re.search(r"[:：\d]", line):
            raise AmbiguousError("error-npc-several", text=Text(sheet.name))
        if len(sheets) > limits.GUESTS:
            raise IllegalError("error-too-many-guests", limit=limits.GUESTS)
    return numbered(sheets, taken)


def _is_title(line: str) -> bool:
    """Nobody is on an empty line, or on one such as "Guests:"."""
    word = fold(line)
    return not word or (word[-1] == ":" and bool(caption_of(word) or word[:-2] in spellings(Role)))


def _repeated(line: str) -> tuple[str, int]:
    """The rest of "Footman x3" or "3x Footman", and how many there are."""
    line = _tidied(line)
    if found := _COUNT.search(line):
        times = within(int(found[found.lastindex or 0]), fact("import-how-many"), 1, limits.GUESTS)
        return f"{line[: found.start()]} {line[found.end() :]}".strip(), times
    return line, 1


def read_line(text: str, read: Tokens[C]) -> C | None:
    """Return one NPC, or None unless all of its line is understood."""
    line = _tidied(text)
    for cut in _cuts(line):
        name = line[:cut].rstrip(_JOINTS)
        if name and (sheet := read([fold(token) for token in _TOKEN.findall(line, cut)])):
            return replace(sheet, name=read_name(name))
    note = _NOTE.search(line)
    said = note[note.lastindex or 0].strip() if note else ""
    # A note follows the numbers, and holds no more of them.
    if not note or re.search(r"[:：=\d]", said):
        return None
    sheet = read_line(line[: note.start()].rstrip(_JOINTS) or "0", read)
    return sheet and replace(sheet, notes=f"{sheet.notes}\n{said}".strip())


def _tidied(text: str) -> str:
    return re.sub(rf"^{BULLET} *|\*\*", "", tidy(text, fact("sheet-field-name"), limits.TEXT))


def _cuts(line: str) -> Iterator[int]:
    """Yield the places where the name may end, the likeliest first."""
    number, colon = _NUMBER.search(line), re.search("[:：]", line)
    first = number.start() if number else len(line)
    # "Guard 2:" is a name, and "Doji status 45 Mood:" is not.
    if colon and not re.search(r"\d \D|\d \d", line[first : colon.start()]):
        yield colon.start()
    end = min(first, colon.start() if colon else first, 2 * limits.NAME)
    if not number and (apart := re.search(r"[(（,、](?= ?\w)| [-–—] (?=\w)", line[:end])):
        yield apart.start()
    words = [word.start() for word in _TOKEN.finditer(line, 0, end)] if number or colon else []
    yield from (start for start in words[-4:] if not line[:start].lower().endswith(" the "))
    if words:
        yield from (letter.end() for letter in UNSPACED.finditer(line, words[-1], end))
    # Neither the end of a word, as in "Guard2", nor a negative number.
    joined = number and re.search(r"[a-z]$|\s[-−]$", line[:first])
    if (not colon or first < colon.start()) and not joined:
        yield first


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
