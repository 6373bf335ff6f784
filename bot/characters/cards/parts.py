"""What every game's sheet card is made of: a heading, pages and page buttons."""

from collections.abc import Callable, Iterable, Sequence

from bot.chat.card import Button
from bot.i18n.catalog import DEFAULT, words
from bot.i18n.markdown import length
from rules.core.character import Character
from rules.core.facts import Item, Text, fact, lines, many

Section = tuple[Item | None, Sequence[Item]]
"""A title, and its lines. A section without lines is left out."""

_ROOM = 3000
"""The characters on a page.

The rest of a message's 4,000 is for the heading and wordier languages.
"""


def heading(sheet: Character, *traits: Item | None) -> Item:
    pronouns = Text(sheet.pronouns) if sheet.pronouns else None
    role = fact("sheet-npc") if sheet.npc else None
    subtitle = many((role, *traits, pronouns), "dots")
    return lines(fact("sheet-title", name=Text(sheet.name)), fact("small", text=subtitle))


def notes(sheet: Character) -> Section:
    return fact("sheet-notes"), [Text(sheet.notes)] if sheet.notes else []


def paged(sections: Iterable[Section]) -> list[list[Item]]:
    """Split sections into pages between lines, repeating a title on each page that it reaches."""
    pages: list[list[Item]] = [[]]
    used = 0
    for title, rows in sections:
        for place, row in enumerate(rows):
            size = length(words(DEFAULT).say(row)) + 1
            if used + size > _ROOM:
                pages.append([])
                used = 0
            if title and (place == 0 or not pages[-1]):
                pages[-1].append(fact("sheet-section", title=title))
                used += length(words(DEFAULT).say(pages[-1][-1])) + 1
            pages[-1].append(row)
            used += size
    return pages


def page_note(number: int, count: int) -> Item | None:
    return fact("sheet-page", number=number, count=count) if count > 1 else None


def page_buttons(to: Callable[[int], str], number: int, count: int) -> list[Button]:
    if count == 1:
        return []
    return [
        Button(to(number - 1), fact("sheet-previous"), disabled=number == 1),
        Button(to(number + 1), fact("sheet-next"), disabled=number == count),
    ]
