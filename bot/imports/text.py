"""Turns a file into text, whatever saved it."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

from rules.core.errors import IllegalError, MalformedError

MOST_MIB = 8

# UTF-32's marks begin with UTF-16's, so they come first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf")
_SAMPLE = 100_000
_KANA = re.compile("[ぁ-ヿ！-～]{2}|[、。　]")
# Accented Latin text read as Shift-JIS has stray kanji inside its words.
_KANJI_IN_A_WORD = re.compile(r"[A-Za-z][^\x00-\x7f]|[^\x00-\x7f][a-z]|[\ue000-\uf8ff]")
_UNLIKELY_IN_LATIN = re.compile(
    r"[^\x00-\x7fÀ-ÿœŒšŠžŽ‘’“”„–—…•£€«»·°½¡¿\xa0]|[a-z][À-ÖØ-ÞŠŽ]|[À-ÿ]{4}|[a-z][“„•][a-z]"
)


def require_size(size: int) -> None:
    if size > MOST_MIB * 2**20:
        raise IllegalError("error-import-size", limit=MOST_MIB)


def decode(data: bytes) -> str:
    require_size(len(data))
    text = None if data.startswith(_NOT_TEXT) else _decoded(data)
    if text is None or "\0" in (text := text.rstrip("\0\x1a")):
        raise MalformedError("error-import-not-text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return _as(data, encoding)
    if b"\0" in data.rstrip(b"\0"):
        little = data[1::2].count(0) > data[::2].count(0)
        return _as(data, "utf-16-le" if little else "utf-16-be")
    if (text := _as(data, "utf-8")) is not None:
        return text
    # A detector often mistakes a short list of names, so the likely encodings are tried first.
    text = _as(data, "cp932")
    if text and (_KANA.search(text, 0, _SAMPLE) or not _KANJI_IN_A_WORD.search(text, 0, _SAMPLE)):
        return text
    for encoding in ("cp1252", "mac-roman"):
        text = _as(data, encoding)
        if text and not _UNLIKELY_IN_LATIN.search(text, 0, _SAMPLE):
            return text
    guess = charset_normalizer.from_bytes(data[:_SAMPLE]).best()
    return _as(data, guess.encoding) if guess else None


def _as(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None
