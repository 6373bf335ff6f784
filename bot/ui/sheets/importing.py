"""Exports, and imports with their preview."""

import asyncio
import re
from collections.abc import Iterator
from typing import cast

import discord

from bot.imports import documents, reading, text
from bot.services.characters import Stored, importing
from bot.services.characters.importing import Clash, PendingImport
from bot.ui.card import Attachment, Button, Card, Form
from bot.ui.layout import MOST_TEXT
from bot.ui.manifest import known, views
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import claims, parts
from rules.core.character import Character
from rules.core.decisions import Field
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Item, Text, fact, many
from rules.core.text import fold

_NAMED = 3
"""How many clashing names, or headings left out, a preview has room to spell out."""


def exported(stored: Stored[Character]) -> Card:
    # Discord rewrites any other character in a file's name, and the card must name it exactly.
    stem = "-".join(re.findall("[a-z0-9]+", fold(stored.sheet.name))) or "character"
    file = Attachment(f"{stem}.json", documents.export(stored.sheet))
    return Card([fact("import-exported", name=Text(stored.sheet.name)), file])


def paste_form(typed: str = "") -> Form:
    field = Field("lines", fact("import-field-lines"), limit=MOST_TEXT, default=typed)
    return Form(pasted.id(), fact("import-form"), [field])


async def from_file(reply: Reply, file: discord.Attachment) -> None:
    text.require_size(file.size)
    try:
        data = await file.read()
    except discord.HTTPException:
        raise IllegalError("error-import-download") from None
    await _preview_new(reply, await _read(reply, data))


async def _read(reply: Reply, data: bytes | str) -> PendingImport[Character]:
    importers = [game.importer for game in known(reply.app)]
    # A large file must not hold up everyone else's taps.
    read = await asyncio.to_thread(reading.read, data, importers)
    typed = data if isinstance(data, str) else ""
    return PendingImport(tuple(read.sheets), tuple(read.left_out), typed, read.encoding)


async def _preview_new(reply: Reply, pending: PendingImport[Character]) -> None:
    await reply.panel(
        await _preview(reply, await importing.keep(reply.app, reply.actor, pending), 1)
    )


async def _preview(reply: Reply, id_: str, page: int) -> Card:
    pending, clashes = await importing.read(reply.app, reply.actor, id_)
    pages = parts.paged(
        s for sheet in pending.sheets for s in views(reply.app, sheet).preview(sheet)
    )
    page = max(1, min(page, len(pages)))
    return Card(
        [
            fact("import-preview", count=len(pending.sheets)),
            fact("import-left-out", names=_some(pending.left_out)) if pending.left_out else None,
            fact("import-encoding", encoding=pending.encoding) if pending.encoding else None,
            fact("import-clashes", names=_some(tuple(clashes))) if clashes else None,
            *pages[page - 1],
            parts.page_note(page, len(pages)),
            *parts.page_buttons(lambda n: turn.id(id_, n), page, len(pages)),
            *_choices(id_, pending, clashing=bool(clashes)),
        ],
        "mixed" if clashes or pending.left_out else "neutral",
    )


def _some(names: tuple[str, ...]) -> Item:
    more = fact("sheet-more", count=len(names) - _NAMED) if len(names) > _NAMED else None
    return many((*(Text(name[:40]) for name in names[:_NAMED]), more))


def _choices(id_: str, pending: PendingImport[Character], *, clashing: bool) -> Iterator[Button]:
    if clashing:
        yield Button(save.id(id_, "rename", "keep"), fact("import-rename"), "good")
        yield Button(save.id(id_, "replace", "keep"), fact("import-replace"), "bad")
    else:
        yield Button(save.id(id_, "refuse", "keep"), fact("import-save"), "good")
        if not all(sheet.npc for sheet in pending.sheets):
            yield Button(save.id(id_, "refuse", "offer"), fact("import-offer"), "primary")
    if pending.typed:
        yield Button(retype.id(id_), fact("import-retype"))
    yield Button(cancel.id(id_), fact("import-cancel"))


@route("import-pasted", "private")
async def pasted(reply: Reply, press: Press) -> None:
    typed = press.fields.get("lines", "").encode(errors="replace").decode()
    try:
        pending = await _read(reply, typed)
    except RefusalError as error:
        id_ = await importing.keep(reply.app, reply.actor, PendingImport(typed=typed))
        again = Button(retype.id(id_), fact("import-retype"), "primary")
        await reply.panel(Card([fact("refusal", cause=error.fact), again], "bad"))
    else:
        await _preview_new(reply, pending)


@route("import-retype", "form")
async def retype(reply: Reply, press: Press) -> None:
    pending, _ = await importing.read(reply.app, reply.actor, press.arguments[0])
    await reply.form(paste_form(pending.typed))


@route("import-page", "update")
async def turn(reply: Reply, press: Press) -> None:
    await reply.update(await _preview(reply, press.arguments[0], int(press.arguments[1])))


@route("import-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_, clash, then = press.arguments
    saved = await importing.save(
        reply.app, reply.actor, id_, cast(Clash, clash), play=then == "keep"
    )
    if len(saved) == 1 and then == "keep":
        await reply.update(views(reply.app, saved[0].sheet).card(saved[0], 1, True))
        return
    await reply.update(Card([fact("import-saved", count=len(saved))], "good"))
    if then == "offer":
        await claims.offer(reply, saved)


@route("import-cancel", "update")
async def cancel(reply: Reply, press: Press) -> None:
    await importing.discard(reply.app, reply.actor, press.arguments[0])
    await reply.update(fact("import-cancelled"))
