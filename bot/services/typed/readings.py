"""Which games understand every word of a typed roll, and whose roll it is."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from bot.services.typed import sums
from bot.services.typed.shorthand import Request, Shorthand
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Text
from rules.core.text import fold

LONGEST_NAME = 6
"""In words."""

Names = Collection[str] | None
"""The characters that the user may roll for. None refuses any line that could name one."""
Games = Sequence[Shorthand[Any]]


@dataclass(frozen=True, slots=True)
class Line:
    readings: list[tuple[Shorthand[Any] | None, Request]]
    """Each game that understands it, or else a sum, which has no game."""
    times: int = 1


def attempt(text: str, games: Games, names: Names) -> Line | None:
    try:
        return named(text, games, names)
    except RefusalError:
        return None


def _exact(text: str, games: Games, character: str | None = None) -> Line:
    readings: list[tuple[Shorthand[Any] | None, Request]] = []
    refusals: list[RefusalError] = []
    # With no game that takes them as a pool, even six-sided dice are a sum.
    for game in (*games, None):
        try:
            if game or not (readings or any(isinstance(r, IllegalError) for r in refusals)):
                readings.append((game, (game.read if game else sums.read)(text, character)))
        except RefusalError as refusal:
            if not readings and _is_unsure(refusal):
                raise
            refusals.append(refusal)
    if readings:
        return Line(readings)
    raise max(refusals, key=lambda refusal: _progress(refusal, text))


def _is_unsure(refusal: RefusalError) -> bool:
    """A word that is ambiguous in one game must not slip through as another game's."""
    return refusal.fact.kind == "error-shorthand-ambiguous"


def _progress(refusal: RefusalError, text: str) -> int:
    """The game that understood most has the most useful complaint."""
    word = refusal.fact.values.get("text")
    if refusal.fact.kind != "error-shorthand" or not isinstance(word, Text):
        return 2 * len(text) + 2
    return 2 * fold(text).find(word.text) + (refusal.fact.values["near"] == "yes")


def named(text: str, games: Games, names: Names) -> Line:
    try:
        return _exact(text, games)
    except RefusalError:
        words = text.split()
        for size in range(min(len(words), LONGEST_NAME), 0, -1):
            if is_name(name := " ".join(words[:size]).rstrip(",:：、"), names):
                return _exact(" ".join(words[size:]), games, name)
        raise


def is_name(text: str, names: Names) -> bool:
    wanted = set(fold(text).split())
    lettered = any(word.isalpha() for word in wanted)
    return lettered and any(wanted <= set(name.split()) for name in names or ())
