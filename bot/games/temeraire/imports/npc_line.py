"""Reads a Temeraire NPC from one typed line, such as `Magnus 1 2 3 2` or `Felix B1 C3 M2`."""

import re

from bot.i18n.terms import UNSPACED, spellings
from rules.core import limits
from rules.core.errors import AmbiguousError, MalformedError
from rules.core.facts import Text, fact
from rules.core.text import fold, number, tidy
from rules.temeraire.sheet import TOP_ATTRIBUTE, Sheet
from rules.temeraire.terms import Attribute

_JOINTS = " ,;/|:=、，；／｜：＝・(（[-–—"
_BULLET = re.compile(r"^(?:[-*•] |・|\d{1,2}[.)] )")
# "2nd Lieutenant" and "Footman #2" are names.
_FIRST_NUMBER = re.compile(r"(?<![#＃\d])\d++(?!st\b|nd\b|rd\b|th\b)", re.IGNORECASE)
_LAST_WORD = re.compile(r"([^\W\d_]+)[ :=：＝]*$")
_GAP = r"[ ,;/|、・·]"
_IN_ORDER = re.compile(rf"\d+(?:(?:{_GAP}+|-| - )\d+){{3}}")
_NAMED = re.compile(rf"([^\W\d_]+)\.?[ :=]*([+-]?\d+){_GAP}*")


def read_line(text: str) -> Sheet:
    """Attributes are all four in the sheet's order, or any of them by name or initial."""
    line = _BULLET.sub("", tidy(text, fact("sheet-field-name"), limits.TEXT))
    for name, rest in _splits(line):
        attributes = read_attributes(rest)
        if attributes is not None:
            return Sheet(
                name=tidy(name, fact("sheet-field-name"), limits.NAME),
                npc=True,
                attributes=dict.fromkeys(Attribute, 0) | attributes,
            )
    raise MalformedError("error-npc-line", text=Text(line[:100]))


def read_attributes(text: str) -> dict[Attribute, int] | None:
    """None unless the whole of `text` is understood."""
    text = fold(text).strip(" ,;.()[]")
    if _IN_ORDER.fullmatch(text):
        pairs = list(zip(Attribute, re.findall(r"\d+", text), strict=True))
    else:
        pairs = []
        while text:
            found = _NAMED.match(text)
            if found is None or (attribute := attribute_of(found[1])) is None:
                return None
            if attribute in dict(pairs):
                raise AmbiguousError("error-npc-twice", attribute=attribute)
            pairs.append((attribute, found[2]))
            text = text[found.end() :]
    return {a: number(digits, a.fact, 0, TOP_ATTRIBUTE) for a, digits in pairs}


def attribute_of(word: str) -> Attribute | None:
    """By its name in any language, or by the start of the one on the printed sheet."""
    word = fold(word)
    started = (attribute for attribute in Attribute if word and attribute.value.startswith(word))
    return spellings(Attribute).get(word) or next(started, None)


def _splits(line: str) -> list[tuple[str, str]]:
    """The places where the name may end, the likeliest first."""
    splits = []
    colon = re.search("[:：]", line)
    if colon:
        splits.append((line[: colon.start()], line[colon.end() :]))
    digit = _FIRST_NUMBER.search(line)
    if digit is None:
        return splits or [(line.rstrip(_JOINTS), "")]
    head = line[: digit.start()]
    # Neither the end of a word, as in "Guard2", nor a negative number.
    if not re.search(r"[a-z]$|\s-$", fold(head + "0")[:-1]):
        splits.append((head.rstrip(_JOINTS), line[digit.start() :]))
    if word := _LAST_WORD.search(head):
        starts = [
            word.start(),
            *(letter.end() for letter in UNSPACED.finditer(head, *word.span(1))),
        ]
        splits += [(head[:start].rstrip(_JOINTS), line[start:]) for start in starts]
    # What stands between a colon and the numbers was meant as an attribute, not as the name.
    return [split for split in splits if not re.search("[:：]", split[0])]
