"""Puts a log's facts and speech into words, with names and dates in place of Discord's codes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from bot.i18n import emphasis
from bot.i18n.catalog import Drawn, Names, Words
from bot.i18n.markdown import escape
from bot.story.cards.markup import LITERAL
from bot.story.service.speech import Said, name_of
from bot.story.service.story import Aside
from rules.core.facts import Fact, Item, Who, fact

_CODES = re.compile(rf"{LITERAL}|(?P<code>{emphasis.CODE})")
_EPOCH = datetime.fromtimestamp(0, UTC)


def date(seconds: float) -> Fact:
    day = _EPOCH + timedelta(seconds=seconds)
    return fact("page-date", year=str(day.year), month=day.month, day=day.day)


def _moment(seconds: int, style: str) -> Fact:
    """Return a timestamp as a date, a time or both. A file knows no reader's time zone."""
    if style in ("d", "D"):
        return date(seconds)
    time = fact("page-time", time=f"{_EPOCH + timedelta(seconds=seconds):%H:%M}")
    return time if style in ("t", "T") else fact("page-moment", date=date(seconds), time=time)


def mentions(text: str) -> Iterator[str]:
    """Yield the mentions of members, roles and channels in a text."""
    codes = (found["code"] for found in _CODES.finditer(text)) if "<" in text else ()
    return (code for code in codes if code and ":" not in code)


@dataclass(frozen=True, slots=True)
class Voice:
    words: Words
    names: Names
    mentioned: Mapping[str, str]
    """The names behind mentions, by their codes."""

    def of(self, aside: Aside) -> "Voice":
        return replace(self, names=aside.names)

    def markdown(self, item: Item, drawn: Drawn | None = None) -> str:
        return self._decoded(self.words.say(item, self.names, drawn=drawn))

    def plain(self, item: Item) -> str:
        return self.words.say(item, self.names, plain=True)

    def speaker(self, said: Said) -> Item:
        return Who(said.seat) if said.seat in self.names else name_of(said)

    def speech(self, said: Said) -> str:
        return self._decoded(said.text)

    def _decoded(self, text: str) -> str:
        if "<" not in text:
            return text
        return _CODES.sub(lambda it: escape(self._name(it[0])) if it["code"] else it[0], text)

    def _name(self, code: str) -> str:
        kind, *parts = code.strip("<>").split(":")
        if kind == "t":
            return self.plain(_moment(int(parts[0]), "".join(parts[1:])))
        if parts:
            return f":{parts[0]}:"
        if code in self.mentioned:
            return code[1] + self.mentioned[code]
        return "#…" if "#" in code else self.plain(fact("seat-unknown"))
