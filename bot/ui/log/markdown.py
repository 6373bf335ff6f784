"""The story as plain Markdown."""

import re
from collections.abc import Iterator, Sequence

from bot.services.pacing import Pacer
from bot.services.speech import Said
from bot.ui.log.outline import Chapter
from bot.ui.log.voice import Voice
from rules.core.facts import fact

_SMALL = re.compile(r"^-# ", re.MULTILINE)


async def write(pacer: Pacer, chapters: Sequence[Chapter], voice: Voice) -> str:
    paragraphs = [text async for text in pacer.each(_paragraphs(chapters, voice)) if text]
    # A conflict opens by announcing its name, which makes the title.
    return re.sub(r"\A#+ ", "# ", "\n\n".join(paragraphs)) + "\n"


def _paragraphs(chapters: Sequence[Chapter], voice: Voice) -> Iterator[str]:
    for chapter in chapters:
        if chapter.heading:
            yield _portable(voice.markdown(chapter.heading))
        for entry in chapter.entries:
            if isinstance(entry, Said):
                name = voice.markdown(fact("say-name", name=voice.speaker(entry)))
                rows = _portable(f"{name}\n{voice.speech(entry)}").splitlines()
                yield "\n".join(f"> {row}" if row.strip() else ">" for row in rows)
            else:
                yield _portable(voice.markdown(entry))


def _portable(text: str) -> str:
    """Small text is Discord's own, and a lone line break is none in other Markdown."""
    return _SMALL.sub("", text).strip().replace("\n", "  \n")
