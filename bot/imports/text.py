"""The text of an imported file."""

import re
import subprocess
import sys

from bot import decoding
from bot.decoding import Decoded
from rules.core.errors import IllegalError, MalformedError

MOST_MIB = 8
LONGEST_LINE = 100_000
FENCE = re.compile(r"```\w*+ *+")

_LARGE = 2**20
_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
_OLD_ENCODINGS = {"cp932": "Shift-JIS", "cp1252": "Windows-1252", "mac_roman": "Mac Roman"}


def require_size(size: int) -> None:
    if size > MOST_MIB * 2**20:
        raise IllegalError("error-import-size", limit=MOST_MIB)


def _decoded(data: bytes) -> Decoded | None:
    if len(data) < _LARGE:
        return decoding.decode(data)
    command = [sys.executable, "-P", decoding.__file__]
    encoding = subprocess.run(command, input=data, capture_output=True, check=True).stdout.decode()
    return Decoded(data.decode(encoding), encoding) if encoding else None


def decode(data: bytes) -> Decoded:
    """The encoding is named as people know it, and only when it is not Unicode."""
    require_size(len(data))
    found = None if data.startswith(_DOCUMENTS) else _decoded(data)
    if found is None or "\0" in (text := found.text.rstrip("\0\x1a")):
        raise MalformedError("error-import-not-text")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, _OLD_ENCODINGS.get(found.encoding, ""))
