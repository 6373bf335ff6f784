"""A whole typed line: how many times to roll, and other bots' ways to wrap a roll."""

import re

from bot.services.typed.notes import noted
from bot.services.typed.readings import Games, Line, Names, attempt
from bot.services.typed.shorthand import UnclearError, split_note
from rules.core import limits
from rules.core.errors import RefusalError
from rules.core.facts import Text, fact
from rules.core.text import tidy, within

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
    """A repeated roll, with one more word in it."""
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
