"""A log as plain files: Markdown to edit, and a script of its speech for replay videos."""

import re
from collections.abc import Iterator

from bot.story.cards import markup
from bot.story.cards.draft import Draft, Section
from bot.story.service.speech import Said
from bot.story.service.story import Aside
from rules.core.facts import Text, fact, lines

_SMALL = re.compile(r"^-# ", re.MULTILINE)
_HEADING = re.compile(r"^#+ ", re.MULTILINE)
_QUOTE_END = re.compile(r"^(>.*\n)(?=[^>\n])", re.MULTILINE)
_BRACKETS = re.compile("[「」]")
_WHOLE_QUOTATION = re.compile("「([^「」]*)」")


def markdown(draft: Draft) -> Iterator[str]:
    """Yield a log's Markdown, a paragraph at a time."""
    return (f"{text}\n\n" for text in _paragraphs(draft) if text)


def _paragraphs(draft: Draft) -> Iterator[str]:
    say, session = draft.voice.markdown, draft.session
    remarks = _portable(say(lines(draft.part_label, *draft.story.lacks)))
    if session:
        yield from (f"# {say(draft.title)}", _portable(say(Text(session.summary))), remarks)
    for section in draft.sections:
        if not section.strand.scene:
            yield "---"
        yield from _section(section, "#" if session else "")
    if not session:
        yield remarks


def _section(section: Section, deeper: str) -> Iterator[str]:
    voice, strand = section.voice, section.strand
    # A scene opens by announcing its name, which makes the title.
    opens = strand.opens
    if strand.scene and not opens:
        yield f"#{deeper} {voice.markdown(Text(strand.scene.conflict_state.name))}"
    for chapter in section.chapters:
        for entry in filter(None, [chapter.heading, *chapter.entries]):
            if isinstance(entry, Said):
                name = voice.markdown(fact("say-name", name=voice.speaker(entry)))
                said = _QUOTE_END.sub("\\1\n", markup.common(voice.speech(entry)))
                rows = _portable(f"{name}\n{said}").split("\n")
                yield "\n".join(f"> {row}" if row.strip() else ">" for row in rows)
            elif isinstance(entry, Aside):
                # A roll's result is a heading on its card, but no part of the log's outline.
                yield _HEADING.sub("", _portable(voice.of(entry).markdown(lines(*entry.lines))))
            elif opens:
                yield re.sub(r"\A#+ ", f"#{deeper} ", _portable(voice.markdown(entry)))
            else:
                yield _HEADING.sub(rf"{deeper}\g<0>", _portable(voice.markdown(entry)))
            opens = False


def _portable(text: str) -> str:
    """Convert to common Markdown, which has no small text and ignores a lone line break."""
    return _SMALL.sub("", text).strip().replace("\n", "  \n")


def script(draft: Draft) -> Iterator[str]:
    """Yield each line of speech as `Name「line」`, with any brackets inside it escaped."""
    for section in draft.sections:
        entries = (entry for chapter in section.chapters for entry in chapter.entries)
        for _, name, text in filter(None, map(section.speech, entries)):
            speaker = _escaped(section.voice.plain(name))
            rows = (row.strip() for line in markup.lines(text) for row in line.text.splitlines())
            for row in filter(None, rows):
                whole = _WHOLE_QUOTATION.fullmatch(row)
                yield f"{speaker}「{_escaped(whole[1] if whole else row)}」\n"


def _escaped(text: str) -> str:
    return _BRACKETS.sub(r"\\\g<0>", text)
