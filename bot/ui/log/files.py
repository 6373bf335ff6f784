"""The two files of a log, for one reader or for the whole table."""

import re

from bot.i18n.catalog import Words
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import story
from bot.services.plays.loaded import LoadedPlay
from bot.services.speech import Said
from bot.ui import manifest
from bot.ui.card import Attachment
from bot.ui.log import markdown, page
from bot.ui.log.outline import outline
from bot.ui.log.voice import Voice
from rules.core.text import fold

MOST_BYTES = 10_000_000
"""What Discord carries. Speech that is all emphasis can make a page larger, and it is left out."""


async def log_files(
    app: App, loaded: LoadedPlay, words: Words, reader: Actor | None = None
) -> list[Attachment]:
    kind, told = loaded.row.kind, await story.read(app, loaded, reader)
    chronicle = next(g.chronicles[kind] for g in manifest.known(app) if kind in g.chronicles)
    chapters = await outline(app.pacer, told.entries, chronicle)
    # An NPC who only spoke goes by the name that the table saw.
    spoken = (entry for entry in told.entries if isinstance(entry, Said))
    names = {said.seat: said.name for said in spoken if said.seat in told.characters}
    voice = Voice(words, names | loaded.names)
    text = await markdown.write(app.pacer, chapters, voice)
    html = await page.write(app, loaded, told, chapters, chronicle, voice)
    stem = _stem(loaded)
    files = [Attachment(f"{stem}.md", text.encode()), Attachment(f"{stem}.html", html.encode())]
    return files if sum(len(file.data) for file in files) <= MOST_BYTES else files[:1]


def _stem(loaded: LoadedPlay) -> str:
    """Discord keeps only ASCII in a file's name."""
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(loaded.conflict_state.name)))
    return stem if re.search("[a-z]", stem) else f"{loaded.row.kind}-{stem}".rstrip("-")
