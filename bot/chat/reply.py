"""The one way to answer an interaction, and the one path that errors take."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.chat import layout
from bot.chat.bot import bot_of
from bot.chat.card import Block, Card, Form
from bot.chat.missed import Answer, request_of
from bot.chat.responder import Mode, Responder
from bot.core import memory, table
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.signals import Registry, Signal
from bot.i18n.catalog import language_of, words
from rules.core.errors import RefusalError
from rules.core.facts import Item, Text, fact

__all__ = ["Mode"]

log = logging.getLogger(__name__)
PATIENCE = 2.0
"""Seconds before deferring. Discord allows three."""
SECONDS_TO_DEFER = 0.001
"""Seconds set aside for each interaction in hand, so that a rush is not all deferred at once."""
_OUR_FAULT = (400, 403, 413)


async def actor_of(interaction: discord.Interaction) -> Actor:
    # Under someone's own install of the app, the server is not ours, whoever presses the button.
    guild_id = interaction.guild_id if interaction.is_guild_integration() else None
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    table_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
    user, app = interaction.user, bot_of(interaction).app
    app.chat.tapped(channel_id, getattr(channel, "last_message_id", None), app.clock())
    named = _server_locale(interaction)
    return Actor(
        user_id=user.id,
        interaction_id=interaction.id,
        guild_id=guild_id,
        channel_id=channel_id,
        table=await table.load(app.db, guild_id, table_id),
        games=app.games,
        roles=roles_of(user),
        manages_server=interaction.permissions.manage_guild,
        server_language=language_of(named.value) if named else _guessed_language(interaction),
        language_guessed=named is None,
        in_private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        request=request_of(interaction),
    )


def roles_of(user: discord.User | discord.Member) -> frozenset[int]:
    """Return the ids of a member's roles, with @everyone's.

    `Member.roles` drops those that are not cached, as all are where only the commands were added.
    """
    if not isinstance(user, discord.Member):
        return frozenset()
    return frozenset((*user._roles, user.guild.id))


def _guessed_language(interaction: discord.Interaction) -> str:
    """Return the language of the public card that was pressed, or else the user's own."""
    pressed = interaction.message
    shown = layout.language_shown(pressed) if pressed and not pressed.flags.ephemeral else None
    return shown or language_of(interaction.locale.value)


def _server_locale(interaction: discord.Interaction) -> discord.Locale | None:
    """Return the language that a server has chosen, if any.

    Discord says that any server that is not a Community is in American English.
    """
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    chosen = community or interaction.guild_locale is not discord.Locale.american_english
    return interaction.guild_locale if chosen else None


def app_of(interaction: discord.Interaction) -> App:
    return bot_of(interaction).app


class Reply:
    actor: Actor

    def __init__(self, interaction: discord.Interaction, mode: Mode) -> None:
        self.interaction = interaction
        self.app = app_of(interaction)
        self.words = words(language_of(interaction.locale.value))
        self.typed = ""
        """The text that a form held. Discord has closed the form, so an error hands this back."""
        self.missed: list[Answer] = []
        """The answers that Discord would not take, to be shown if the user tries again."""
        self._shown = self.told_table = False
        patience = PATIENCE - SECONDS_TO_DEFER * bot_of(interaction).load
        self.responder = Responder(interaction, mode, patience)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def private(self, card: Card | Item) -> None:
        """Answer the user alone, in their language."""
        await self.answer(("private", _card(card)))

    async def public(self, card: Card | Item) -> int | None:
        """Answer the table in its language. Return the message's id, unless it was missed."""
        self.told_table = True
        return await self.answer(("public", _card(card)))

    async def update(self, card: Card | Item) -> None:
        """Replace the message whose button was pressed."""
        await self.answer(("update", _card(card)))

    async def answer(self, answer: Answer) -> int | None:
        how, card = answer
        private = self.on_private_message if how == "update" else how == "private"
        language = self.words if private else words(self.actor.table_language)
        sent = None
        try:
            if self.missed:
                self.missed.append(answer)
                return None
            if how == "update":
                await self.responder.update(card, language)
            else:
                sent = await self.responder.send(card, language, ephemeral=private)
            self._shown = True
        except (OSError, aiohttp.ClientError, discord.HTTPException) as error:
            if isinstance(error, discord.HTTPException) and error.status in _OUR_FAULT:
                raise
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, error)
            # Someone who has seen any of the answer will not think that it failed.
            self.missed += [] if self._shown else [answer]
        return sent

    async def panel(self, card: Card | Item) -> None:
        """Replace the private message that was pressed, or else open a new one."""
        await (self.update if self.on_private_message else self.private)(card)

    async def form(self, form: Form) -> None:
        if not await self.responder.unanswered():
            return await self.private(fact("error-too-slow"))
        # Nothing has been done yet, so a form that comes too late is simply asked for again.
        with suppress(discord.NotFound):
            await self.responder.open(form, self.words)
        return None

    async def acknowledge(self) -> None:
        """End a press without a message of its own."""
        if await self.responder.unanswered() and not self.missed:
            with suppress(discord.HTTPException):
                await self.responder.defer("update")

    async def fail(self, error: BaseException) -> None:
        if isinstance(error, RefusalError):
            cause, names = error.fact, error.names
        else:
            log.error("Interaction %d failed", self.interaction.id, exc_info=error)
            cause, names = fact("error-unexpected", reference=str(self.interaction.id)), {}
        done = len(self.missed)
        try:
            kept = fact("refusal-typed", text=Text(self.typed)) if self.typed else None
            remedy = await self._remedy(error) if isinstance(error, RefusalError) else []
            await self.private(Card([fact("refusal", cause=cause), kept, *remedy], "bad", names))
        except discord.HTTPException as failure:
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, failure)
        # A refusal changed nothing, so a second try may run afresh.
        del self.missed[done:]

    async def _remedy(self, error: RefusalError) -> list[Block]:
        for remedies in REMEDIES.entries(self.app.listeners):
            if remedy := remedies.get(error.fact.kind):
                return await remedy(self, error)
        return []

    def close(self) -> None:
        self.responder.close()


ANSWERED = Signal[[Reply]]()
"""Sent at the end of every command and press, even one that was refused."""
REMEDIES = Registry[Mapping[str, Callable[[Reply, RefusalError], Awaitable[list[Block]]]]]()
"""By kind of refusal, what is offered beneath it."""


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
        if reply.actor.receipts and not reply.missed:
            await memory.spend_receipt(reply.app, reply.actor.request)
        await ANSWERED.send(reply.app.listeners, reply)
    finally:
        reply.close()
        if reply.missed:
            await bot_of(interaction).missed.keep(reply.actor, reply.missed)


async def replay(interaction: discord.Interaction, missed: Sequence[Answer]) -> None:
    """Answer a second try with what the first one did."""
    async with respond(interaction, missed[0][0] if missed else "private") as reply:
        for answer in missed:
            await reply.answer(answer)
        if not reply.missed:
            await reply.private(fact("missed-answer", kept=bool(missed)))


async def report(interaction: discord.Interaction, error: BaseException, typed: str = "") -> None:
    """Tell the user of an error that was raised outside a `respond` block."""
    reply = Reply(interaction, "form")
    reply.typed = typed
    await reply.fail(error)


def _card(card: Card | Item) -> Card:
    return card if isinstance(card, Card) else Card([card])
