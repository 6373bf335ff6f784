"""Keeps users' text as text."""

import re

_SPECIAL = re.compile(r"[\\*_~`|<>\[\]#@]|:(?=\S)|^[-+](?= )|(?<=\d)\.(?= )", re.MULTILINE)


def escape(text: str) -> str:
    """Defuse markdown, links, mentions and emoji codes. Discord hides the backslashes."""
    return _SPECIAL.sub(lambda found: "\\" + found[0], text)


def length(text: str) -> int:
    """Return a text's length in UTF-16 units, the strictest way that Discord may count."""
    return len(text.encode("utf-16-le")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
