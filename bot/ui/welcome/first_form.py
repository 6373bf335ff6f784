"""What a game asks of a new player: enough, in one form, to roll at once."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.i18n.terms import T, spellings
from bot.imports.npc_line import scores
from bot.ui.card import Line
from rules.core.errors import MalformedError
from rules.core.facts import Text
from rules.core.step import C
from rules.core.text import fold

_TOKEN = re.compile(r"(?<!\d)-\d+|\d+|[^\s\d,;/:=、・-]+")


@dataclass(frozen=True, slots=True)
class FirstForm(Generic[C]):
    lines: Sequence[Line]
    """Four at most: the form's first line asks for the name."""
    read: Callable[[str, Mapping[str, str]], C]
    """Given the name and the other lines' values."""


def read_numbers(family: type[T], text: str, example: str) -> dict[T, int]:
    """One for every term: all in order, or each after its name."""
    found = scores(_TOKEN.findall(fold(text)), list(family), spellings(family).get)
    if found is None or len(found) < len(family):
        count = len(family)
        raise MalformedError("error-first-numbers", text=Text(text), count=count, example=example)
    return found
