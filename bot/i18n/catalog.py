"""Turns facts into sentences, with the Fluent files in `locales/<language>/`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from bot.i18n.bundle import Bundle
from bot.i18n.markdown import clip, escape
from rules.core.decisions import GM
from rules.core.facts import Fact, Item, Many, Text, Value, fact

LOCALES = Path(__file__).parent / "locales"
DEFAULT = "en"

Names = Mapping[str, str | Fact]
Drawn = Callable[[Fact], str | None]

# Nested values go through Fluent as slots. So its output can be cached without holding anyone's
# text, and its cap on the length of a value never applies.
_SLOT = re.compile("\ue000(.*?)\ue001")


class CatalogError(Exception):
    """A message is missing, or uses a value that its fact lacks."""


class Spoken(Text, frozen=True):
    """Speech, which `emphasis.spoken` has made safe. It is for a card, and is never stored."""


class Words:
    """One language. A message that it lacks is said in English."""

    def __init__(self, language: str, files: str = "*.ftl") -> None:
        self.language = language
        self._bundle = Bundle(language, sorted((LOCALES / language).glob(files)))
        self._template = lru_cache(maxsize=2048)(self._format)

    def has(self, kind: str) -> bool:
        return self._bundle.holding(kind).has_message(kind)

    def say(
        self,
        item: Item,
        names: Names | None = None,
        *,
        plain: bool = False,
        name_limit: int | None = None,
        glossed: bool = False,
        drawn: Drawn | None = None,
    ) -> str:
        """Return an item as markdown with users' text escaped; or, if `plain`, as text for a label.

        If `glossed`, each term that has a message `<key>-gloss` is followed by it.
        `drawn` may give a picture's code for any fact, which then stands in place of its message.
        """
        return _Saying(self, names or {}, plain, name_limit, glossed, drawn).render(item)

    def _joint(self, join: str) -> str:
        if join in ("lines", "space"):
            return "\n" if join == "lines" else " "
        return self._template("join-list" if join == "list" else "join-dots", ())[0]

    def _format(self, kind: str, values: tuple[tuple[str, int | str], ...]) -> tuple[str, ...]:
        """Return a message as text and slot names, alternating."""
        if not self.has(kind):
            if self.language == DEFAULT:
                raise CatalogError(f"no message {kind}")
            return words(DEFAULT)._template(kind, values)
        bundle = self._bundle.holding(kind)
        pattern = bundle.get_message(kind).value
        assert pattern
        text, errors = bundle.format_pattern(pattern, dict(values))
        if errors:
            raise CatalogError(f"{kind} in {self.language}: {errors[0]}")
        return tuple(_SLOT.split(str(text)))


@dataclass(slots=True)
class _Saying:
    """One call of `say`. A closure that calls itself would be left for the garbage collector."""

    words: Words
    names: Names
    plain: bool
    name_limit: int | None
    glossed: bool
    drawn: Drawn | None

    def render(self, item: Item) -> str:
        if isinstance(item, Fact):
            return (self.drawn and self.drawn(item)) or self._fact(item)
        if isinstance(item, Text):
            return item.text if isinstance(item, Spoken) else self._typed(item.text)
        if isinstance(item, Many):
            return self.words._joint(item.join).join(filter(None, map(self.render, item.items)))
        name = self.names.get(item.seat) or (
            fact("seat-gm") if item.seat == GM else fact("seat-unknown")
        )
        if isinstance(name, Fact):
            return self._fact(name)
        return self._typed(clip(name, self.name_limit) if self.name_limit else name)

    def _fact(self, item: Fact) -> str:
        kind, values = item.kind, item.values
        if self.glossed and self.words.has(gloss := f"{kind}-gloss"):
            return self.words.say(fact("glossed", term=item, gloss=Fact(gloss)), plain=self.plain)
        if not values:
            return self.words._template(kind, ())[0]
        parts = list(self.words._template(kind, tuple(map(self._argument, values.items()))))
        if self.plain:
            # A label cannot be bold, and would show the stars.
            parts[::2] = [part.replace("**", "") for part in parts[::2]]
        for place in range(1, len(parts), 2):
            parts[place] = self.render(cast(Item, values[parts[place]]))
        return "".join(parts)

    def _argument(self, pair: tuple[str, Value]) -> tuple[str, int | str]:
        key, value = pair
        if isinstance(value, str):
            return key, self._typed(value)
        return key, value if isinstance(value, int) else f"\ue000{key}\ue001"

    def _typed(self, text: str) -> str:
        return text if self.plain else escape(text)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in LOCALES.iterdir() if any(path.glob("*.ftl"))))


@cache
def words(language: str) -> Words:
    return Words(language if language in languages() else DEFAULT)


@cache
def language_of(locale: str) -> str:
    """Return the language that serves a Discord locale, such as en-GB."""
    for language in languages():
        if locale in words(language).say(fact("language-locales")).split():
            return language
    return DEFAULT
