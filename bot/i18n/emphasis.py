"""Discord's bold, italics and spoilers, which a character's speech keeps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.i18n.markdown import length

CODE = r"<(?:(?:a?:\w{1,32}:|@[!&]?|#)\d{1,20}|t:-?\d{1,10}(?::[tTdDfFsSR])?)>"
"""A server's emoji, a mention or a time. Cards allow no ping, so a mention only shows a name."""
ESCAPED = r"\\[^0-9A-Za-z\s]"

_SIGN = r"\*\*|__|~~|\|\||[*_]"
_SIGNS = re.compile(rf"{ESCAPED}|{CODE}|({_SIGN})")
_ATOMS = re.compile(rf"{ESCAPED}|{CODE}|{_SIGN}|.", re.DOTALL)
_UNWANTED = re.compile(rf"{ESCAPED}|{CODE}|([\\\[\]<`@]|#(?=#* )|#(?=#))")
_ROOM_FOR_SIGNS = 20


class Mark(NamedTuple):
    at: int
    sign: str
    opens: bool


def spoken(text: str) -> str:
    """Defuse masked links, headings, code and @everyone, and leave emphasis as it is."""
    return _UNWANTED.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], text)


def marks(text: str) -> list[Mark]:
    """Return the signs that pair up, in order. Any other is ordinary text."""
    opened: dict[str, int] = {}
    paired = []
    for found in _SIGNS.finditer(text):
        sign, at = found[1], found.start()
        before, after = text[at - 1 : at] or " ", text[found.end() : found.end() + 1] or " "
        if sign in opened and at > opened[sign] + len(sign) and _borders(sign, before, after):
            paired += [Mark(opened.pop(sign), sign, True), Mark(at, sign, False)]
        elif sign and sign not in opened and _borders(sign, after, before):
            opened[sign] = at
    return sorted(paired)


def _borders(sign: str, inside: str, outside: str) -> bool:
    """Return whether a sign can open or close emphasis between these characters.

    Neither the stars of 2 * 3 * 4 nor the underscores of a_long_name are italics.
    """
    if sign == "*":
        return not inside.isspace()
    return sign != "_" or not (outside.isascii() and outside.isalnum())


def split(text: str, limit: int) -> Iterator[str]:
    """Yield parts that each fit. Emphasis is carried over a cut, so that a spoiler stays hidden."""
    while length(text) > limit:
        cut, paired = _cut(text, limit - _ROOM_FOR_SIGNS), marks(text)
        # Discord would show the signs of an emphasis that a cut left empty.
        for mark in paired:
            if not mark.opens and mark.at >= cut and not text[cut : mark.at].strip():
                cut = mark.at + len(mark.sign)
        for mark in reversed(paired):
            if mark.opens and mark.at + len(mark.sign) == cut:
                cut = mark.at
        still_open = {mark.sign: mark for mark in paired if mark.at < cut}
        signs = [mark.sign for mark in sorted(still_open.values()) if mark.opens]
        yield text[:cut].rstrip() + "".join(reversed(signs))
        text = "".join(signs) + text[cut:].lstrip()
    yield text


def _cut(text: str, limit: int) -> int:
    """Return where to cut: after a late enough paragraph, or else a sentence or a word."""
    used, last = 0, {"": 0}
    for atom in _ATOMS.finditer(text):
        if (used := used + length(atom[0])) > limit:
            break
        last[""] = last[atom[0]] = atom.end()
    late = (last[end] for end in "\n。 " if last.get(end, 0) > last[""] // 2)
    return next(late, last[""])
