"""Takes a typed roll apart: how many times, whose, by which game's rules, and its note."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz, process

from bot.i18n.terms import spellings
from bot.services.typed import sums
from bot.services.typed.shorthand import Request, Shorthand, UnclearError, split_note
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, RefusalError
from rules.core.facts import Term, Text, fact
from rules.core.text import fold, tidy, within

MOST_REPEATS = 10

_LONGEST_NAME = 6
_LONGEST_PHRASE = 3
"""In words, as in "martial arts melee"."""
_NOTE_START = re.compile(r"[\"“'‘(（「]?[^\W\d_]++(?![\d<>=!])")
_COMMAND = re.compile(r"^[/!.]r(?:oll)? +|^\[\[|\]\](?= |$)", re.IGNORECASE)
_COMMENT = re.compile(r"(?<= )(?:! ?|// ?|[-–—] (?=[^\W\d]{2}\w* \w))(?=[^\W\d])")
_REPEAT = re.compile(
    r"^(\d{1,9})[#＃] ?(?P<rest>.+)"
    r"|^(?:(?:[x×ｘ]|rep(?:eat)? ?)(\d{1,9})|(\d{1,9}) ?(?:[x×ｘ]|回|times)) (?P<after>.+)"
    r"|^(?P<before>[^#＃]+?) (?:[x×ｘ](\d{1,9})|(\d{1,9}) times)(?P<note> ?[#＃].*)?$",
    re.IGNORECASE,
)


class Hint(Term):
    """Words that say something about the words around them."""

    __family__ = "typed-hint"
    ARTICLE = "article"
    """The word before one is a note's verb, as in "force the door"."""
    OPTION = "option"
    """Other bots act on these, so they must not pass for a note."""


Names = Collection[str] | None
"""The characters that the user may roll for. None refuses any line that could name one."""
Games = Sequence[Shorthand[Any]]


@dataclass(frozen=True, slots=True)
class Line:
    readings: list[tuple[Shorthand[Any] | None, Request]]
    """Each game that understands it, or else a sum, which has no game."""
    times: int = 1


def read(text: str, games: Games, names: Names) -> Line:
    text = _COMMAND.sub("", tidy(text, fact("roll-note"), limits.OPTION, required=False))
    if not re.search("[#＃♯]", text):
        text = _COMMENT.sub("#", text, count=1)
    if found := _REPEAT.match(text):
        rest = found["rest"] or found["after"] or found["before"] + (found["note"] or "")
        # "4#sentry" and "4#force the door" are four dice and a note.
        if found["rest"] and names is not None:
            line = _attempt(rest, games, names)
        else:
            line = _noted(rest, games, names)
        if line and not line.readings[0][1].incomplete:
            count = found[1] or found[3] or found[4] or found[7] or found[8]
            times = within(int(count), fact("typed-repeats"), 1, MOST_REPEATS)
            return Line(line.readings, times)
    return _noted(text, games, names)


def adding(word: str, text: str) -> str:
    """A repeated roll, with one more word in it."""
    found = _REPEAT.match(text)
    place = max(found.start("rest"), found.start("after"), 0) if found else 0
    head, note = split_note(text[place:])
    if found and found["before"]:
        return f"{found['before']} {word}{text[found.end('before') :]}"
    return f"{text[:place]}{head.strip()} {word}{f' # {note.text}' if note else ''}"


def _attempt(text: str, games: Games, names: Names) -> Line | None:
    try:
        return _named(text, games, names)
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
            if refusal.fact.kind == "error-shorthand-ambiguous" and not readings:
                raise
            refusals.append(refusal)
    if readings:
        return Line(readings)
    raise max(refusals, key=lambda refusal: _progress(refusal, text))


def _progress(refusal: RefusalError, text: str) -> int:
    """The game that understood most has the most useful complaint."""
    word = refusal.fact.values.get("text")
    if refusal.fact.kind != "error-shorthand" or not isinstance(word, Text):
        return 2 * len(text) + 2
    return 2 * fold(text).find(word.text) + (refusal.fact.values["near"] == "yes")


def _named(text: str, games: Games, names: Names) -> Line:
    try:
        return _exact(text, games)
    except RefusalError:
        words = text.split()
        for size in range(min(len(words), _LONGEST_NAME), 0, -1):
            if _is_name(name := " ".join(words[:size]).rstrip(",:：、"), names):
                return _exact(" ".join(words[size:]), games, name)
        raise


def _is_name(text: str, names: Names) -> bool:
    wanted = set(fold(text).split())
    lettered = any(word.isalpha() for word in wanted)
    return lettered and any(wanted <= set(name.split()) for name in names or ())


def _noted(text: str, games: Games, names: Names) -> Line:
    try:
        return _named(text, games, names)
    except RefusalError as refusal:
        if names is None or isinstance(refusal, IllegalError) or split_note(text)[0] != text:
            raise
        words = text.split()
        size, line = _longest_roll(words, games, names)
        if line is None or not _NOTE_START.match(words[size]):
            raise
        _require_plain(words[:size], words[size:], line, games, names, refusal)
        return line


def _longest_roll(words: list[str], games: Games, names: Names) -> tuple[int, Line | None]:
    """How many of the first words are a roll, with the rest as its note."""
    best: tuple[int, Line | None] = 0, None
    for size in range(1, min(len(words), 3 * _LONGEST_NAME)):
        if size > best[0] + (_LONGEST_PHRASE if best[1] else 2 * _LONGEST_NAME):
            break
        line = _attempt(_with_note(words, size), games, names)
        if line and not line.readings[0][1].incomplete:
            best = size, line
    return best


def _with_note(words: list[str], size: int) -> str:
    return f"{' '.join(words[:size])} # {' '.join(words[size:])}"


def _require_plain(
    head: list[str],
    note: list[str],
    line: Line,
    games: Games,
    names: Names,
    refusal: RefusalError,
) -> None:
    """A note with no `#` is taken only if nothing in it could have been meant for the roll."""
    words, game, hints = [*head, *note], line.readings[0][0], spellings(Hint)
    retypes = [_with_note(words, len(head))]
    known = game.vocabulary.words if game else {}
    said = re.findall(r"[^\W_]+", fold(" ".join(note))) or [""]
    doubtful = next((word for word in said if _is_rule(word, known)), None)
    if not note[1:] and said[0] not in hints and (doubtful or isinstance(refusal, AmbiguousError)):
        # One word too many is a slip, and the game's own refusal says which.
        raise refusal
    last = fold(head[-1])
    shortened = bool(head[1:]) and last.isascii() and last not in known and last != "dice"
    if last.isalpha() and (shortened or hints.get(said[0]) is Hint.ARTICLE):
        doubtful = head[-1]
        if head[1:] and _attempt(_with_note(words, len(head) - 1), games, names):
            retypes.append(_with_note(words, len(head) - 1))
    if _is_name(" ".join(note), names):
        doubtful = " ".join(note)
        retypes.append(" ".join([*note, *head]))
    if doubtful:
        raise UnclearError("error-typed-note", text=Text(doubtful[:64])).offering(*retypes)


def _is_rule(word: str, known: Collection[str]) -> bool:
    if word in known or spellings(Hint).get(word) is Hint.OPTION or re.search("[0-9]", word):
        return True
    if not word.isascii():
        options = (w for w, hint in spellings(Hint).items() if hint is Hint.OPTION)
        return any(
            len(other) > 1 and other in word for other in (*known, *options) if not other.isascii()
        )
    near = process.extractOne(word, list(known), scorer=fuzz.ratio, score_cutoff=80)
    return len(word) > 3 and near is not None
