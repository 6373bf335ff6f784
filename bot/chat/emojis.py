"""Keeps the application's dice emojis as they are drawn. The host adds it after logging in."""

import asyncio
import hashlib
import logging

import aiohttp
import discord
from discord.ext import commands

from bot.chat.bot import Bot
from bot.chat.codes import EMOJIS
from bot.chat.faces import Face, WithFaces
from bot.core import memory

log = logging.getLogger(__name__)

FIRST_WAIT, LONGEST_WAIT = 60, 3600
"""Seconds between checks, which make good a refused upload or an emoji that someone has deleted."""


class DiceEmojis(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    async def cog_load(self) -> None:
        self._task = asyncio.create_task(self._keep_up())

    async def cog_unload(self) -> None:
        self._task.cancel()
        EMOJIS.use({})

    async def _keep_up(self) -> None:
        await self.bot.wait_until_ready()
        wait = FIRST_WAIT
        while True:
            try:
                await sync(self.bot)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.warning("Discord did not take the dice emojis, so text stands in: %s", error)
            except Exception:
                log.exception("Uploading the dice emojis failed")
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)


async def sync(bot: Bot) -> dict[Face, int]:
    """Upload what is missing or redrawn, and leave the host's own emojis alone."""
    faces = [face for game in bot.app.games.offered_as(WithFaces) for face in game.faces]
    there = {emoji.name: emoji for emoji in await bot.fetch_application_emojis()}
    recorded = await memory.uploaded_emojis(bot.app)
    current = {
        face: emoji.id
        for face in faces
        if (emoji := there.get(face.name)) and recorded.get(face.name) == _stamp(face, emoji.id)
    }
    EMOJIS.use(current)
    # Of several processes, only the one with shard 0 uploads.
    for face in [face for face in faces if face not in current and bot.serves(None)]:
        if outdated := there.get(face.name):
            await outdated.delete()
        emoji = await bot.create_application_emoji(name=face.name, image=face.png())
        recorded[face.name] = _stamp(face, emoji.id)
        await memory.record_uploaded_emojis(bot.app, recorded)
        current[face] = emoji.id
        EMOJIS.use(current)
    return current


def _stamp(face: Face, emoji_id: int) -> str:
    # In the emoji's name, a screen reader would spell this out, so it is kept in the database.
    return f"{emoji_id} {hashlib.sha256(face.png()).hexdigest()[:16]}"
