"""Writes a scene's or a session's log, a part at a time, for one reader or for the whole table."""

import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial

import discord

from bot.chat import rates
from bot.chat.card import Attachment, Block, Button, Card
from bot.chat.reply import Reply
from bot.chat.router import Press, Route, route
from bot.core.app import App
from bot.i18n.catalog import Words, words
from bot.plays.service.delivery import Due
from bot.story.cards import page, texts
from bot.story.cards.draft import Draft, draft, mentioned_in
from bot.story.cards.speech import link_to
from bot.story.cards.voice import Voice
from bot.story.service import story
from bot.story.service.speech import name_of
from bot.story.service.story import Progress, Reader, Session, Source
from rules.core.facts import Fact, fact
from rules.core.text import fold

MOST_BYTES = 10_000_000
"""The most that Discord carries in every server. A log that is larger comes in parts."""
_MOST_LINKS = 5
Form = Callable[[App, Draft], Awaitable[list[Attachment]]]


@dataclass(frozen=True, slots=True)
class Part:
    draft: Draft
    files: list[Attachment]

    @property
    def blocks(self) -> list[Block]:
        lacks = (fact("log-lack", lack=lack) for lack in self.draft.story.lacks)
        edited = (
            fact("log-edited-post", name=name_of(speech.said), post=link_to(speech))
            for speech in self.draft.story.edited[:_MOST_LINKS]
        )
        return [*filter(None, [self.draft.part_label]), *lacks, *edited, *self.files]


async def _joined(app: App, pieces: Iterable[str]) -> str:
    return "".join([piece async for piece in app.pacer.each(pieces)])


async def _log_files(app: App, drafted: Draft) -> list[Attachment]:
    text = (await _joined(app, texts.markdown(drafted))).removesuffix("\n")
    html, stem = await _joined(app, await page.write(app, drafted)), _stem(drafted)
    return [Attachment(f"{stem}.md", text.encode()), Attachment(f"{stem}.html", html.encode())]


async def _script_file(app: App, drafted: Draft) -> list[Attachment]:
    text = await _joined(app, texts.script(drafted))
    # Without the mark, Windows programs may take the file for Shift JIS.
    return [Attachment(f"{_stem(drafted)}.txt", text.encode("utf-8-sig"))] if text else []


def _stem(drafted: Draft) -> str:
    """Return the log's file name in ASCII, which is all that Discord keeps of one."""
    source = drafted.story.source
    if isinstance(source, Session):
        name, kind, began = source.name, "session", source.started_at
    else:
        name, kind, began = source.conflict_state.name, source.row.kind, source.row.started_at
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(name)))
    if not re.search("[a-z]", stem):
        # Nothing is left of a Japanese title, so its date tells this log from the others.
        stem = f"{kind}-{datetime.fromtimestamp(began, UTC):%Y-%m-%d}-{stem}".rstrip("-")
    return f"{stem}-part-{drafted.part}" if drafted.part_label else stem


async def write(
    app: App,
    source: Source,
    words: Words,
    reader: Reader | None = None,
    *,
    form: Form = _log_files,
    after: int = 0,
    part: int = 1,
    progress: Progress | None = None,
) -> Part:
    """Return as much of a log, from an id on, as one message can carry."""
    told = await story.read(app, source, reader, after, progress)
    voice = Voice(words, {}, await mentioned_in(app, told, words))
    while True:
        drafted = await draft(app, told, part, voice)
        files = await form(app, drafted)
        fits = sum(len(file.data) for file in files) <= MOST_BYTES
        if fits or not (half := told.first_half()):
            return Part(drafted, files)
        told = half


async def _give(reply: Reply, press: Press, form: Form, heading: Fact, more: Route | None) -> None:
    """Send the reader every part of a log, or every part from the one that the button names."""

    async def progress(count: int) -> None:
        with suppress(discord.HTTPException):
            working = Card([fact("log-working", count=count)])
            await reply.responder.update(working, reply.words)

    id_, *resumed = press.arguments
    after, number = map(int, resumed or (0, 1))
    source = await story.asked_for(reply.app, reply.actor, id_)
    reader = Reader(reply.actor, reply.interaction.permissions.read_message_history)
    # If this fails so will the answer, and that is reported.
    with suppress(discord.HTTPException):
        if await reply.responder.unanswered():
            await reply.responder.defer("private")
    written = partial(write, reply.app, source, reply.words, reader, form=form)
    part = await written(after=after, part=number, progress=progress)
    while (rest := part.draft.story.rest) and not reply.missed:
        await reply.private(Card([heading, *part.blocks, fact("log-more-coming")]))
        part = await written(after=rest, part=part.draft.part + 1)
    button = Button(more.id(id_), fact("log-script")) if more else None
    said = heading if part.files else fact("log-no-speech")
    await reply.private(Card([said, *part.blocks, button]))


@route("log", "private", rates.FILES)
async def log(reply: Reply, press: Press) -> None:
    await _give(reply, press, _log_files, fact("log-so-far"), script)


@route("script", "private", rates.FILES)
async def script(reply: Reply, press: Press) -> None:
    await _give(reply, press, _script_file, fact("log-script-here"), None)


async def draw(app: App, due: Due) -> Card | None:
    """Return the post that carries a scene's or a session's log, or its first part."""
    told = [line.fact for line in due.post.content.lines]
    source = await story.posted_by(app, due) if told else None
    if source is None:
        return None
    part = await write(app, source, words(due.language))
    rest = part.draft.story.rest
    more = Button(log.id(source.id, rest, 2), fact("log-rest"), "primary") if rest else None
    return Card([*told, *part.blocks, more, Button(script.id(source.id), fact("log-script"))])
