"""The text of the bot's own sheet card, copied with its Markdown or without."""

import re
from functools import cache

import msgspec

from bot.i18n.catalog import languages, words
from bot.imports.labels import Labels, Pair, Part
from bot.imports.pairs import pairs
from rules.core.facts import Fact, Text

SLOT = Text(chr(0))
"""Stands for whatever a message shows in a value's place."""

_MARKUP = re.compile(r"\\([^\w\s]|_)|^(?:#{2,3}|-#) |\*\*|~~")


def plain(line: str) -> str:
    return _MARKUP.sub(lambda found: found[1] or "", line)


@cache
def _patterns(encoded: bytes) -> list[re.Pattern[str]]:
    """A fact cannot be hashed, but its JSON can."""
    message = msgspec.json.decode(encoded, type=Fact)
    said = (plain(words(language).say(message, plain=True)) for language in languages())
    return [re.compile("(.+?)".join(map(re.escape, one.split(SLOT.text)))) for one in said]


def phrase(message: Fact, text: str) -> tuple[str, ...] | None:
    """What stands in each `SLOT`, if `text` is that message in any language."""
    for pattern in _patterns(msgspec.json.encode(message)):
        if found := pattern.fullmatch(text[:1000]):
            return (found[0], *found.groups())
    return None


def subtitle(line: str, labels: Labels) -> list[Pair]:
    """The line under a card's name. Nothing, if this is no such line."""
    found: list[Pair] = []
    for part in plain(line[:500]).strip().split(" · "):
        if labels.role_of(part):
            found.append((Part.KIND, part))
        elif (
            (known := pairs(part, labels))
            and known[0][1]
            and (found or known[0][0] is labels.subtitle)
        ):
            found += known
        elif not found:
            return []
        elif not part.startswith(("@", "<@")):
            found.append((Part.PRONOUNS, part))
    return found
