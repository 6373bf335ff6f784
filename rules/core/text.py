"""Input as people type it: matched loosely, kept as written."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

from rules.core import limits
from rules.core.errors import IllegalError, MalformedError
from rules.core.facts import Fact, Text

T = TypeVar("T")

# Each katakana is 0x60 above its hiragana, so this makes the two scripts match.
_HIRAGANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
# Phones and word processors replace plain quotes and hyphens with these.
_MARKS = str.maketrans("‘’‚‛ʼ`´“”„‐‑‒–—―−", "'''''''\"\"\"-------")
# These come along with pasted text: control characters, soft hyphens, zero-width and direction
# marks, and lone surrogates, which cannot be encoded for storage.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ufeff\ud800-\udfff]"
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def fold(text: str) -> str:
    """Return the form in which two spellings of one name are equal.

    It reads no more than anyone can type, and a piece at a time, because normalising a run of
    combining marks takes quadratic time.
    """
    starts = range(0, min(len(text), limits.TYPED), limits.TEXT)
    return " ".join("".join(_plain(text[at : at + limits.TEXT]) for at in starts).split())


def _plain(text: str) -> str:
    # Decomposing lets the accents be dropped. Composing again restores the voiced kana, whose
    # marks are not accents and do tell names apart.
    apart = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text).translate(_MARKS).casefold())
    plain = unicodedata.normalize("NFKC", _ACCENTS.sub("", apart))
    return plain.casefold().translate(_HIRAGANA)


def tidy(text: str, what: Fact, limit: int, *, required: bool = True, lines: bool = False) -> str:
    """Trim typed text, and refuse it if it is empty or too long."""
    if len(text) <= limit + limits.TYPED:
        rows = [" ".join(row.split()) for row in _INVISIBLE.sub("", text).splitlines()]
        text = "\n".join(rows).strip() if lines else " ".join(filter(None, rows))
    if required and not text:
        raise MalformedError("error-empty", what=what)
    if len(text) > limit:
        raise IllegalError("error-too-long", what=what, limit=limit, length=len(text))
    return text


def within(value: int, what: Fact, low: int, high: int) -> int:
    if not low <= value <= high:
        raise IllegalError("error-range", what=what, low=low, high=high, value=str(value))
    return value


def number(text: str, what: Fact, low: int, high: int) -> int:
    digits = re.sub(r"^([+-]) ", r"\1", fold(text))
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", digits):
        raise MalformedError("error-not-number", what=what, text=Text(text[:40]))
    return within(int(digits), what, low, high)


def keyed(items: Iterable[T], name: Callable[[T], str]) -> dict[str, T]:
    """Key list entries by their wording, so that a button outlives a reordering."""
    found: dict[str, T] = {}
    for item in items:
        stem = key = hashlib.blake2s(fold(name(item)).encode(), digest_size=4).hexdigest()
        # Entries with the same wording are told apart by a number.
        twin = 1
        while key in found:
            twin += 1
            key = f"{stem}-{twin}"
        found[key] = item
    return found
