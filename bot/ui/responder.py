"""The requests that answer an interaction, which differ once it has been answered or deferred."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Literal, TypeVar

import discord

from bot.i18n.catalog import Words
from bot.ui import layout, pinging
from bot.ui.card import Card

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

    def close(self) -> None:
        self._timer.cancel()

    async def unanswered(self) -> bool:
        self.close()
        if self._deferring:
            await self._deferring
        return not (self._answered or self._interaction.response.is_done())

    async def update(self, card: Card, language: Words) -> None:
        if await self.unanswered():
            await self._first(
                self._interaction.response.edit_message(**pinging.edit(card, language))
            )
        else:
            await self._interaction.edit_original_response(**pinging.edit(card, language))

    async def send(self, card: Card, language: Words, *, ephemeral: bool) -> int | None:
        """Returns the message's id."""
        interaction, mode = self._interaction, "private" if ephemeral else "public"
        pings = bool(card.pings) and not ephemeral
        draw = layout.message if ephemeral else pinging.opening
        if await self.unanswered():
            sent = await self._first(
                interaction.response.send_message(**draw(card, language), ephemeral=ephemeral)
            )
            if sent and not pings:
                return sent.message_id
        elif (placeholder := self._placeholder) != mode or pings:
            self._placeholder = None
            if placeholder:
                # A follow-up would be an edit of it, which keeps its visibility and pings nobody.
                await interaction.delete_original_response()
            message = await interaction.followup.send(
                **draw(card, language), ephemeral=ephemeral, wait=True
            )
            if pings:
                await message.edit(**pinging.edit(card, language))
            return int(message.id)
        self._placeholder = None
        return (await interaction.edit_original_response(**pinging.edit(card, language))).id

    async def _first(self, response: Awaitable[T]) -> T | None:
        """When Discord's reply is lost, discord.py asks again and is told that it has already."""
        try:
            return await response
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
            self._answered = True
            return None

    def _run_late(self) -> None:
        if self._mode != "form":
            self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        thinking, private = self._mode != "update", self._mode == "private"
        # If this fails so will the answer, and that is reported.
        with suppress(discord.HTTPException):
            await self._first(
                self._interaction.response.defer(ephemeral=private, thinking=thinking)
            )
            self._placeholder = self._mode if thinking else None
