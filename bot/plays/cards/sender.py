"""Makes one message in Discord match one post, and knows that message again by an unseen number."""

import dataclasses
import logging
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress

import discord
from msgspec.structs import replace

from bot.chat import pings
from bot.chat.card import Card
from bot.core.app import App
from bot.i18n.catalog import words
from bot.plays.service import delivery
from bot.plays.service.delivery import PINNED, Due, Post
from rules.core.facts import fact

_LEAST_SCENE_MARK = 2**30
"""The lowest mark of a scene's own posts."""
_LEAST_OTHER_MARK = 2**29
"""The lowest mark of every other post. Discord numbers the components of other messages from 1."""
_SPOKEN = {
    discord.MessageType.default,
    discord.MessageType.reply,
    discord.MessageType.chat_input_command,
    discord.MessageType.context_menu_command,
}
log = logging.getLogger(__name__)
BAD_REQUEST = 400
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_PINS = 30003
TOO_MANY_EDITS = 30046
ARCHIVED = 50083
LOCKED = 160005
MOST_SEARCHED = 100
Drawers = Mapping[str, Callable[[App, Due], Awaitable[Card | None]]]
"""What draws each kind of post, and one that Discord has "refused". None deletes the message."""


def passing(error: Exception) -> bool:
    """Return whether the same request may work in a moment, with nobody mending anything."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return True


def _mark(post: Post) -> int:
    least = _LEAST_SCENE_MARK if post.kind in ("board", "story", "log") else _LEAST_OTHER_MARK
    return least + zlib.crc32(post.id.encode()) % (_LEAST_SCENE_MARK // 2)


def marked(card: Card, post: Post) -> Card:
    return dataclasses.replace(card, mark=_mark(post))


def shows(message: discord.Message, post: Post, card: Card) -> bool:
    """Return whether one of the bot's messages was sent for this post."""
    if (card.pings or post.content.pings) and pings.is_opening(message):
        return True
    return any(getattr(box, "id", None) == _mark(post) for box in message.components)


def interrupts(message: discord.Message, bot_id: int) -> bool:
    """Return whether a new message is one that the table reads, other than a scene's own posts."""
    if message.type not in _SPOKEN or message.flags.ephemeral:
        return False
    if message.author.id != bot_id:
        return True
    mark = max((getattr(box, "id", None) or 0 for box in message.components), default=0)
    # Whatever has no mark and answers no interaction is the text that opens a post.
    return mark < _LEAST_SCENE_MARK and (
        mark >= _LEAST_OTHER_MARK or message.interaction_metadata is not None
    )


class Sender:
    def __init__(
        self, client: discord.Client, app: App, drawers: Drawers, due: Due, doubtful: bool
    ) -> None:
        """Prepare to send a post. If `doubtful`, a new one is first looked for in the channel."""
        self.client = client
        self.app = app
        self.drawers = drawers
        self.due = due
        self.doubtful = doubtful
        self.words = words(due.language)
        subject, loaded = due.post.subject, due.play
        # Never fetched: an archived thread is not in the cache.
        self.channel = client.get_partial_messageable(subject.channel_id, guild_id=subject.guild_id)
        if loaded and loaded.is_conflict and loaded.row.over:
            app.chat.forget(self.channel.id)
        elif loaded and loaded.is_conflict:
            app.chat.watch(self.channel.id, app.clock())

    async def deliver(self) -> None:
        post = self.due.post
        async with AsyncExitStack() as busy:
            if post.kind == "log" and post.content.lines:
                # A log takes a while to write, so the table sees the bot typing.
                with suppress(discord.HTTPException):
                    await busy.enter_async_context(self.channel.typing())
            card = await self.drawers[post.kind](self.app, self.due)
        if post.kind == "notice":
            await self._retire(post, card)
        elif card is None:
            await self._delete(post)
            await delivery.deleted(self.app, post)
        elif post.kind == "news":
            async with self._last_try(post):
                await self._show(post, card)
        else:
            await self._show_or_stand_in(post, card)

    @asynccontextmanager
    async def _last_try(self, post: Post) -> AsyncIterator[None]:
        """Forget a post if Discord refuses it."""
        try:
            yield
        except discord.HTTPException as error:
            if not passing(error):
                await delivery.deleted(self.app, post)
            raise

    async def _retire(self, post: Post, last: Card | None) -> None:
        """Strike or delete a message, and forget its post even if Discord refuses."""
        found = await self._find(post, Card([])) if post.message_id is None else None
        async with self._last_try(post):
            if message_id := found.id if found else post.message_id:
                message = self.channel.get_partial_message(message_id)
                with suppress(discord.NotFound):
                    await (
                        message.edit(**pings.edit(last, self.words)) if last else message.delete()
                    )
        await delivery.deleted(self.app, post)

    async def _show_or_stand_in(self, post: Post, card: Card) -> None:
        try:
            await self._show(post, card)
        except discord.HTTPException as error:
            if error.status != BAD_REQUEST or error.code in (ARCHIVED, LOCKED):
                raise
            # Sending it again would fail again, and hold up every post behind it.
            log.warning("Discord refused post %s (code %d)", post.id, error.code)
            if stand_in := await self.drawers["refused"](self.app, self.due):
                await self._show(post, stand_in)

    async def _show(self, post: Post, card: Card) -> None:
        card = marked(card, post)
        if post.message_id is None:
            await self._send(post, card)
        else:
            await self._edit(post, post.message_id, card)

    async def _send(self, post: Post, card: Card) -> None:
        found = await self._find(post, card) if self.doubtful else None
        message = found or await self._create(post, card)
        if post.kind in PINNED:
            await self._pin(message)
        # Discord answers a repeated nonce with the first message, which may be out of date, and a
        # ping has yet to become its card. One change is left unsent, so the next pass edits it.
        behind = bool(found or card.pings or post.unsent > 1)
        await delivery.sent(self.app, replace(post, unsent=post.unsent - behind), message.id)

    async def _find(self, post: Post, card: Card) -> discord.Message | None:
        """Search the channel for a message that was already sent for this post.

        Discord forgets a nonce in minutes, and an interaction's response has none.
        """
        with suppress(discord.Forbidden, discord.NotFound):
            async for message in self.channel.history(limit=MOST_SEARCHED):
                likely = message.author == self.client.user and shows(message, post, card)
                if likely and not await delivery.is_recorded(self.app, message.id):
                    return message
        return None

    async def _create(self, post: Post, card: Card) -> discord.Message:
        try:
            return await self.channel.send(nonce=post.id, **pings.opening(card, self.words))
        except discord.Forbidden:
            if post.kind != "log":
                raise
            card = Card([fact("play-log-refused")], mark=card.mark)
            return await self.channel.send(nonce=post.id, **pings.opening(card, self.words))

    async def _pin(self, message: discord.Message) -> None:
        try:
            await message.pin()
        except discord.HTTPException as error:
            if passing(error):
                raise
            # A voice channel's chat has no pins at all, and nobody can mend that.
            if isinstance(error, discord.Forbidden) or error.code == TOO_MANY_PINS:
                await delivery.say_unpinned(self.app, self.due.post)

    async def _edit(self, post: Post, message_id: int, card: Card, reopened: bool = False) -> None:
        message = self.channel.get_partial_message(message_id)
        try:
            await message.edit(**pings.edit(card, self.words))
        except discord.HTTPException as error:
            if post.kind in ("card", "series", "speech", "news") and not passing(error):
                # Its buttons still work, and the next press redraws it.
                await delivery.sent(self.app, post, message_id)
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
