"""Discord's Markdown as runs of styled text. Only the template makes HTML, and it escapes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bot.i18n import emphasis

_STYLES = {"**": "bold", "*": "italic", "_": "italic", "__": "underline", "~~": "struck"}
_SPOILER = "||"
_UNSEEN = re.compile(f"{emphasis.ESCAPED}|`")
"""The backslash of an escape, and the backticks around code."""
_DIE = re.compile("\ue002([a-z0-9_]+)\ue003")
_FORMS = {"#": "heading", "##": "heading", "###": "heading", "-#": "small", ">": "quote"}
_SIGNPOST = re.compile(r"(`\d+`|[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?) ")
"""The emoji or the number that a line begins with, which hangs in the margin."""


class Run(NamedTuple):
    text: str
    styles: str = ""
    die: bool = False
    """If so, the text is the name of a face."""


class Span(NamedTuple):
    hidden: bool
    runs: list[Run]


@dataclass(frozen=True, slots=True)
class Line:
    form: str
    signpost: str
    spans: list[Span]


def die(name: str) -> str:
    """What stands for a drawn die until the line is read."""
    return f"\ue002{name}\ue003"


def lines(text: str) -> Iterator[Line]:
    form = "plain"
    for row in filter(str.strip, text.splitlines()):
        prefix, _, rest = row.partition(" ")
        if prefix in _FORMS:
            form, row = _FORMS[prefix], rest
        elif form != "quote":
            form = "plain"
        signpost = _SIGNPOST.match(row) if form != "quote" else None
        row = row[signpost.end() :] if signpost else row
        yield Line(form, signpost[1].strip("`") if signpost else "", spans(row))


def spans(text: str) -> list[Span]:
    grouped = groupby(_runs(text), lambda pair: pair[0])
    return [Span(hidden, [run for _, run in runs]) for hidden, runs in grouped]


def _runs(text: str) -> Iterator[tuple[bool, Run]]:
    signs: set[str] = set()
    start = 0
    for mark in (*emphasis.marks(text), emphasis.Mark(len(text), "", False)):
        styles = " ".join(sorted({_STYLES[sign] for sign in signs if sign in _STYLES}))
        for place, part in enumerate(_DIE.split(text[start : mark.at])):
            if part:
                plain = _UNSEEN.sub(lambda found: found[0][1:], part)
                yield _SPOILER in signs, Run(plain, styles, die=place % 2 == 1)
        signs ^= {mark.sign}
        start = mark.at + len(mark.sign)
