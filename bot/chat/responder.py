"""The requests that answer an interaction, which differ once it has been answered or deferred."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from itertools import count
from typing import Literal, TypeVar

import discord

from bot.chat import layout, pings
from bot.chat.bot import bot_of
from bot.chat.card import Attachment, Card, Form
from bot.i18n.catalog import Words

T = TypeVar("T")

Mode = Literal["private", "public", "update", "form"]
"""What a route means to do, and so how it is deferred if it runs late. A form cannot be."""

ALREADY_ANSWERED = 40060


class Responder:
    def __init__(self, interaction: discord.Interaction, mode: Mode, patience: float) -> None:
        self._interaction = interaction
        self._mode = mode
        self._answered = False
        self._placeholder: Mode | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(patience, self._run_late)
        self._from_menu = "values" in (interaction.data or ())
        self._under_private = bool(interaction.message and interaction.message.flags.ephemeral)
        """Whether Discord would show an answer as a reply to a private message."""
        self._numbers = count()

    def close(self) -> None:
        self._timer.cancel()

    async def unanswered(self) -> bool:
        self.close()
        if self._deferring:
            await self._deferring
        return not (self._answered or self._interaction.response.is_done())

    async def defer(self, mode: Mode) -> None:
        """Make a first response that holds no card, ahead of an answer of this kind."""
        response, private = self._interaction.response, mode == "private"
        if self._from_menu:
            await self.touch()
        elif mode == "update" or (self._under_private and not private):
            await self._first(response.defer())
        else:
            await self._first(response.defer(ephemeral=private, thinking=True))
            self._placeholder = mode
            self._under_private |= private

    async def open(self, form: Form, language: Words) -> None:
        await self._interaction.response.send_modal(layout.modal(form, language))
        if self._from_menu:
            with suppress(discord.HTTPException):
                await self.touch()

    async def touch(self) -> None:
        """Edit the pressed message without changing it.

        A menu keeps its choice, and sends nothing for it again, until its message is edited. The
        edit names no components, since they may have changed since the press.
        """
        interaction, response = self._interaction, self._interaction.response
        assert interaction.message
        mentioned = discord.AllowedMentions(users=interaction.message.mentions)
        if response.is_done():
            await interaction.edit_original_response(allowed_mentions=mentioned)
        else:
            await self._first(response.edit_message(allowed_mentions=mentioned))

    async def update(self, card: Card, language: Words) -> None:
        if _is_upload(card) and await self.unanswered():
            await self.defer("update")
        if await self.unanswered():
            await self._first(self._interaction.response.edit_message(**pings.edit(card, language)))
        else:
            await self._interaction.edit_original_response(**pings.edit(card, language))

    async def send(self, card: Card, language: Words, *, ephemeral: bool) -> int | None:
        """Send a card as a new message, and return the message's id."""
        interaction = self._interaction
        mode: Mode = "private" if ephemeral else "public"
        notifies = bool(card.pings) and not ephemeral
        draw = layout.message if ephemeral else pings.opening
        unanswered = await self.unanswered()
        # To everyone else, a reply to a private message looks like a reply to a deleted one.
        apart = self._under_private and not ephemeral and self._may_write()
        if unanswered and (apart or self._from_menu or _is_upload(card)):
            await self.defer(mode)
            unanswered = False
        if unanswered:
            sent = await self._first(
                interaction.response.send_message(**draw(card, language), ephemeral=ephemeral)
            )
            self._under_private |= ephemeral
            if sent and not notifies:
                return sent.message_id
        elif (placeholder := self._placeholder) != mode or notifies:
            self._placeholder = None
            if placeholder:
                # A follow-up would be an edit of it, which keeps its visibility and pings nobody.
                await interaction.delete_original_response()
            message = await self._write(card, language) if apart else None
            message = message or await interaction.followup.send(
                **draw(card, language), ephemeral=ephemeral, wait=True
            )
            if notifies:
                await message.edit(**pings.edit(card, language))
            return message.id
        self._placeholder = None
        return (await interaction.edit_original_response(**pings.edit(card, language))).id

    def _may_write(self) -> bool:
        """Return whether the bot is in this server, and may write in this channel by itself."""
        interaction, may = self._interaction, self._interaction.app_permissions
        threaded = isinstance(interaction.channel, discord.Thread)
        present = interaction.client.get_guild(interaction.guild_id or 0) is not None
        writes = may.send_messages_in_threads if threaded else may.send_messages
        return present and may.view_channel and writes

    async def _write(self, card: Card, language: Words) -> discord.Message | None:
        """Send a card through the channel, or return None if Discord will not have it there."""
        interaction, app = self._interaction, bot_of(self._interaction).app
        channel = interaction.client.get_partial_messageable(
            interaction.channel_id or 0, guild_id=interaction.guild_id
        )
        nonce = f"{interaction.id}-{next(self._numbers)}"
        try:
            message = await channel.send(nonce=nonce, **pings.opening(card, language))
        except discord.HTTPException:
            return None
        # Nothing on the message says that it answers someone, and so interrupts a scene.
        app.chat.written(channel.id, message.id, app.clock())
        return message

    async def _first(self, response: Awaitable[T]) -> T | None:
        """Await an interaction's first response, or return None if Discord already has it.

        When Discord's reply is lost, discord.py asks again and is told that it has already
        answered.
        """
        try:
            return await response
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            self._answered = True
            return None

    def _run_late(self) -> None:
        if self._mode != "form":
            self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        # If this fails so will the answer, and that is reported.
        with suppress(discord.HTTPException):
            await self.defer(self._mode)


def _is_upload(card: Card) -> bool:
    """Return whether a card has a file, which may take longer than a first response is given."""
    return any(isinstance(block, Attachment) for block in card.blocks)
