"""Discord's Markdown as lines of styled text. Only the template makes HTML, and it escapes them.

markdown-it reads the blocks, the code and the escapes. Discord differs from it in that each line
stands alone, `-#` is small, `>>>` quotes the rest, and emphasis runs on from block to block.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from bot.i18n import emphasis

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock

LITERAL = (
    rf"{emphasis.ESCAPED}|```(?:[\w+#-]{{1,32}}\n)?(?P<block>(?s:.+?))```"
    r"|(?<!`)(?P<ticks>``?)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)"
)
"""An escape or some code, inside which no mark means anything."""
_LITERAL = re.compile(LITERAL)
_STRAY = r"(?P<stray>[`<\[]|^>(?! |$)|^#(?=###|#*$)|^\+(?= )|~(?=~~))"
"""What is plain text to Discord, and would be markup to CommonMark."""
_DIALECT = re.compile(rf"{LITERAL}|^>>> (?P<rest>(?s:.*))|{_STRAY}", re.MULTILINE)
_IN_A_QUOTE = re.compile(rf"{LITERAL}|{_STRAY}", re.MULTILINE)
_STYLES = {"**": "bold", "*": "italic", "_": "italic", "__": "underline", "~~": "struck"}
_SPOILER = "||"
_SWITCHES = {sign: chr(0xE004 + n) for n, sign in enumerate((*_STYLES, _SPOILER))}
"""Each sign of emphasis as one character, which markdown-it passes on as text."""
_SIGNS = {switch: sign for sign, switch in _SWITCHES.items()}
_PIECES = re.compile(f"([{''.join(_SIGNS)}]|\ue002[a-z0-9_]+\ue003)")
_SIGNPOST = re.compile(r"(`\d+`|[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?) ")
"""The emoji or the number that a line begins with, which hangs in the margin."""
_DEEPEST = 12
"""How far lists and quotes nest. markdown-it would drop the text of much deeper ones."""


class Run(NamedTuple):
    text: str
    styles: str = ""
    die: bool = False
    """Whether the text is the name of a die's face."""


class Span(NamedTuple):
    hidden: bool
    runs: list[Run]


@dataclass(frozen=True, slots=True)
class Line:
    form: str
    """One of plain, small, code and heading."""
    signpost: str
    spans: list[Span]
    quoted: bool = False
    depth: int = 0
    """How many lists the line is in."""
    spaced: bool = False
    """Whether an empty line comes before this one."""

    @property
    def text(self) -> str:
        return "".join(run.text for span in self.spans for run in span.runs)


def die(name: str) -> str:
    """Return the placeholder that stands for a drawn die until the line is parsed."""
    return f"\ue002{name}\ue003"


def common(text: str, *, quoted: bool = False) -> str:
    """Return Discord's Markdown as CommonMark that shows the same, with no HTML and no links."""

    def convert(found: re.Match[str]) -> str:
        if found["block"]:
            lead = "\n" if text[: found.start()][-1:] not in ("", "\n") else ""
            tail = "\n" if text[found.end() : found.end() + 1] not in ("", "\n") else ""
            code = found["block"].strip("\n")
            return f"{lead}```\n{code}\n```{tail}"
        if found.lastgroup == "rest":
            return "\n".join(f"> {row}" for row in common(found["rest"], quoted=True).split("\n"))
        return f"\\{found[0]}" if found["stray"] else found[0]

    return (_IN_A_QUOTE if quoted else _DIALECT).sub(convert, text)


def lines(text: str, *, signposts: bool = False) -> Iterator[Line]:
    """Yield a text's lines. With `signposts`, a leading emoji or number is set apart."""
    signs: set[str] = set()
    form, bullet, quotes, depth, end = "plain", "", 0, 0, 0
    for token in _parser().parse(_switched(common(text))):
        kind = token.type.rpartition("_")[0] or token.type
        if kind == "blockquote":
            quotes += token.nesting
        elif kind == "heading":
            form = "heading" if token.nesting > 0 else "plain"
        elif kind == "list_item":
            if bullet:
                yield Line("plain", bullet, [], bool(quotes), depth)
            depth += token.nesting
            bullet = "" if token.nesting < 0 else token.info + token.markup if token.info else "•"
        elif token.map:
            if kind not in ("inline", "fence"):
                continue
            row, shape, mark = token.content, form, bullet
            if kind == "fence":
                shape, spans = "code", [Span(_SPOILER in signs, [Run(row.rstrip("\n"))])]
            else:
                if row.startswith("-# "):
                    shape, row = "small", row[3:]
                if signposts and not quotes and (signpost := _SIGNPOST.match(row)):
                    mark, row = signpost[1].strip("`"), row[signpost.end() :]
                grouped = groupby(_runs(row, signs), lambda pair: pair[0])
                spans = [Span(hidden, [run for _, run in runs]) for hidden, runs in grouped]
            yield Line(shape, mark, spans, bool(quotes), depth, 0 < end < token.map[0])
            bullet, end = "", token.map[1]


def _switched(text: str) -> str:
    """Replace each sign that pairs up with its switch. Cards are cut by the same pairs."""
    text = text.translate(dict.fromkeys(map(ord, _SIGNS)))
    pieces, start = [], 0
    for mark in emphasis.marks(_LITERAL.sub(lambda found: "." * len(found[0]), text)):
        pieces += [text[start : mark.at], _SWITCHES[mark.sign]]
        start = mark.at + len(mark.sign)
    return "".join(pieces) + text[start:]


def _runs(row: str, signs: set[str]) -> Iterator[tuple[bool, Run]]:
    """Yield a line's runs, each with whether it is hidden. `signs` carries emphasis onward."""
    for token in _parser(inline=True).parseInline(row)[0].children or ():
        code = ["code"] if token.type == "code_inline" else []
        for piece in filter(None, _PIECES.split(token.content)):
            if piece in _SIGNS:
                signs ^= {_SIGNS[piece]}
                continue
            styles = " ".join(sorted({*code, *(_STYLES[s] for s in signs if s in _STYLES)}))
            face = piece.strip("\ue002\ue003")
            yield _SPOILER in signs, Run(face, styles, die=piece == die(face))


def _line(state: "StateBlock", start: int, _end: int, _silent: bool) -> bool:
    """Read one line as a paragraph, since a quote or a list never runs on into the next."""
    token = state.push("inline", "", 0)
    token.content = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    token.map, state.line = [start, start + 1], start + 1
    return True


def _deep_line(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    return state.level >= _DEEPEST and _line(state, start, end, silent)


@cache
def _parser(*, inline: bool = False) -> "MarkdownIt":
    # Most of a bot's life passes with no log, so markdown-it is not loaded until the first.
    from markdown_it import MarkdownIt

    if inline:
        return MarkdownIt("zero").enable(["escape", "backticks"])
    parser = MarkdownIt("zero").enable(["blockquote", "fence", "heading", "list"])
    parser.core.ruler.enableOnly(["normalize", "block"])
    parser.block.ruler.at("paragraph", _line)
    parser.block.ruler.before("fence", "deep_line", _deep_line)
    return parser
