"""What a game asks of a new player: enough, in one form, to roll at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from bot.ui.card import Line
from rules.core.errors import MalformedError, RefusalError
from rules.core.facts import Text
from rules.core.step import C

_STAND_IN = "PC"


@dataclass(frozen=True, slots=True)
class FirstForm(Generic[C]):
    lines: Sequence[Line]
    """Four at most: the form's first line asks for the name."""
    read: Callable[[str, Mapping[str, str]], C]
    """Given the name and the other lines' values."""


def read_numbers(read_npc: Callable[[str], C], text: str, example: str) -> C:
    """A sheet's main numbers are typed as an NPC's are: all in order, or each after its name."""
    try:
        sheet = read_npc(f"{_STAND_IN} {text}")
    except MalformedError:
        sheet = None
    if sheet is None or sheet.name != _STAND_IN or sheet.notes:
        raise not_numbers(text, example)
    return sheet


def not_numbers(text: str, example: str) -> RefusalError:
    count = len(example.split())
    return MalformedError("error-first-numbers", text=Text(text), count=count, example=example)
