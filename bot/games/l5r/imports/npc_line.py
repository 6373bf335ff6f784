"""Reads an L5R NPC from one typed line, such as `Lady Doji 3 2 2 3 2 social 3 status 45 shrewd`."""

import re

from bot.i18n.terms import UNSPACED, spellings
from rules.core import limits
from rules.core.details import read_name
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Term, Text, fact
from rules.core.text import fold, tidy
from rules.l5r import editing
from rules.l5r.sheet import Sheet
from rules.l5r.terms import Demeanor, Derived, Group, Ring, Stat

_BULLET = re.compile(r"^(?:[-*•] |・|\d{1,2}[.)] )")
_TOKEN = re.compile(r"(?<![^\s:=：＝])[-−]\d+|\d+|[^\s\d,;/|:=()\[\].\-–—、，；／｜：＝・·（）]+")
# "2nd Guard" and "Guard #2" are names.
_NUMBER = re.compile(r"(?<![#＃\d])\d++(?!st\b|nd\b|rd\b|th\b)", re.IGNORECASE)
_JOINTS = " ,;/|:=、，；／｜：＝・(（[-–—"
_LONGEST_TERM = 2


def read_line(text: str) -> Sheet:
    """Five bare numbers are the rings. Any other number follows its name."""
    line = _BULLET.sub("", tidy(text, fact("sheet-field-name"), limits.TEXT))
    for cut in _cuts(line):
        name = line[:cut].rstrip(_JOINTS)
        if name and (read := _read(_TOKEN.findall(line[cut:]))):
            numbers, demeanor = read
            sheet = editing.created(read_name(name), numbers, npc=True)
            return editing.with_demeanor(sheet, demeanor.modifiers if demeanor else {})
    raise MalformedError("error-l5r-npc-line", text=Text(line[:100]))


def _cuts(line: str) -> list[int]:
    """The places where the name may end, the earliest first."""
    number, colon = _NUMBER.search(line), re.search("[:：]", line)
    first = number.start() if number else len(line)
    words = [word.start() for word in _TOKEN.finditer(line, 0, first)] if number else []
    if words:
        words += [letter.end() for letter in UNSPACED.finditer(line, words[-1], first)]
    if colon is None:
        return [*words, first]
    # What stands between a colon and the numbers was meant as a value, not as the name.
    return [*(cut for cut in words if cut < colon.start()), colon.start()]


def _term(words: list[str]) -> Term | None:
    key = fold(" ".join(words))
    families = (Ring, Group, Derived, Stat, Demeanor)
    return next((term for family in families if (term := spellings(family).get(key))), None)


def _read(tokens: list[str]) -> tuple[dict[Term, int], Demeanor | None] | None:
    """None unless every token is understood."""
    found: list[tuple[Term, int]] = []
    bare: list[int] = []
    demeanors: list[Demeanor] = []
    while tokens:
        if (value := _whole(tokens[0])) is not None:
            bare.append(value)
            tokens = tokens[1:]
            continue
        size = _LONGEST_TERM if _term(tokens[:_LONGEST_TERM]) else 1
        term, tokens = _term(tokens[:size]), tokens[size:]
        if isinstance(term, Demeanor):
            demeanors.append(term)
        elif term and tokens and (value := _whole(tokens[0])) is not None:
            found.append((term, value))
            tokens = tokens[1:]
        else:
            return None
    if len(bare) not in (0, len(Ring)) or demeanors[1:]:
        return None
    numbers: dict[Term, int] = dict(zip(Ring, bare, strict=False))
    for term, value in found:
        if term in numbers:
            raise AmbiguousError("error-npc-twice", attribute=term)
        numbers[term] = value
    return numbers, demeanors[0] if demeanors else None


def _whole(token: str) -> int | None:
    digits = fold(token)
    return int(digits) if re.fullmatch("-?[0-9]{1,9}", digits) else None
