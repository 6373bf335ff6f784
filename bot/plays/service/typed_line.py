"""Reads a typed roll: how many times, which game understands it, and where its note begins."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz, process

from bot.i18n.terms import UNSPACED, spellings
from bot.plays.service import shorthand
from bot.plays.service.shorthand import Request, Shorthand, Twist, UnclearError, split_note
from rules.core import limits
from rules.core.errors import AmbiguousError, IllegalError, RefusalError
from rules.core.facts import Term, Text, fact
from rules.core.text import fold, tidy, within

LONGEST_NAME = 6
"""The most words in a character's name."""
Names = Collection[str] | None
"""The characters that the user may roll for. None refuses any line that could name one."""
Games = Sequence[Shorthand[Any]]
_LONGEST_PHRASE = 3
"""The most words in a term, as in "martial arts melee"."""
_NOTE_START = re.compile(r"[\"“'‘(（「\[]?[^\W\d_]++(?![\d<>=!])|[\U0001f300-\U0001faff]")
MOST_REPEATS = 10
_COMMAND = re.compile(r"^(?:[/!.]r(?:oll)?|roll(?: for)?) +|^\[\[|\]\](?= |$)", re.IGNORECASE)
_PADDING = re.compile("^([^#＃]*?)(?:で?判定|で?ロール|を振る)(?= |[#＃]|$)")
_COMMENT = re.compile(r"(?<= )(?:! ?|// ?|[-–—] (?=[^\W\d]{2}\w* \w))(?=[^\W\d])")
_REPEAT = re.compile(
    r"^(\d{1,9})[#＃] ?(?P<rest>.+)"
    r"|^(?:(?:[x×ｘ]|rep(?:eat)? ?)(\d{1,9}) |(\d{1,9}) ?(?:[x×ｘ](?: |(?=\d+d))|回 ?|times ))"
    r"(?P<after>.+)"
    r"|^(?P<before>[^#＃]+?)(?:(?: |(?<=\d))[x×ｘ] ?(\d{1,9})"
    r"|(?: |(?<![!-~０-９]))(\d{1,9})(?: times|[x×回])"
    r"| twice)(?P<note> ?[#＃].*)?$",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    readings: list[tuple[Shorthand[Any] | None, Request]]
    """Each game that understands the line, or else a sum, which has no game."""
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
                readings.append(
                    (game, (game.read if game else shorthand.read_sum)(text, character))
                )
        except RefusalError as refusal:
            if not readings and _is_unsure(refusal):
                raise
            refusals.append(refusal)
    if readings:
        return Line(readings)
    raise max(refusals, key=lambda refusal: _progress(refusal, text))


def _is_unsure(refusal: RefusalError) -> bool:
    """Return whether a word was ambiguous in one game, and so must not pass as another game's."""
    return refusal.fact.kind == "error-shorthand-ambiguous"


def _progress(refusal: RefusalError, text: str) -> int:
    """Score how far a game got. The one that understood most has the most useful complaint."""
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


class Hint(Term):
    """Words that say something about the words around them."""

    __family__ = "typed-hint"
    ARTICLE = "article"
    """The word before an article is a note's verb, as in "force the door"."""
    VERB = "verb"
    """A rule's word that can as well begin a note after some dice."""
    OPTION = "option"
    """Other bots act on these, so they must not pass for a note."""
    HIDDEN = "hidden"
    """Such an option, which asks that the table not see the roll."""


_OPTIONS = (Hint.OPTION, Hint.HIDDEN)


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
    """Return how many of the first words are a roll, with the rest as its note."""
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
    """Refuse a note with no `#` if anything in it could have been meant for the roll."""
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
        unclear = UnclearError("error-typed-note", text=Text(doubtful[:64]))
        raise unclear.offering(*retypes, likelier=_hidden(head, note) if game else ())


def _hidden(head: list[str], note: list[str]) -> list[tuple[str, Twist]]:
    """Return the line as a hidden roll of either kind, if a word of its note asks for one."""
    rest = [word for word in note if spellings(Hint).get(fold(word)) is not Hint.HIDDEN]
    text = _with_note([*head, *rest], len(head)).removesuffix(" # ")
    return [] if rest == note else [(text, "private"), (text, "gm")]


def _is_rule(word: str, known: Collection[str]) -> bool:
    if word in known or spellings(Hint).get(word) in _OPTIONS or re.search("[0-9]", word):
        return True
    if not word.isascii():
        options = (w for w, hint in spellings(Hint).items() if hint in _OPTIONS)
        return any(
            len(other) > 1 and other in word for other in (*known, *options) if not other.isascii()
        )
    near = process.extractOne(word, list(known), scorer=fuzz.ratio, score_cutoff=80)
    # "Persuade" is nearly Persuasion.
    stem = len(word) > 6 and any(other.startswith(word[:6]) for other in known)
    return stem or (len(word) > 3 and near is not None)


def read(text: str, games: Games, names: Names) -> Line:
    text = _COMMAND.sub("", tidy(text, fact("roll-note"), limits.OPTION, required=False))
    text = _PADDING.sub(r"\1", text)
    if not re.search("[#＃♯]", text):
        text = _COMMENT.sub("#", text, count=1)
    if found := _REPEAT.match(text):
        rest = found["rest"] or found["after"] or found["before"] + (found["note"] or "")
        # "4#sentry" and "4#force the door" are four dice and a note.
        if found["rest"] and names is not None:
            line = attempt(rest, games, names)
            if line is None and _has_bare_note(rest, games, names):
                raise UnclearError("error-typed-note", text=Text(rest.split()[0])).offering(
                    f"x{found[1]} {rest}", f"{found[1]} # {rest}"
                )
        else:
            line = noted(rest, games, names)
        if line and not line.readings[0][1].incomplete:
            count = found[1] or found[3] or found[4] or found[7] or found[8] or 2
            times = within(int(count), fact("typed-repeats"), 1, MOST_REPEATS)
            return Line(line.readings, times)
    return noted(text, games, names)


def adding(word: str, text: str) -> str:
    """Return the text of a repeated roll, with one more word in it."""
    found = _REPEAT.match(text)
    place = max(found.start("rest"), found.start("after"), 0) if found else 0
    head, note = split_note(text[place:])
    if found and found["before"]:
        return f"{found['before']} {word}{text[found.end('before') :]}"
    return f"{text[:place]}{head.strip()} {word}{f' # {note.text}' if note else ''}"


def _has_bare_note(text: str, games: Games, names: Names) -> bool:
    try:
        return bool(noted(text, games, names))
    except RefusalError:
        return False
