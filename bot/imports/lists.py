"""Lists as people write them: where an entry ends, and the number that goes with it."""

import re

from rules.core import limits
from rules.core.errors import IllegalError

BULLET = (
    r"(?:[-*–—+]+ |[-*](?=[^\W\d_][^*]*$)|[・•◦▪‣●○◆▶→\uf0b7①-⑳]|o\t|o (?=[A-Z])"
    r"|\d{1,2}[.)] |[a-z]\) )(?:\[ \])?"
)

_STRONG = re.compile(r"[\n;；|]|(?<=\d[)）\]])[,，、]|(?<= [1-5]),(?= [^,]{1,200} [1-5](?:,|$))")
# Neither the comma of "£10,000" nor one inside brackets.
_WEAK = re.compile(r"(?!(?<=\d)[,，]\d{2,3}(?!\d))[,，、](?![^()（）]{0,64}[)）])")
_BULLET = re.compile(rf"^{BULLET} *")
_WRAPPED = re.compile(rf"(?<![)）\n])\n[ \t]*+(?!{BULLET}|\n)")

_BEFORE = r"(?:(?:level|rank|rating|lvl?\.?|l(?=\d)|uses?|残り|レベル|ランク)[ :：]{0,2}|[x×] ?)"
_AFTER = r"(?: ?(?:uses?(?: left)?|left|回分?|levels?|boxes))"
_NUMBER = r"(?P<count>[-+]?\d{1,3})"
_JOINT = r"[ ,、·–—-]{1,3}"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf" ?[(（\[{{<]{_BEFORE}?{_NUMBER}{_AFTER}?[x×]?[)）\]}}>]\.?$",
        rf"(?:{_JOINT}|(?<![ -~])|(?=×)){_BEFORE}{_NUMBER}$",
        rf"(?:[:：] ?|{_JOINT}|(?<![ -~０-９]))(?P<count>\d{{1,2}}){_AFTER}$",
        rf"(?:(?<!\d)[:：] ?|: | ?= ?| [·–—-] ){_NUMBER}$",
        # A bare number is a count only if it is small: "Room 101" is a name.
        r"(?:,? |(?<=[\u3041-\u9fff]))(?P<count>[1-5１-５])\.?$",
        r" ?(?P<drawn>(?:[●•□☐★] ?|\[ ?\] ?){1,5})[○☆]*$",
        r"^[(（\[](?P<count>\d)[)）\]] ?",
        r"^(?P<count>\d{1,2}) ?[x×] ",
        r"^(?:level|rank) (?P<count>\d)[ :,–—-]+",
        r"^(?P<count>[1-5]) [–—-] ",
    )
]


def entries(text: str, *, commas: bool) -> list[str]:
    """A comma separates only where nothing stronger does, or straight after a count."""
    # Twice the limit leaves room for blank lines, and still refuses a huge list before reading it.
    most = 2 * limits.ENTRIES
    weak = commas and not any(mark in text for mark in "\n;；|")
    if _BULLET.match(text):
        text = _WRAPPED.sub(" ", text)
    parts = (_WEAK if weak else _STRONG).split(text, maxsplit=most)
    if len(parts) > most:
        raise IllegalError("error-too-many-entries", limit=limits.ENTRIES)
    return [_BULLET.sub("", part) or part for part in map(str.strip, parts) if part]


def is_one(text: str) -> bool:
    """Whether it is a single entry, with no count yet."""
    text = text[: 2 * limits.TEXT].strip()
    return bool(text) and not _STRONG.search(text) and counted(text)[1] is None


def counted(entry: str) -> tuple[str, str | None]:
    """The wording and the level or uses of "Serve the Corps (2)" or "Brandy x3"."""
    entry = " ".join(entry.split())
    for pattern in _COUNTED:
        ending = not pattern.pattern.startswith("^")
        found = pattern.search(entry, max(1, len(entry) - 24)) if ending else pattern.match(entry)
        if found and (wording := entry[: found.start()] + entry[found.end() :]):
            drawn = found.groupdict().get("drawn")
            return wording, str(len(re.sub(r"[ \]]", "", drawn))) if drawn else found["count"]
    return entry, None
