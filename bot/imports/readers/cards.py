"""The text of the bot's own sheet card, copied with its Markdown or without."""

import re
from functools import cache

import msgspec

from bot.i18n.catalog import languages, words
from bot.imports.readers.labels import Labels, Pair, Part, caption_of
from rules.core.facts import Fact, Term, Text, fact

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


def _subtitle(line: str, labels: Labels) -> list[Pair]:
    """Read the line under a card's name. Any other line gives nothing."""
    found: list[Pair] = []
    for part in plain(line[:500]).strip().split(" · "):
        scores = labels.scores_in(part)
        if labels.role_of(part):
            found.append((Part.KIND, part))
        elif scores and scores[0][0] is labels.subtitle:
            found += scores
        elif not found:
            return []
        elif not part.startswith(("@", "<@")):
            found.append((Part.PRONOUNS, part))
    return found


def begins(line: str, below: str, labels: Labels) -> bool:
    marked = below.startswith("-# ") or " · " in below
    return marked and bool(line.strip()) and ":" not in line and bool(_subtitle(below, labels))


class Card:
    """Reads a card a line at a time. Its sections say what each line is, whatever its words."""

    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.section: Term | None = None
        self.count = 0

    def read(self, line: str) -> list[Pair] | None:
        labels, text = self.labels, plain(line).strip()
        self.count += 1
        if self.count < 3:
            return [(Part.NAME, text)] if self.count == 1 else _subtitle(line, labels)
        if phrase(fact("sheet-page", number=SLOT, count=SLOT), text):
            return None
        title = None if re.search(r"^\W|\d|[:：]", text) else labels.heading(text)
        if self.section and labels.is_prose(self.section) and not labels.is_prose(title):
            return [(self.section, text or " ")]
        if title or caption_of(text) or not text:
            self.section = title
            return []
        if (own := labels.card_line(text)) is not None:
            return own
        if labels.small_print and self.section is labels.small_print[0]:
            return [(labels.small_print[1], text)]
        if self.section and not labels.names_skills(self.section):
            return [(self.section, text.removeprefix("• "))]
        return labels.pairs(text) or None
