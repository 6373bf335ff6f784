"""Uploading a character's portrait, and showing it on a card."""

import asyncio
from dataclasses import replace

import aiohttp
import discord

from bot.characters import service
from bot.characters.cards.views import views
from bot.characters.service import Id, Stored, portraits
from bot.chat import layout, rates
from bot.chat.card import Button, Card, Checkbox, Form, Portrait, Upload
from bot.chat.reply import Reply
from bot.chat.router import Press, route, uploads
from bot.core.app import App
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact

_DOWNLOAD_SECONDS = 30
_TURNS = asyncio.Lock()
"""A picture can take hundreds of megabytes until it is shrunk, so uploads take turns."""


def button(stored: Stored[Character]) -> Button:
    return Button(open_form.id(stored.entry.id), fact("portrait"))


async def beside(
    reply: Reply, stored: Stored[Character], card: Card, *, public: bool = False
) -> Card:
    """Return the card with the character's portrait, if any, beside its first block of text."""
    barred = public and not reply.interaction.app_permissions.attach_files
    return await put_beside(reply.app, stored, card, barred=barred)


async def put_beside(app: App, stored: Stored[Character], card: Card, *, barred: bool) -> Card:
    """Return the card with the portrait beside its first text.

    Where files are `barred`, only a portrait that is a link is shown.
    """
    picture = stored.sheet.portrait or await portraits.image(app, stored)
    first, *rest = card.blocks
    if not picture or not isinstance(first, Item) or (barred and isinstance(picture, bytes)):
        return card
    blocks = [Portrait(first, picture, Text(stored.sheet.name)), *rest]
    return replace(card, blocks=blocks) if layout.fits(blocks) else card


async def shrunk(picture: discord.Attachment | bytes) -> bytes:
    portraits.require_size(len(picture) if isinstance(picture, bytes) else picture.size)
    async with _TURNS:
        data = picture if isinstance(picture, bytes) else await _download(picture)
        return await asyncio.to_thread(portraits.shrink, data)


async def _download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(_DOWNLOAD_SECONDS):
            return await file.read()
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError):
        raise IllegalError("error-portrait-download") from None


@route("portrait", "form")
async def open_form(reply: Reply, press: Press) -> None:
    id_ = Id(press.arguments[0])
    stored = await service.find(reply.app, reply.actor, Character, id_, "change")
    has_one = bool(stored.sheet.portrait or await portraits.image(reply.app, stored))
    hint = fact("portrait-hint", limit=portraits.MOST_MIB)
    upload = Upload("picture", fact("portrait-picture"), hint, required=not has_one)
    remove = [Checkbox("remove", fact("portrait-remove"))] if has_one else []
    title = fact("portrait-of", name=Text(stored.sheet.name))
    await reply.form(Form(save.id(id_), title, [upload, *remove]))


@route("portrait-save", "update", rates.FILES)
async def save(reply: Reply, press: Press) -> None:
    id_ = Id(press.arguments[0])
    # Before the download, so that someone who may not change the sheet costs nothing.
    stored = await service.find(reply.app, reply.actor, Character, id_, "change")
    if files := uploads(reply.interaction):
        stored = await portraits.put(reply.app, reply.actor, id_, await shrunk(files[0]))
    elif press.fields.get("remove"):
        stored = await portraits.put(reply.app, reply.actor, id_, None)
    card = views(reply.app, stored.sheet).card(stored, 1, True)
    await reply.panel(await beside(reply, stored, card))
