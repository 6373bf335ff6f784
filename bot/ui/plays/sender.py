"""Makes one message in Discord match one post."""

import logging

import discord
from msgspec.structs import replace

from bot.i18n.catalog import words
from bot.services.app import App
from bot.services.plays import conflicts, delivery
from bot.services.plays.delivery import Post
from bot.services.plays.loaded import LoadedPlay
from bot.ui import layout
from bot.ui.card import Card
from bot.ui.plays import solo, thread
from bot.ui.plays.log import log_file
from rules.core.facts import fact

log = logging.getLogger(__name__)

BAD_REQUEST = 400
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_PINS = 30003
TOO_MANY_EDITS = 30046
ARCHIVED = 50083
LOCKED = 160005


def passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work in a moment."""
    return error.status >= 500 or error.status == 429


class Sender:
    def __init__(self, client: discord.Client, app: App, loaded: LoadedPlay) -> None:
        self.app = app
        self.loaded = loaded
        self.words = words(loaded.row.language)
        # Never fetched: an archived thread is not in the cache.
        self.channel = client.get_partial_messageable(
            loaded.row.channel_id, guild_id=loaded.row.guild_id
        )

    async def deliver(self, post: Post) -> None:
        card = await self._card(post)
        if card is None:
            await self._delete(post)
            await delivery.deleted(self.app, post)
            return
        try:
            await self._show(post, card)
        except discord.HTTPException as error:
            if error.status != BAD_REQUEST or error.code in (ARCHIVED, LOCKED):
                raise
            # Sending it again would fail again, and hold up every post behind it.
            log.warning("Discord refused post %s (code %d)", post.id, error.code)
            await self._show(post, thread.stand_in_card(self.loaded, post))

    async def _show(self, post: Post, card: Card) -> None:
        if post.message_id is None:
            await self._send(post, card)
        else:
            await self._edit(post, post.message_id, card)

    async def _card(self, post: Post) -> Card | None:
        loaded = self.loaded
        if post.kind == "board":
            return thread.board_card(loaded)
        if post.kind == "card":
            return solo.public_card(loaded)
        file = None
        if post.kind == "log" and post.content.lines:
            file = log_file(loaded, await conflicts.story(self.app, loaded), self.words)
        return thread.story_card(loaded, post, file)

    async def _send(self, post: Post, card: Card) -> None:
        try:
            message = await self.channel.send(nonce=post.id, **layout.message(card, self.words))
        except discord.Forbidden:
            if post.kind != "log":
                raise
            card = Card([fact("play-log-refused", kind=self.loaded.row.kind)])
            message = await self.channel.send(nonce=post.id, **layout.message(card, self.words))
        if post.kind == "board":
            await self._pin(message)
        if post.unsent > 1:
            # It changed before it was known to be sent. Discord answers a repeated nonce with the
            # first message, so leave one change unsent: the next pass edits it.
            post = replace(post, unsent=post.unsent - 1)
        await delivery.sent(self.app, post, message.id)

    async def _pin(self, message: discord.Message) -> None:
        try:
            await message.pin()
        except discord.HTTPException as error:
            if not isinstance(error, discord.Forbidden) and error.code != TOO_MANY_PINS:
                raise
            await delivery.say_unpinned(self.app, self.loaded.id)

    async def _edit(self, post: Post, message_id: int, card: Card) -> None:
        arguments = layout.message(card, self.words)
        arguments["attachments"] = arguments.pop("files", [])
        arguments["allowed_mentions"] = discord.AllowedMentions.none()
        try:
            await self.channel.get_partial_message(message_id).edit(**arguments)
        except discord.HTTPException as error:
            if post.kind == "card" and not passing(error):
                # Its buttons still work, and the next press redraws it.
                await delivery.deleted(self.app, post)
            elif error.code in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, ARCHIVED):
                await self._replace(post, card)
            else:
                raise
        else:
            await delivery.sent(self.app, post, message_id)

    async def _replace(self, post: Post, card: Card) -> None:
        """Send it afresh, which also reopens an archived thread; then the old one can go."""
        fresh = await delivery.renew(self.app, post)
        if fresh:
            await self._send(fresh, Card(card.blocks, card.mood, card.names))
        await self._delete(post)

    async def _delete(self, post: Post) -> None:
        # A message that stays is harmless: its buttons explain that they are stale.
        try:
            if post.message_id:
                await self.channel.get_partial_message(post.message_id).delete()
        except discord.HTTPException as error:
            if passing(error):
                raise
