"""The story's sentences outside Discord, where nothing can look up a mention."""

import re
from dataclasses import dataclass

from bot.i18n import emphasis
from bot.i18n.catalog import Drawn, Names, Words
from bot.services.speech import Said
from bot.ui.speech.saying import name_of
from rules.core.facts import Item, Who, fact

_CODES = re.compile(rf"{emphasis.ESCAPED}|({emphasis.CODE})")


@dataclass(frozen=True, slots=True)
class Voice:
    words: Words
    names: Names

    def markdown(self, item: Item, drawn: Drawn | None = None) -> str:
        return self._decoded(self.words.say(item, self.names, drawn=drawn))

    def plain(self, item: Item) -> str:
        return self.words.say(item, self.names, plain=True)

    def speaker(self, said: Said) -> Item:
        return Who(said.seat) if said.seat in self.names else name_of(said)

    def speech(self, said: Said) -> str:
        return self._decoded(emphasis.spoken(said.text))

    def _decoded(self, text: str) -> str:
        def name(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0]
            if ":" in found[1]:
                return f":{found[1].split(':')[1]}:"
            return "#…" if "#" in found[1] else self.plain(fact("seat-unknown"))

        return _CODES.sub(name, text) if "<" in text else text
