"""Turns facts into sentences, with the Fluent files in `locales/<language>/`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.i18n.markdown import clip, escape
from rules.core.decisions import GM
from rules.core.facts import Fact, Item, Many, Text, Who, fact

LOCALES = Path(__file__).parent / "locales"
DEFAULT = "en"

Names = Mapping[str, str | Fact]

# Nested values go through Fluent as slots. So its output can be cached without holding anyone's
# text, and its cap on the length of a value never applies.
_SLOT = re.compile("\ue000(.*?)\ue001")


class CatalogError(Exception):
    """A message is missing, or uses a value that its fact lacks."""


class Words:
    """One language. A message that it lacks is said in English."""

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks are invisible, and break mentions.
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((LOCALES / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        self._template = lru_cache(maxsize=2048)(self._format)

    def has(self, kind: str) -> bool:
        return self._bundle.has_message(kind)

    def say(
        self,
        item: Item,
        names: Names | None = None,
        *,
        plain: bool = False,
        name_limit: int | None = None,
        glossed: bool = False,
    ) -> str:
        """Markdown with users' text escaped; or, if `plain`, text for a label.

        If `glossed`, each term that has a message `<key>-gloss` is followed by it.
        """
        names = names or {}

        def typed(text: str) -> str:
            return text if plain else escape(text)

        def render(item: Item) -> str:
            match item:
                case Fact(kind) if glossed and self.has(gloss := f"{kind}-gloss"):
                    return self.say(fact("glossed", term=item, gloss=Fact(gloss)), plain=plain)
                case Fact(kind, values):
                    shape = tuple(
                        (key, typed(value) if isinstance(value, str) else value)
                        if isinstance(value, int | str)
                        else (key, f"\ue000{key}\ue001")
                        for key, value in values.items()
                    )
                    parts = list(self._template(kind, shape))
                    for place in range(1, len(parts), 2):
                        value = values[parts[place]]
                        assert not isinstance(value, int | str)
                        parts[place] = render(value)
                    return "".join(parts)
                case Text(text):
                    return typed(text)
                case Who(seat):
                    name = names.get(seat) or (
                        fact("seat-gm") if seat == GM else fact("seat-unknown")
                    )
                    if isinstance(name, Fact):
                        return render(name)
                    return typed(clip(name, name_limit) if name_limit else name)
                case Many(items, join):
                    return self._joint(join).join(filter(None, map(render, items)))

        return render(item)

    def _joint(self, join: str) -> str:
        if join in ("lines", "space"):
            return "\n" if join == "lines" else " "
        return self.say(fact("join-list") if join == "list" else fact("join-dots"))

    def _format(self, kind: str, values: tuple[tuple[str, int | str], ...]) -> tuple[str, ...]:
        """Text and slot names, alternating."""
        if not self.has(kind):
            if self.language == DEFAULT:
                raise CatalogError(f"no message {kind}")
            return words(DEFAULT)._template(kind, values)
        pattern = self._bundle.get_message(kind).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise CatalogError(f"{kind} in {self.language}: {errors[0]}")
        return tuple(_SLOT.split(str(text)))


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in LOCALES.iterdir() if any(path.glob("*.ftl"))))


@cache
def words(language: str) -> Words:
    return Words(language if language in languages() else DEFAULT)


@cache
def language_of(locale: str) -> str:
    """The language that serves a Discord locale, such as en-GB."""
    for language in languages():
        if locale in words(language).say(fact("language-locales")).split():
            return language
    return DEFAULT
