"""Speech keeps its emphasis, and loses its links, however it is cut."""

import random
import re

import pytest

from bot.i18n import emphasis
from bot.i18n.markdown import length
from bot.story.cards import markup


def styled(text):
    spans = (span for line in markup.lines(text) for span in line.spans)
    return [(run.text, run.styles, span.hidden) for span in spans for run in span.runs]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("***no***", [("no", "bold italic", False)]),
        ("**a *b***", [("a ", "bold", False), ("b", "bold italic", False)]),
        ("||a\n_b_||", [("a", "", True), ("b", "italic", True)]),
        ("**「はい」**と", [("「はい」", "bold", False), ("と", "", False)]),
        ("2 * 3 * 4, a_long_name, **open", [("2 * 3 * 4, a_long_name, **open", "", False)]),
        (r"\*stars\* [a](b) C:\dir", [(r"*stars* [a](b) C:\dir", "", False)]),
    ],
)
def test_emphasis_is_read_as_discord_reads_it(text, expected):
    assert styled(emphasis.spoken(text)) == expected


def test_no_backslash_brings_a_masked_link_back():
    for count in range(4):
        said = emphasis.spoken("\\" * count + "[a" + "\\" * count + "](https://example.com)")
        assert not re.search(r"[\[\]]", re.sub(r"\\.", "", said))


def test_a_cut_loses_nothing_and_shows_no_spoiler():
    def letters(text):
        return [(c, *rest) for run, *rest in styled(text) for c in run if not c.isspace()]

    rng = random.Random(1)
    for _ in range(100):
        words = ["word", "長い言葉。", "🐉", "[x]", "a\nb"]
        phrases = (" ".join(rng.choices(words, k=rng.randint(1, 30))) for _ in range(6))
        signs = (rng.choice(["", "||", "**", "*"]) for _ in range(6))
        text = emphasis.spoken(" ".join(s + p + s for s, p in zip(signs, phrases, strict=True)))
        parts = list(emphasis.split(text, 80))
        assert max(map(length, parts)) <= 80
        assert [letter for part in parts for letter in letters(part)] == letters(text)
