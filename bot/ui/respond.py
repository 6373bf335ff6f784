"""The one way to answer an interaction, and the one path that errors take."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Literal

import discord

from bot.i18n.catalog import Words, language_of, words
from bot.services import table
from bot.services.actor import Actor
from bot.services.app import App
from bot.ui import layout, pinging
from bot.ui.bot import bot_of
from bot.ui.card import Card, Form
from rules.core.errors import RefusalError
from rules.core.facts import Item, Text, fact

log = logging.getLogger(__name__)

Mode = Literal["private", "public", "update", "form"]
"""What a route means to do, and so how it is deferred if it runs late. A form cannot be."""

PATIENCE = 2.0
"""Seconds before deferring. Discord allows three."""
SECONDS_TO_DEFER = 0.001
"""Set aside for each interaction in hand, so that in a rush they are not all deferred at once."""


def app_of(interaction: discord.Interaction) -> App:
    return bot_of(interaction).app


async def actor_of(interaction: discord.Interaction) -> Actor:
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    guild_id = None if visiting else interaction.guild_id
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    table_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
    user, app = interaction.user, app_of(interaction)
    app.chat.tapped(channel_id, getattr(channel, "last_message_id", None), app.clock())
    # Member.roles drops any role that is not cached, so read the ids that Discord sent.
    roles = [*user._roles, user.guild.id] if isinstance(user, discord.Member) else []
    return Actor(
        user_id=user.id,
        interaction_id=interaction.id,
        guild_id=guild_id,
        channel_id=channel_id,
        table=await table.load(app, guild_id, table_id),
        games=app.games,
        roles=frozenset(roles),
        manages_server=interaction.permissions.manage_guild,
        server_language=language_of((interaction.guild_locale or interaction.locale).value),
    )


class Reply:
    actor: Actor

    def __init__(self, interaction: discord.Interaction, mode: Mode) -> None:
        self.interaction = interaction
        self.app = app_of(interaction)
        self.words = words(language_of(interaction.locale.value))
        self.typed = ""
        """What a form held. Discord has closed it, so an error hands this back to be copied."""
        self._mode = mode
        self._placeholder: Mode | None = None
        self._deferring: asyncio.Task[None] | None = None
        patience = PATIENCE - SECONDS_TO_DEFER * bot_of(interaction).load
        self._timer = asyncio.get_running_loop().call_later(patience, self._run_late)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def private(self, card: Card | Item) -> None:
        """In the user's language."""
        await self._send(_card(card), self.words, "private")

    async def public(self, card: Card | Item) -> int | None:
        """In the table's language. Returns the message's id."""
        return await self._send(_card(card), words(self.actor.table_language), "public")

    async def update(self, card: Card | Item) -> None:
        """Replace the message whose button was pressed."""
        language = self.words if self.on_private_message else words(self.actor.table_language)
        arguments = pinging.edit(_card(card), language)
        if await self._unanswered():
            await self.interaction.response.edit_message(**arguments)
        else:
            await self.interaction.edit_original_response(**arguments)

    async def panel(self, card: Card | Item) -> None:
        """Replace the private message that was pressed, or else open a new one."""
        await (self.update if self.on_private_message else self.private)(card)

    async def form(self, form: Form) -> None:
        if await self._unanswered():
            await self.interaction.response.send_modal(layout.modal(form, self.words))
        else:
            await self.private(fact("error-too-slow"))

    async def acknowledge(self) -> None:
        """End a press without a message of its own."""
        if await self._unanswered():
            await self.interaction.response.defer()

    async def fail(self, error: BaseException) -> None:
        if isinstance(error, RefusalError):
            cause, names = error.fact, error.names
        else:
            log.error("Interaction %d failed", self.interaction.id, exc_info=error)
            cause, names = fact("error-unexpected", reference=str(self.interaction.id)), {}
        try:
            kept = fact("refusal-typed", text=Text(self.typed)) if self.typed else None
            remedies = bot_of(self.interaction).remedies
            remedy = remedies[cause.kind](self).blocks if cause.kind in remedies else ()
            await self.private(Card([fact("refusal", cause=cause), kept, *remedy], "bad", names))
        except discord.HTTPException as failure:
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, failure)

    def close(self) -> None:
        self._timer.cancel()

    async def _send(self, card: Card, language: Words, mode: Mode) -> int | None:
        interaction, ephemeral = self.interaction, mode == "private"
        pings = bool(card.pings) and not ephemeral
        draw = layout.message if ephemeral else pinging.opening
        if await self._unanswered():
            sent = await interaction.response.send_message(
                **draw(card, language), ephemeral=ephemeral
            )
            if pings:
                await interaction.edit_original_response(**pinging.edit(card, language))
            return sent.message_id
        placeholder, self._placeholder = self._placeholder, None
        if placeholder == mode and not pings:
            return (await interaction.edit_original_response(**pinging.edit(card, language))).id
        if placeholder:
            # A first follow-up would be an edit of it, which keeps its visibility and pings nobody.
            await interaction.delete_original_response()
        message = await interaction.followup.send(
            **draw(card, language), ephemeral=ephemeral, wait=True
        )
        if pings:
            await message.edit(**pinging.edit(card, language))
        return int(message.id)

    async def _unanswered(self) -> bool:
        self.close()
        if self._deferring:
            await self._deferring
        return not self.interaction.response.is_done()

    def _run_late(self) -> None:
        if self._mode != "form":
            self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        thinking = self._mode != "update"
        # If this fails so will the answer, and that is reported.
        with suppress(discord.HTTPException):
            await self.interaction.response.defer(
                ephemeral=self._mode == "private", thinking=thinking
            )
            self._placeholder = self._mode if thinking else None


@asynccontextmanager
async def respond(interaction: discord.Interaction, mode: Mode) -> AsyncIterator[Reply]:
    """Wrap the whole of a command or a press. Whatever is raised becomes a private error."""
    reply = Reply(interaction, mode)
    try:
        # A failure here cannot be swallowed, so it reaches `report` by way of the caller.
        reply.actor = await actor_of(interaction)
        try:
            yield reply
        except Exception as error:
            await reply.fail(error)
    finally:
        reply.close()


async def report(interaction: discord.Interaction, error: BaseException, typed: str = "") -> None:
    """For an error from outside a `respond` block."""
    reply = Reply(interaction, "form")
    reply.typed = typed
    await reply.fail(error)


def _card(card: Card | Item) -> Card:
    return card if isinstance(card, Card) else Card([card])
