"""Makes one message in Discord match one post."""

import logging
from contextlib import suppress

import discord
from msgspec.structs import replace

from bot.i18n.catalog import words
from bot.services.app import App
from bot.services.plays import delivery, lapsing
from bot.services.plays.delivery import Post
from bot.services.plays.loaded import LoadedPlay
from bot.ui import pinging
from bot.ui.card import Card
from bot.ui.log.files import log_files
from bot.ui.party import screen
from bot.ui.plays import marks, solo, thread
from bot.ui.plays.retries import passing
from rules.core.facts import fact

log = logging.getLogger(__name__)

BAD_REQUEST = 400
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_PINS = 30003
TOO_MANY_EDITS = 30046
ARCHIVED = 50083
LOCKED = 160005
MOST_SEARCHED = 100


class Sender:
    def __init__(
        self, client: discord.Client, app: App, loaded: LoadedPlay, doubtful: bool = False
    ) -> None:
        """If it is `doubtful`, a new post is looked for in the channel before it is sent."""
        self.client = client
        self.app = app
        self.loaded = loaded
        self.doubtful = doubtful
        self.words = words(loaded.row.language)
        # Never fetched: an archived thread is not in the cache.
        self.channel = client.get_partial_messageable(
            loaded.row.channel_id, guild_id=loaded.row.guild_id
        )
        if loaded.is_conflict and loaded.row.over:
            app.chat.forget(self.channel.id)
        elif loaded.is_conflict:
            app.chat.watch(self.channel.id, app.clock())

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
        card = marks.marked(card, post)
        if post.message_id is None:
            await self._send(post, card)
        else:
            await self._edit(post, post.message_id, card)

    async def _card(self, post: Post) -> Card | None:
        loaded = self.loaded
        if loaded.is_screen and loaded.row.over:
            return None
        if loaded.is_screen:
            place = loaded.row.guild_id or 0, loaded.row.table_id
            return await screen.card(self.app, *place, unpinned=post.content.unpinned)
        if post.kind == "board":
            return thread.board_card(loaded)
        if post.kind == "card":
            return solo.public_card(await lapsing.as_it_stands(self.app, loaded))
        if post.kind == "log" and post.content.lines:
            return thread.story_card(loaded, post, await log_files(self.app, loaded, self.words))
        return thread.story_card(loaded, post)

    async def _send(self, post: Post, card: Card) -> None:
        found = await self._find(post) if self.doubtful else None
        message = found or await self._create(post, card)
        if post.kind == "board":
            await self._pin(message)
        # Discord answers a repeated nonce with the first message, which may be out of date, and a
        # ping has yet to become its card. One change is left unsent, so the next pass edits it.
        behind = bool(found or card.pings or post.unsent > 1)
        await delivery.sent(self.app, replace(post, unsent=post.unsent - behind), message.id)

    async def _find(self, post: Post) -> discord.Message | None:
        """Discord forgets a nonce in minutes, and an interaction's response has none."""
        with suppress(discord.Forbidden):
            async for message in self.channel.history(limit=MOST_SEARCHED):
                likely = message.author == self.client.user and marks.shows(message, post)
                if likely and not await delivery.is_recorded(self.app, message.id):
                    return message
        return None

    async def _create(self, post: Post, card: Card) -> discord.Message:
        try:
            return await self.channel.send(nonce=post.id, **pinging.opening(card, self.words))
        except discord.Forbidden:
            if post.kind != "log":
                raise
            card = Card([fact("play-log-refused", kind=self.loaded.row.kind)], mark=card.mark)
            return await self.channel.send(nonce=post.id, **pinging.opening(card, self.words))

    async def _pin(self, message: discord.Message) -> None:
        try:
            await message.pin()
        except discord.HTTPException as error:
            if passing(error):
                raise
            # A voice channel's chat has no pins at all, and nobody can mend that.
            if isinstance(error, discord.Forbidden) or error.code == TOO_MANY_PINS:
                await delivery.say_unpinned(self.app, self.loaded.id)

    async def _edit(self, post: Post, message_id: int, card: Card, reopened: bool = False) -> None:
        message = self.channel.get_partial_message(message_id)
        try:
            await message.edit(**pinging.edit(card, self.words))
        except discord.HTTPException as error:
            if post.kind == "card" and not passing(error):
                # Its buttons still work, and the next press redraws it.
                await delivery.deleted(self.app, post)
            elif error.code == ARCHIVED and not reopened:
                await self.client.http.edit_channel(self.channel.id, archived=False)
                await self._edit(post, message_id, card, reopened=True)
            elif error.code in (UNKNOWN_MESSAGE, TOO_MANY_EDITS):
                await self._replace(post, card)
            else:
                raise
        else:
            await delivery.sent(self.app, post, message_id)

    async def _replace(self, post: Post, card: Card) -> None:
        if fresh := await delivery.renew(self.app, post):
            await self._show(fresh, Card(card.blocks, card.mood, card.names))
        await self._delete(post)

    async def _delete(self, post: Post) -> None:
        # A message that stays is harmless: its buttons explain that they are stale.
        try:
            if post.message_id:
                await self.channel.get_partial_message(post.message_id).delete()
        except discord.HTTPException as error:
            if passing(error):
                raise
