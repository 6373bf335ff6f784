"""The text of an imported file."""

import re
from typing import NamedTuple

from bot.imports.readers.cells import MOST_ROWS
from rules.core.errors import IllegalError, MalformedError

MOST_MIB = 8
LONGEST_LINE = 100_000
FENCE = re.compile(r"```\w*+ *+")

_MOST_LINES = 20_000
_EMPTY = " \t\n,;"
_UNICODE = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"
_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
_OLD_ENCODINGS = {"cp932": "Shift-JIS", "cp1252": "Windows-1252"}


class Decoded(NamedTuple):
    text: str
    encoding: str
    """As people know it, and only when it is not Unicode."""


def require_size(size: int) -> None:
    if size > MOST_MIB * 2**20:
        raise IllegalError("error-import-size", limit=MOST_MIB)


def decode(data: bytes, *, japanese: bool = False) -> Decoded:
    """Read a file's text. A short Shift-JIS file can pass for Windows-1252, so say whose it is."""
    # Imported late, so that a bot whose tables upload nothing never holds it in memory.
    import chardet

    require_size(len(data))
    old = ["cp932"] if japanese else ["cp932", "cp1252"]
    encoding = chardet.detect(
        data,
        max_bytes=MOST_MIB * 2**20,
        include_encodings=[*_UNICODE, *old],
        no_match_encoding=old[-1],
        compat_names=False,
    )["encoding"]
    not_text = MalformedError("error-import-not-text")
    if encoding is None or data.startswith(_DOCUMENTS):
        raise not_text
    try:
        text = data.decode(encoding).rstrip("\0\x1a")
    except UnicodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, "" if data.isascii() else _OLD_ENCODINGS.get(encoding, ""))


def lines_of(text: str) -> list[str]:
    # A spreadsheet may end in any number of empty rows. One long call would stall other threads.
    end = len(text)
    while end > LONGEST_LINE and not text[end - LONGEST_LINE : end].strip(_EMPTY):
        end -= LONGEST_LINE
    end = text.find("\n", len(text[:end].rstrip(_EMPTY)))
    lines = (text if end < 0 else text[:end]).replace("\r", "").split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise IllegalError("error-import-rows", limit=MOST_ROWS)
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise IllegalError("error-import-long-line", line=number, limit=LONGEST_LINE)
    return ["" if FENCE.fullmatch(line) else line for line in lines]
