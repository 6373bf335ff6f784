"""One of each request that the bot makes outside an interaction, drawn and sent as in play."""

import io
from functools import partial
from typing import Any

import discord
from discord import MessageType

from bot.chat import pings
from bot.chat.card import (
    Attachment,
    Beside,
    Block,
    Button,
    Card,
    Divider,
    Portrait,
    Select,
    mention,
)
from bot.chat.faces import WithFaces
from bot.chat.history import has_message_content
from bot.chat.reply import Reply
from bot.chat.router import link
from bot.checkup.findings import Check, Findings
from bot.plays.cards.sender import MOST_SEARCHED
from bot.scenes.cards.start import make_thread
from rules.core.decisions import Option
from rules.core.errors import IllegalError
from rules.core.facts import fact, many

MARK = 2**31 - 1
"""The highest unseen number that a card may carry."""
SAMPLE = fact("checkup-sample")
FILE = Attachment("test.txt", b"test\n")


def _picture() -> bytes:
    # Pillow is imported late, because a running bot otherwise never loads it.
    from PIL import Image

    Image.new("RGB", (64, 64), "steelblue").save(written := io.BytesIO(), "WEBP")
    return written.getvalue()


def _thumbnail(message: discord.Message) -> discord.UnfurledMediaItem:
    items = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
    return next(item.media for item in items if isinstance(item, discord.ui.Thumbnail))


class Requests:
    def __init__(self, reply: Reply, findings: Findings) -> None:
        self._reply = reply
        self._findings = findings
        self._client = reply.interaction.client
        self._words = reply.words
        self._name = reply.words.say(fact("checkup-start"), plain=True)
        self._user_id = reply.actor.user_id
        self._here = self._channel(reply.actor.channel_id)
        self._sent: dict[int, discord.Message] = {}
        self._threads: list[int] = []

    async def make(self) -> None:
        """Make every request. One that needs the result of a refused one is left untried."""
        attempt, channel = self._findings.attempt, self._reply.interaction.channel
        await attempt(Check.TYPING, self._type)
        card = await attempt(Check.COMPONENTS, partial(self._send, self._every_component()))
        if card:
            await attempt(Check.THUMBNAIL, partial(self._link_picture, card))
        plain = await attempt(Check.NONCE, self._send_twice)
        if plain:
            await attempt(Check.EDIT, partial(self._edit, plain, self._every_component()))
        await attempt(Check.PING, self._ping)
        if card:
            await attempt(Check.HISTORY, partial(self._find, card))
        if isinstance(channel, discord.TextChannel):
            if thread_id := await attempt(Check.THREAD, partial(self._thread, channel, plain)):
                await self._use_thread(thread_id)
            await attempt(Check.PRIVATE_THREAD, partial(self._thread, channel, None, private=True))
        if guild := self._reply.interaction.guild:
            await attempt(Check.MEMBER, partial(guild.fetch_member, self._user_id))
        await attempt(Check.DIRECT, self._write_directly)
        await attempt(Check.EMOJIS, self._count_emojis)
        await attempt(Check.APPLICATION, self._read_application)

    async def tidy(self) -> None:
        """Delete the messages and archive the threads. Deleting a thread needs Manage Threads."""
        attempt = self._findings.attempt
        for channel_id in [self._here.id, *self._threads] if self._threads else ():
            await attempt(Check.DELETE, partial(self._find_notices, channel_id))
        for message in reversed(self._sent.values()):
            await attempt(Check.DELETE, message.delete)
        for thread_id in self._threads:
            await attempt(Check.ARCHIVE, partial(self._archive, thread_id, True))

    def _channel(self, channel_id: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel_id, guild_id=self._reply.actor.guild_id)

    def _every_component(self) -> Card:
        games = self._reply.app.games.offered_as(WithFaces)
        die = next(face.facts[0] for game in games for face in game.faces)
        blocks: list[Block] = [
            Portrait(SAMPLE, _picture(), SAMPLE),
            Beside(many([die, SAMPLE], "space"), Button(link("sample", 1), die, disabled=True)),
            Divider(),
            Select(link("sample", 2), SAMPLE, [Option("sample", die, SAMPLE)]),
            Button(link("sample", 3), SAMPLE, "primary", disabled=True),
            FILE,
        ]
        return Card(blocks, mark=MARK)

    async def _send(
        self, card: Card, to: discord.abc.Messageable | None = None, nonce: str | None = None
    ) -> discord.Message:
        arguments: dict[str, Any] = pings.opening(card, self._words)
        message = await (to or self._here).send(nonce=nonce or self._reply.app.ids(), **arguments)
        self._sent[message.id] = message
        return message

    async def _edit(self, message: discord.Message, card: Card) -> discord.Message:
        return await message.edit(**pings.edit(card, self._words))

    async def _link_picture(self, card: discord.Message) -> None:
        """Show an attachment by its address, which `layout` strips of its signature."""
        linked = _thumbnail(await self._send(Card([Portrait(SAMPLE, _thumbnail(card).url)])))
        if linked.loading_state is discord.MediaItemLoadingState.not_found:
            raise IllegalError("error-checkup-picture")
        # Discord may load a picture only after it has answered, so say what was seen.
        seen = fact("checkup-picture", signed="?" in linked.url, width=linked.width or 0)
        self._findings.notes[Check.THUMBNAIL] = seen

    async def _send_twice(self) -> discord.Message:
        nonce = self._reply.app.ids()
        first = await self._send(Card([SAMPLE]), nonce=nonce)
        if (await self._send(Card([SAMPLE]), nonce=nonce)).id != first.id:
            raise IllegalError("error-checkup-twice")
        return first

    async def _ping(self) -> None:
        card = Card([mention(self._user_id), SAMPLE], pings=[self._user_id])
        edited = await self._edit(await self._send(card), card)
        if edited.content or self._user_id not in [user.id for user in edited.mentions]:
            raise IllegalError("error-checkup-ping")

    async def _find(self, card: discord.Message) -> None:
        async for message in self._here.history(limit=MOST_SEARCHED):
            if message.id == card.id and getattr(message.components[0], "id", None) == MARK:
                return
        raise IllegalError("error-checkup-unfound")

    async def _thread(
        self, parent: discord.TextChannel, starter: discord.Message | None, *, private: bool = False
    ) -> int:
        thread_id = await make_thread(parent, self._name, starter.id if starter else None, private)
        self._threads.append(thread_id)
        return thread_id

    async def _find_notices(self, channel_id: int) -> None:
        """Add Discord's notices of our threads and our pin to the messages that will be deleted."""
        async for message in self._channel(channel_id).history(limit=MOST_SEARCHED):
            of_thread = message.type is MessageType.thread_created and message.content == self._name
            of_pin = message.type is MessageType.pins_add and channel_id in self._threads
            if message.author == self._client.user and (of_thread or of_pin):
                self._sent[message.id] = message

    async def _use_thread(self, thread_id: int) -> None:
        attempt, invite = self._findings.attempt, self._client.http.add_user_to_thread
        await attempt(Check.REOPEN, partial(self._reopen, thread_id))
        await attempt(Check.LOOK_UP, partial(self._client.fetch_channel, thread_id))
        # A message reopens the thread, if the request to do so was refused.
        await attempt(Check.PIN, partial(self._pin, self._channel(thread_id)))
        await attempt(Check.INVITE, partial(invite, thread_id, self._user_id))

    async def _archive(self, thread_id: int, archived: bool) -> None:
        await self._client.http.edit_channel(thread_id, archived=archived)

    async def _reopen(self, thread_id: int) -> None:
        await self._archive(thread_id, True)
        await self._archive(thread_id, False)

    async def _pin(self, thread: discord.PartialMessageable) -> None:
        await (await self._send(Card([SAMPLE]), thread)).pin()

    async def _write_directly(self) -> None:
        await self._send(
            Card([SAMPLE]), await self._client.create_dm(discord.Object(self._user_id))
        )

    async def _type(self) -> None:
        await self._here.typing()

    async def _read_application(self) -> None:
        reads = has_message_content((await self._client.application_info()).flags)
        self._findings.notes[Check.APPLICATION] = fact("checkup-content", on=reads)

    async def _count_emojis(self) -> None:
        there = {emoji.name for emoji in await self._client.fetch_application_emojis()}
        games = self._reply.app.games.offered_as(WithFaces)
        if missing := {face.name for game in games for face in game.faces} - there:
            raise IllegalError("error-checkup-emojis", missing=len(missing))
