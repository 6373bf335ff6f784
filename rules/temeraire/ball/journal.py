"""A ball's promises and answers, for the journal."""

from collections.abc import Iterator

from rules.core.facts import Fact, Item, Text, Who, fact, lines
from rules.core.journal import Note
from rules.temeraire import devotions
from rules.temeraire.ball.state import Ball
from rules.temeraire.sheet import Sheet


def _quoted(line: Fact, words: str) -> Item:
    return lines(line, fact("ball-quote", words=Text(words)) if words else None)


def notes(ball: Ball) -> Iterator[Note]:
    for number, p in enumerate(ball.promises):
        line = fact("journal-promise", who=Who(p.giver), other=Who(p.to))
        (key,) = devotions.by_key(Sheet(name="", devotions=(p.devotion,)))
        text = _quoted(line, p.devotion.text)
        yield Note("promise", f"promise/{number}", text, p.giver, p.to, key)
    for number, e in enumerate(ball.exchanges):
        line = fact("ball-recap-question", who=Who(e.asker), other=Who(e.target), answer=e.answer)
        yield Note("answer", f"answer/{number}", _quoted(line, e.words), e.asker)
