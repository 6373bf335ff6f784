"""Exports, imports, and the buttons of an import's preview."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import cast

import discord
from msgspec.structs import replace

from bot.imports import documents, reading, text, workbooks
from bot.imports.cells import Reading
from bot.imports.importer import Importer, Importers
from bot.services.characters import Stored, drafts, importing
from bot.services.characters.drafts import PendingImport
from bot.services.characters.importing import Clash
from bot.ui.card import Attachment, Button, Card, Form, mention
from bot.ui.layout import MOST_TEXT
from bot.ui.manifest import known, offered, views
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import claims, portraits, preview
from rules.core.character import Character
from rules.core.decisions import Field
from rules.core.errors import IllegalError, MalformedError, RefusalError
from rules.core.facts import Text, fact
from rules.core.step import C
from rules.core.text import fold

_SMALL = 2**16
_LONG = ThreadPoolExecutor(1, "import")
"""Large files and workbooks take turns, so that many at once cost the others no more than one."""


def exported(stored: Stored[Character], portrait: bytes | None) -> Card:
    # Discord rewrites any other character in a file's name, and the card must name it exactly.
    stem = "-".join(re.findall("[a-z0-9]+", fold(stored.sheet.name))) or "character"
    file = Attachment(f"{stem}.json", documents.export(stored.sheet, portrait))
    return Card([fact("import-exported", name=Text(stored.sheet.name)), file])


def paste_form(typed: str = "") -> Form:
    field = Field("lines", fact("import-field-lines"), limit=MOST_TEXT, default=typed)
    return Form(pasted.id(), fact("import-form"), [field])


async def from_file(reply: Reply, file: discord.Attachment) -> None:
    await _preview_new(reply, await _read(reply, await _download(file)))


async def read_file(reply: Reply, file: discord.Attachment, *, npcs_of: type[C]) -> list[C]:
    """A file's characters as NPCs. No preview follows, so any odd field refuses it."""
    importers = [game.importer for game in known(reply.app) if game.sheet is npcs_of]
    read = await _in_turn(await _download(file), importers, npcs=True)
    if read.faults:
        raise MalformedError("error-import-odd", first=read.faults[0])
    npcs = [sheet for sheet in read.sheets if isinstance(sheet, npcs_of) and sheet.npc]
    if not npcs:
        raise MalformedError("error-import-not-npcs")
    return npcs


async def _download(file: discord.Attachment) -> bytes:
    text.require_size(file.size)
    try:
        return await file.read()
    except discord.HTTPException:
        raise IllegalError("error-import-download") from None


async def _in_turn(data: bytes | str, importers: Importers, *, npcs: bool = False) -> Reading:
    work = partial(reading.read, data, importers, npcs=npcs)
    long = isinstance(data, bytes) and (len(data) > _SMALL or data.startswith(workbooks.SIGNATURES))
    return await asyncio.get_running_loop().run_in_executor(_LONG if long else None, work)


async def _read(reply: Reply, data: bytes | str) -> PendingImport[Character]:
    games = sorted(known(reply.app), key=lambda game: game not in offered(reply.app))
    read = await _in_turn(data, [game.importer for game in games])
    if read.otherwise and not isinstance(
        read.otherwise[0], tuple(g.sheet for g in offered(reply.app))
    ):
        read.doubt, read.otherwise = None, []
    portrait = b""
    try:
        portrait = read.portrait and await portraits.shrunk(read.portrait)
    except RefusalError:
        read.leave_out(documents.PORTRAIT_KEY)
    return PendingImport(
        tuple(read.sheets),
        tuple(read.left_out),
        data if isinstance(data, str) else "",
        read.encoding,
        tuple(read.faults),
        read.doubt,
        tuple(read.otherwise),
        portrait,
    )


async def _preview_new(reply: Reply, pending: PendingImport[Character]) -> None:
    await reply.panel(await preview.card(reply, await drafts.keep(reply.app, reply.actor, pending)))


@route("import-pasted", "private")
async def pasted(reply: Reply, press: Press) -> None:
    typed = press.fields.get("lines", "").encode(errors="replace").decode()
    try:
        pending = await _read(reply, typed)
    except RefusalError as error:
        id_ = await drafts.keep(reply.app, reply.actor, PendingImport(typed=typed))
        again = Button(retype.id(id_), fact("import-retype"), "primary")
        await reply.panel(Card([fact("refusal", cause=error.fact), again], "bad"))
    else:
        await _preview_new(reply, pending)


@route("import-retype", "form")
async def retype(reply: Reply, press: Press) -> None:
    pending = await drafts.read(reply.app, reply.actor, press.arguments[0])
    await reply.form(paste_form(pending.typed))


@route("import-page", "update")
async def turn(reply: Reply, press: Press) -> None:
    id_, *numbers = press.arguments
    await reply.update(await preview.card(reply, id_, *map(int, numbers[:2])))


@route("import-one", "update")
async def one(reply: Reply, press: Press) -> None:
    await reply.update(await preview.card(reply, press.arguments[0], 1, int(press.chosen[0])))


@route("import-otherwise", "update")
async def otherwise(reply: Reply, press: Press) -> None:
    pending = await drafts.discard(reply.app, reply.actor, press.arguments[0])
    sheets = pending.otherwise or pending.sheets
    await _preview_new(reply, replace(pending, sheets=sheets, doubt=None, otherwise=()))


def _updated(importer: Importer[C], clash: str, old: C, new: C) -> C:
    sheet = importer.updated(old, new)
    return importer.restocked(sheet, new) if clash == "restock" else sheet


@route("import-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_, clash, then = press.arguments
    app, actor = reply.app, reply.actor
    updaters = {game.sheet: partial(_updated, game.importer, clash) for game in known(app)}
    clash = "update" if clash == "restock" else clash
    saved = await importing.save(app, actor, id_, cast(Clash, clash), updaters, play=then == "keep")
    if len(saved) == 1 and then == "keep":
        card = views(app, saved[0].sheet).card(saved[0], 1, True)
        await reply.update(await portraits.beside(reply, saved[0], card))
    else:
        await reply.update(Card([fact("import-saved", count=len(saved))], "good"))
    if then == "offer":
        await claims.offer(reply, saved)
    if names := [
        s.entry.name for s in saved if s.entry.owner_id != actor.user_id and not s.entry.npc
    ]:
        await reply.public(
            fact("import-updated", user=mention(actor.user_id), names=preview.some(names))
        )


@route("import-template", "private")
async def template(reply: Reply, press: Press) -> None:
    files = []
    for game in offered(reply.app):
        header = ",".join(reply.words.say(heading.fact) for heading in game.importer.template)
        # The byte order mark tells Excel that it is UTF-8.
        files.append(Attachment(f"{game.name}-cast.csv", f"{header}\r\n".encode("utf-8-sig")))
    await reply.private(Card([fact("import-template-sent"), *files]))


@route("import-cancel", "update")
async def cancel(reply: Reply, press: Press) -> None:
    await drafts.discard(reply.app, reply.actor, press.arguments[0])
    await reply.update(fact("import-cancelled"))
