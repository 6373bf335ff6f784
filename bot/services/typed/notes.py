"""A note with no `#`: where the roll ends, and whether the rest is surely no part of it."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz, process

from bot.i18n.terms import UNSPACED, spellings
from bot.services.typed.readings import LONGEST_NAME, Games, Line, Names, attempt, is_name, named
from bot.services.typed.shorthand import UnclearError, split_note
from rules.core.errors import AmbiguousError, IllegalError, RefusalError
from rules.core.facts import Term, Text
from rules.core.text import fold

_LONGEST_PHRASE = 3
"""In words, as in "martial arts melee"."""
_NOTE_START = re.compile(r"[\"“'‘(（「\[]?[^\W\d_]++(?![\d<>=!])|[\U0001f300-\U0001faff]")


class Hint(Term):
    """Words that say something about the words around them."""

    __family__ = "typed-hint"
    ARTICLE = "article"
    """The word before one is a note's verb, as in "force the door"."""
    VERB = "verb"
    """A rule's word that can as well begin a note after some dice."""
    OPTION = "option"
    """Other bots act on these, so they must not pass for a note."""


def noted(text: str, games: Games, names: Names) -> Line:
    try:
        return named(text, games, names)
    except RefusalError as refusal:
        if (
            names is None
            or isinstance(refusal, IllegalError | UnclearError)
            or split_note(text)[0] != text
        ):
            raise
        # Japanese needs no space between the dice and a note.
        words = re.sub(rf"(?<=[dｄDＤ][6６])(?={UNSPACED.pattern})", " ", text).split()
        size, line = _longest_roll(words, games, names)
        if line is None or not _NOTE_START.match(words[size]):
            raise
        _require_plain(words[:size], words[size:], line, games, names, refusal)
        return line


def _longest_roll(words: list[str], games: Games, names: Names) -> tuple[int, Line | None]:
    """How many of the first words are a roll, with the rest as its note."""
    best: tuple[int, Line | None] = 0, None
    for size in range(1, min(len(words), 3 * LONGEST_NAME)):
        if size > best[0] + (_LONGEST_PHRASE if best[1] else 2 * LONGEST_NAME):
            break
        line = attempt(_with_note(words, size), games, names)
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
    hinted = hints.get(said[0]) not in (None, Hint.VERB)
    if not note[1:] and not hinted and (doubtful or isinstance(refusal, AmbiguousError)):
        # One word too many is a slip, and the game's own refusal says which.
        raise refusal
    last = fold(head[-1])
    shortened = bool(head[1:]) and last.isascii() and last not in known and last != "dice"
    verb = hints.get(last) is Hint.VERB and any(word[-1].isdigit() for word in head[-2:-1])
    if last.isalpha() and (shortened or verb or hints.get(said[0]) is Hint.ARTICLE):
        doubtful = head[-1]
        if head[1:] and attempt(_with_note(words, len(head) - 1), games, names):
            retypes.append(_with_note(words, len(head) - 1))
    if is_name(" ".join(note), names):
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
    # "Persuade" is nearly Persuasion.
    stem = len(word) > 6 and any(other.startswith(word[:6]) for other in known)
    return stem or (len(word) > 3 and near is not None)
