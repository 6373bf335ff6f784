"""Builds the controls and panels that every game's conflicts need."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from rules.core.decisions import GM, Answer, Ask, Button, Field, Option, Question
from rules.core.engine import ADJUST
from rules.core.facts import Fact, Who, fact

T = TypeVar("T")

MENU_OPTIONS = 25
"""The most options in a menu that is part of a form, or that takes several choices."""


def people(seats: Iterable[str]) -> list[Option]:
    return [Option(seat, Who(seat)) for seat in seats]


def on_page(items: Sequence[T], page: int) -> Sequence[T]:
    """The items that `paged` puts on this page, counting from 0."""
    return items[page * MENU_OPTIONS : (page + 1) * MENU_OPTIONS]


def paged(
    caption: str, label: Fact, options: Sequence[Option]
) -> Iterator[tuple[int, Fact, tuple[Option, ...]]]:
    """Split options into pages that each fit a menu, and yield their numbers, labels and options.

    If there are several pages, each label is a fact of the kind `caption` that gives its range.
    """
    for page, start in enumerate(range(0, len(options), MENU_OPTIONS)):
        part = tuple(on_page(options, page))
        ranged = fact(caption, label=label, first=start + 1, last=start + len(part))
        yield page, ranged if len(options) > MENU_OPTIONS else label, part


def form_button(key: str, label: Fact, *form: Field, stays: bool = True) -> Button:
    """A button in a private panel that opens a form."""
    return Button(key, label, form=form, tucked=True, stays=stays)


def adjust_question(panel: Ask, resolve: Callable[[Answer], None]) -> Question:
    """The GM's panel of overrides. It opens from the board, and play never waits for it."""
    return Question(ADJUST, ADJUST, GM, panel, resolve, owed=False, on_board=True)
