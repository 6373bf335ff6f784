"""A conflict's story as a Markdown file."""

import re

from bot.i18n.catalog import Words
from bot.services.app import App
from bot.services.plays.loaded import LoadedPlay
from bot.ui.card import Attachment
from rules.core.facts import Fact
from rules.core.text import fold

_SMALL = re.compile(r"^-# (.*?)\s*$", re.MULTILINE)


async def log_file(app: App, loaded: LoadedPlay, story: list[Fact], words: Words) -> Attachment:
    state, names = loaded.conflict_state, loaded.names
    paragraphs = [words.say(said, names) async for said in app.pacer.each(story)]
    # Small text is Discord's own, and a lone line break is none in other Markdown.
    plain = (_SMALL.sub(r"<small>\1</small>", p).replace("\n", "  \n") for p in paragraphs if p)
    # Discord keeps only ASCII in a file's name.
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(state.name)))
    if not re.search("[a-z]", stem):
        stem = f"{loaded.row.kind}-{stem}".rstrip("-")
    # A conflict opens by announcing its name, which makes the title.
    text = re.sub(r"\A#+ ", "# ", "\n\n".join(plain))
    return Attachment(f"{stem}.md", f"{text}\n".encode())
