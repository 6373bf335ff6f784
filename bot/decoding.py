"""Turns bytes into text, for imported files and for `.env`."""

import sys
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

# An open list of encodings misreads short files more often than this one does.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp932",
    "cp1252",
    "mac_roman",
]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are not text."""
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    # They come best first, but valid UTF-8 always wins: the ranking would garble an export
    # of a character named "★☆Kit☆★".
    best = max(matches, key=lambda m: m.encoding == "utf_8" and "\0" not in str(m), default=None)
    return None if best is None else Decoded(str(best), best.encoding)


if __name__ == "__main__":
    # For a large import, which would otherwise hold the bot's interpreter for too long.
    if found := decode(sys.stdin.buffer.read()):
        sys.stdout.write(found.encoding)
