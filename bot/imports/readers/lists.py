"""Lists as people write them: where an entry ends, and the number that goes with it."""

import re

from rules.core import limits
from rules.core.errors import IllegalError

BULLET = (
    r"(?:[-*–—+]+ |[-*](?=[^\W\d_][^*]*$)|[・•◦▪‣●○◆▶→\uf0b7①-⑳]|o\t|o (?=[A-Z])"
    r"|\d{1,2}[.)] |[a-z]\) )(?:\[ \])?"
)

_STRONG = re.compile(r"[\n;；|]|(?<=\d[)）\]])[,，、]")
# Neither the comma of "£10,000" nor one inside brackets.
_WEAK = re.compile(r"(?!(?<=\d)[,，]\d{2,3}(?!\d))[,，、](?![^()（）]{0,64}[)）])")
_BULLET = re.compile(rf"^{BULLET} *")

_USES = r"(?: ?(?:uses?(?: left)?|回分?))"
_LEVEL = r"(?:(?:level|rank|lvl?\.?|uses?|残り|レベル|ランク)[ :：]{0,2})"
_BRACKETED = rf" ?[(（\[](?:{_LEVEL}|[x×] ?)?([-+]?\d{{1,3}}){_USES}?[)）\]]\.?$"
_LEVELLED = re.compile(_BRACKETED, re.IGNORECASE)
_STOCKED = re.compile(rf"{_BRACKETED}|(?: x| ?×) ?(\d\d?)$|[ ,·]+(\d\d?){_USES}$", re.IGNORECASE)


def entries(text: str, *, commas: bool) -> list[str]:
    """Split a list. A comma separates only where nothing stronger does, or after a count."""
    # Twice the limit leaves room for blank lines, and still refuses a huge list before reading it.
    most = 2 * limits.ENTRIES
    weak = commas and not any(mark in text for mark in "\n;；|")
    parts = (_WEAK if weak else _STRONG).split(text, maxsplit=most)
    if len(parts) > most:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return [_BULLET.sub("", part) or part for part in map(str.strip, parts) if part]


def is_one(text: str) -> bool:
    """Say whether a text is a single entry, with no count yet."""
    return bool(text) and not _STRONG.search(text) and counted(text[: 2 * limits.TEXT])[1] is None


def counted(entry: str, *, uses: bool = False) -> tuple[str, str | None]:
    """Return the wording and number of "Serve (2)". With `uses`, "Brandy x3" has one too."""
    entry = " ".join(entry.split())
    found = (_STOCKED if uses else _LEVELLED).search(entry, max(1, len(entry) - 24))
    return (entry[: found.start()], found[found.lastindex or 0]) if found else (entry, None)
