"""Exports, imports, and the buttons of an import's preview."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, cast

import discord
from msgspec.structs import replace

from bot.characters.cards import portraits, roster
from bot.characters.cards.views import views
from bot.characters.service import Stored
from bot.chat.card import Attachment, Block, Button, Card, Form, mention
from bot.chat.layout import MOST_TEXT
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.signals import Registry
from bot.imports import service
from bot.imports.cards import preview
from bot.imports.cards.preview import WithImporter
from bot.imports.readers import documents, records, text, uploads, workbooks
from bot.imports.readers.cells import Reading, Record
from bot.imports.service import Clash, PendingImport, RoomCheck, Target
from bot.plays.cards.news import telling
from rules.core.character import Character
from rules.core.decisions import Field
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Text, fact
from rules.core.text import fold


class Taker(NamedTuple):
    """How a kind of target receives an import's NPCs."""

    room: RoomCheck
    take: Callable[[Reply, str, Sequence[str]], Awaitable[None]]
    """Takes the ids of the NPCs that were saved, and then answers."""


TARGETS = Registry[Mapping[str, Taker]]()
"""The takers, by their targets' keys."""

_READER = ThreadPoolExecutor(1, "import")
"""Large files and workbooks take turns, so that many at once cost the others no more than one."""


def exported(stored: Stored[Character], portrait: bytes | None) -> Card:
    # Discord rewrites any other character in a file's name, and the card must name it exactly.
    stem = "-".join(re.findall("[a-z0-9]+", fold(stored.sheet.name))) or "character"
    file = Attachment(f"{stem}.json", documents.export(stored.sheet, portrait))
    return Card([fact("import-exported", name=Text(stored.sheet.name)), file])


def paste_form(typed: str = "") -> Form:
    field = Field("lines", fact("import-field-lines"), limit=MOST_TEXT, default=typed)
    return Form(pasted.id(), fact("import-form"), [field])


async def from_file(reply: Reply, file: discord.Attachment, target: Target | None = None) -> None:
    """Preview a file. For a target, its characters are NPCs unless it says otherwise."""
    await _preview_new(reply, await _read(reply, await download(file), target))


async def blank_cast(reply: Reply, error: RefusalError) -> list[Block]:
    return [Button(template.id(), fact("import-template"))]


REMEDIES = dict.fromkeys(
    (
        "error-import-nothing",
        "error-import-unnamed",
        "error-import-at",
        "error-import-aligned",
        "error-import-not-text",
    ),
    blank_cast,
)


async def download(file: discord.Attachment) -> bytes:
    text.require_size(file.size)
    try:
        return await file.read()
    except discord.HTTPException:
        raise IllegalError("error-import-download") from None


async def _read(
    reply: Reply, data: bytes, target: Target | None = None
) -> PendingImport[Character]:
    games = [g for g in preview.importers(reply).values() if not target or g.name == target.game]
    japanese = "ja" in (reply.words.language, reply.actor.table_language)
    work = partial(uploads.read, data, games, japanese=japanese)
    quick = len(data) <= uploads.SMALL and not data.startswith(workbooks.SIGNATURES)
    read = await asyncio.get_running_loop().run_in_executor(None if quick else _READER, work)
    pictures = []
    try:
        for name, picture in read.portraits.items():
            pictures.append((name, await portraits.shrunk(picture)))
    except RefusalError:
        # The bot exports no bad picture, so the rest of this file's are not worth the time.
        read.leave_out(documents.PORTRAIT_KEY)
    pending = PendingImport[Character](
        left_out=tuple(read.left_out),
        encoding=read.encoding,
        unused=tuple(read.unused),
        target=target,
        portraits=tuple(pictures),
    )
    found = [replace(r, npc=r.npc is not False) if target else r for r in read.records]
    return await _rebuilt(
        reply, pending, await service.like_namesakes(reply.app, reply.actor, found)
    )


async def _rebuilt(
    reply: Reply, pending: PendingImport[Character], chosen: Sequence[Record]
) -> PendingImport[Character]:
    read, games = Reading(), list(preview.importers(reply).values())
    sheets = [s async for s in reply.app.pacer.each(records.sheets_of(chosen, games, read))]
    return replace(pending, sheets=tuple(sheets), faults=tuple(read.faults), records=tuple(chosen))


async def _preview_new(reply: Reply, pending: PendingImport[Character], page: int = 1) -> None:
    id_ = await service.keep_draft(reply.app, reply.actor, pending)
    await reply.panel(await preview.card(reply, id_, page))


@route("import-pasted", "private")
async def pasted(reply: Reply, press: Press) -> None:
    typed = press.fields.get("lines", "").encode(errors="replace").decode()
    try:
        pending = replace(await _read(reply, typed.encode()), typed=typed)
    except RefusalError as error:
        id_ = await service.keep_draft(reply.app, reply.actor, PendingImport(typed=typed))
        again = Button(retype.id(id_), fact("import-retype"), "primary")
        blocks = [fact("refusal", cause=error.fact), again, *await blank_cast(reply, error)]
        await reply.panel(Card(blocks, "bad"))
    else:
        await _preview_new(reply, pending)


@route("import-retype", "form")
async def retype(reply: Reply, press: Press) -> None:
    pending = await service.read_draft(reply.app, reply.actor, press.arguments[0])
    await reply.form(paste_form(pending.typed))


@route("import-page", "update")
async def turn(reply: Reply, press: Press) -> None:
    id_, *numbers = press.arguments
    await reply.update(await preview.card(reply, id_, *map(int, numbers[:2])))


@route("import-one", "update")
async def one(reply: Reply, press: Press) -> None:
    await reply.update(await preview.card(reply, press.arguments[0], 1, int(press.chosen[0])))


@route("import-choose", "update")
async def choose(reply: Reply, press: Press) -> None:
    """Read an import again, told who is an NPC, which rows are characters, or its game."""
    app, actor, (id_, what, which, page) = reply.app, reply.actor, press.arguments
    pending = await service.read_draft(app, actor, id_)
    chosen, picked = list(pending.records), set(map(int, press.chosen))
    if what == "game":
        chosen = [replace(r, game=which) if r.any_game else r for r in chosen]
    elif what == "take":
        chosen = [replace(r, offered=False) if n in picked else r for n, r in enumerate(chosen)]
        chosen = await service.like_namesakes(app, actor, chosen)
    else:
        places = [n for n, record in enumerate(chosen) if not record.offered]
        for n in range(len(places))[int(which) :][: preview.LISTED]:
            chosen[places[n]] = replace(chosen[places[n]], npc=n in picked)
    pending = await _rebuilt(reply, pending, chosen)
    await service.discard_draft(app, actor, id_)
    await _preview_new(reply, pending, int(page))


def _taker(reply: Reply, target: Target) -> Taker:
    found = (targets.get(target.key) for targets in TARGETS.entries(reply.app.listeners))
    return next(filter(None, found))


async def _return_to(reply: Reply, target: Target, ids: Sequence[str]) -> None:
    await _taker(reply, target).take(reply, target.id, ids)


@route("import-save", "update")
async def save(reply: Reply, press: Press) -> None:
    id_, clash, then = press.arguments
    app, actor, games = reply.app, reply.actor, preview.importers(reply)
    restock, target = clash == "restock", (await service.read_draft(app, actor, id_)).target

    def update(record: Record, old: Character) -> Character:
        return records.updated(record, games[record.game], Reading(), old, restock=restock)

    how = cast(Clash, "update" if restock else clash)
    play, room = then == "keep" and not target, _taker(reply, target).room if target else None
    async with telling(reply, partial(_announced, reply, then == "offer")) as tell:
        saved = await service.save(app, actor, id_, how, update, tell, play=play, room=room)
        if target:
            await _return_to(reply, target, [one.entry.id for one in saved if one.entry.npc])
        elif len(saved) == 1 and then == "keep":
            card = views(app, saved[0].sheet).card(saved[0], 1, True)
            await reply.update(await portraits.beside(reply, saved[0], card))
        else:
            await reply.update(Card([fact("import-saved", count=len(saved))], "good"))


def _announced(reply: Reply, offer: bool, saved: list[Stored[Character]]) -> Iterator[Card]:
    if offer:
        yield from roster.offers_of(reply.app, saved)
    user_id, pcs = reply.actor.user_id, (one.entry for one in saved if not one.entry.npc)
    if names := [pc.name for pc in pcs if pc.owner_id != user_id]:
        yield Card([fact("import-updated", user=mention(user_id), names=preview.some(names))])


@route("import-template", "private")
async def template(reply: Reply, press: Press) -> None:
    files = []
    for game in reply.app.games.offered_as(WithImporter):
        header = ",".join(reply.words.say(heading.fact) for heading in game.importer.template)
        # The byte order mark tells Excel that it is UTF-8.
        files.append(Attachment(f"{game.name}-cast.csv", f"{header}\r\n".encode("utf-8-sig")))
    await reply.private(Card([fact("import-template-sent"), *files]))


@route("import-cancel", "update")
async def cancel(reply: Reply, press: Press) -> None:
    target = (await service.discard_draft(reply.app, reply.actor, press.arguments[0])).target
    await (_return_to(reply, target, []) if target else reply.update(fact("import-cancelled")))
