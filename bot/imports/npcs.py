"""NPCs typed a line each: how many a line stands for, and the numbers that tell twins apart."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import count

from msgspec.structs import replace

from bot.i18n.terms import spellings
from bot.imports.labels import Role, caption_of
from bot.imports.npc_line import tidied
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, MalformedError
from rules.core.facts import Text, fact
from rules.core.step import C
from rules.core.text import fold, within

# The capital in "Louis X 1 2 3 2" is part of a name.
_COUNT = re.compile(
    r"(?<!\S)(\d{1,9})(?:[x×ｘ]| [x×](?= \D))(?!\S)|(\d{1,9})[人名体](?!\w)"
    r"|(?:(?<![!-~])[(（]?(?:[xｘ] ?|[XＸ*])|[(（]?× ?)(\d{1,9})[)）]?(?![^\s:：,;])"
)
_LISTED = re.compile(r"[;；、]|,.+(?:,| and )")


def read_lines(text: str, read_npc: Callable[[str], C], taken: Collection[str] = ()) -> list[C]:
    """Twins are numbered, past any of the folded names that are `taken`."""
    lines = [line for line in text[: 4 * limits.TYPED].splitlines() if not _is_title(line)]
    if not lines:
        raise MalformedError("error-empty", what=fact("npcs-field"))
    sheets: list[C] = []
    for line in lines:
        line, times = repeated(line)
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


def repeated(line: str) -> tuple[str, int]:
    """The rest of "Footman x3" or "3x Footman", and how many there are."""
    line = tidied(line)
    if found := _COUNT.search(line):
        times = within(int(found[found.lastindex or 0]), fact("import-how-many"), 1, limits.GUESTS)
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
