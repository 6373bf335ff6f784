"""A post in the log reads as Discord draws it."""

import random

import pytest
from markdown_it import MarkdownIt

from bot.story.cards import markup


def drawn(text):
    return [
        (">" * line.quoted + " " * line.depth + line.signpost, line.form, line.text)
        for line in markup.lines(text)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("> Come.\nShe reads.", [(">", "plain", "Come."), ("", "plain", "She reads.")]),
        (">>> a\n>>> b", [(">", "plain", "a"), (">", "plain", ">>> b")]),
        (">_<", [("", "plain", ">_<")]),
        ("-# She whispers.", [("", "small", "She whispers.")]),
        ("## Dawn\n#### no", [("", "heading", "Dawn"), ("", "plain", "#### no")]),
        ("a\n---\n    b", [("", "plain", "a"), ("", "plain", "---"), ("", "plain", "b")]),
        ("```py\n*a*\n# b```c", [("", "code", "*a*\n# b"), ("", "plain", "c")]),
        ("```open\n~~~", [("", "plain", "```open"), ("", "plain", "~~~")]),
        ("`**a**` <b> &amp;", [("", "plain", "**a** <b> &amp;")]),
        ("- a\n  - b\n3. c", [(" •", "plain", "a"), ("  •", "plain", "b"), (" 3.", "plain", "c")]),
    ],
)
def test_blocks_are_read_as_discord_reads_them(text, expected):
    assert drawn(text) == expected


def test_a_spoiler_hides_every_block_that_it_spans():
    lines = markup.lines("She says ||one\n\n> two\n```three```\n- four|| aloud")
    shown = [run.text for line in lines for s in line.spans if not s.hidden for run in s.runs]
    assert shown == ["She says ", " aloud"]


def test_no_heap_of_marks_loses_a_word_or_becomes_html():
    marks = [*"*_`>#-\\[]()~|\n\n ", "```", "``", ">>> ", "> ", "- " * 9, "-# ", "||", "1. "]
    rng, viewer = random.Random(1), MarkdownIt()
    for _ in range(400):
        pieces = rng.choices([*marks, " word ", " word ", "<img x>", "[a](b)"], k=25)
        text = "".join(pieces)
        assert "".join(line.text for line in markup.lines(text)).count("word") == text.count("word")
        html = viewer.render(markup.common(text))
        assert "<img" not in html and "<a " not in html, text
