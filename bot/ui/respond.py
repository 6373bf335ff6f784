"""The one way to answer an interaction, and the one path that errors take."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Literal

import aiohttp
import discord

from bot.i18n.catalog import Words, language_of, words
from bot.services import table
from bot.services.actor import Actor
from bot.services.app import App
from bot.ui import layout, pinging
from bot.ui.bot import bot_of
from bot.ui.card import Card, Form
from bot.ui.missed import Answer
from rules.core.errors import RefusalError
from rules.core.facts import Item, Text, fact

log = logging.getLogger(__name__)

Mode = Literal["private", "public", "update", "form"]
"""What a route means to do, and so how it is deferred if it runs late. A form cannot be."""

PATIENCE = 2.0
"""Seconds before deferring. Discord allows three."""
SECONDS_TO_DEFER = 0.001
"""Set aside for each interaction in hand, so that in a rush they are not all deferred at once."""
_OUR_FAULT = (400, 403, 413)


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
    named = _server_locale(interaction)
    return Actor(
        user_id=user.id,
        interaction_id=interaction.id,
        guild_id=guild_id,
        channel_id=channel_id,
        table=await table.load(app, guild_id, table_id),
        games=app.games,
        roles=frozenset(roles),
        manages_server=interaction.permissions.manage_guild,
        server_language=language_of((named or interaction.locale).value),
        language_guessed=named is None,
    )


def _server_locale(interaction: discord.Interaction) -> discord.Locale | None:
    """Any server that is not a Community is said to be in American English."""
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    chosen = community or interaction.guild_locale is not discord.Locale.american_english
    return interaction.guild_locale if chosen else None


class Reply:
    actor: Actor

    def __init__(self, interaction: discord.Interaction, mode: Mode) -> None:
        self.interaction = interaction
        self.app = app_of(interaction)
        self.words = words(language_of(interaction.locale.value))
        self.typed = ""
        """What a form held. Discord has closed it, so an error hands this back to be copied."""
        self.missed: list[Answer] = []
        """What Discord would not take, to be shown if the user tries again."""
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
        await self.answer(("private", _card(card)))

    async def public(self, card: Card | Item) -> int | None:
        """In the table's language. Returns the message's id, unless it was missed."""
        return await self.answer(("public", _card(card)))

    async def update(self, card: Card | Item) -> None:
        """Replace the message whose button was pressed."""
        await self.answer(("update", _card(card)))

    async def answer(self, answer: Answer) -> int | None:
        how, card = answer
        private = self.on_private_message if how == "update" else how == "private"
        language = self.words if private else words(self.actor.table_language)
        try:
            if not self.missed:
                sending = self._update if how == "update" else self._send
                return await sending(card, language, private)
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            refused = isinstance(error, discord.HTTPException) and error.status in _OUR_FAULT
            if refused:
                raise
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, error)
        self.missed.append(answer)
        return None

    async def revise(self, message_id: int, card: Card | Item) -> None:
        """Change a public message that this reply has sent."""
        arguments = pinging.edit(_card(card), words(self.actor.table_language))
        with suppress(discord.HTTPException):
            await self.interaction.followup.edit_message(message_id, **arguments)

    async def retract(self, message_id: int) -> None:
        """Delete a message that this reply has sent."""
        with suppress(discord.HTTPException):
            await self.interaction.followup.delete_message(message_id)

    async def panel(self, card: Card | Item) -> None:
        """Replace the private message that was pressed, or else open a new one."""
        await (self.update if self.on_private_message else self.private)(card)

    async def form(self, form: Form) -> None:
        interaction = self.interaction
        if not await self._unanswered():
            return await self.private(fact("error-too-slow"))
        # Nothing has been done yet, so a form that comes too late is simply asked for again.
        with suppress(discord.NotFound):
            await interaction.response.send_modal(layout.modal(form, self.words))
        if interaction.message and self.on_private_message and "values" in (interaction.data or ()):
            # A menu keeps its choice until it is redrawn, so a cancelled form would not open again.
            view = discord.ui.LayoutView.from_message(interaction.message, timeout=None)
            view.stop()
            with suppress(discord.HTTPException):
                await interaction.edit_original_response(view=view)
        return None

    async def acknowledge(self) -> None:
        """End a press without a message of its own."""
        if await self._unanswered() and not self.missed:
            with suppress(discord.HTTPException):
                await self.interaction.response.defer()

    async def fail(self, error: BaseException) -> None:
        if isinstance(error, RefusalError):
            cause, names = error.fact, error.names
        else:
            log.error("Interaction %d failed", self.interaction.id, exc_info=error)
            cause, names = fact("error-unexpected", reference=str(self.interaction.id)), {}
        done = len(self.missed)
        try:
            kept = fact("refusal-typed", text=Text(self.typed)) if self.typed else None
            remedies = bot_of(self.interaction).remedies
            remedy = remedies[cause.kind](self).blocks if cause.kind in remedies else ()
            await self.private(Card([fact("refusal", cause=cause), kept, *remedy], "bad", names))
        except discord.HTTPException as failure:
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, failure)
        # A refusal changed nothing, so a second try may run afresh.
        del self.missed[done:]

    def close(self) -> None:
        self._timer.cancel()

    async def _update(self, card: Card, language: Words, private: bool) -> None:
        if await self._unanswered():
            await self.interaction.response.edit_message(**pinging.edit(card, language))
        else:
            await self.interaction.edit_original_response(**pinging.edit(card, language))

    async def _send(self, card: Card, language: Words, ephemeral: bool) -> int | None:
        interaction, mode = self.interaction, "private" if ephemeral else "public"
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
        if reply.missed:
            bot_of(interaction).missed.keep(interaction, reply.missed)


async def replay(interaction: discord.Interaction, missed: Sequence[Answer]) -> None:
    """Answer a second try with what the first one did."""
    async with respond(interaction, missed[0][0]) as reply:
        for answer in missed:
            await reply.answer(answer)
        if not reply.missed:
            await reply.private(fact("missed-answer"))


async def report(interaction: discord.Interaction, error: BaseException, typed: str = "") -> None:
    """For an error from outside a `respond` block."""
    reply = Reply(interaction, "form")
    reply.typed = typed
    await reply.fail(error)


def _card(card: Card | Item) -> Card:
    return card if isinstance(card, Card) else Card([card])
