"""The one way to answer an interaction, and the one path that errors take."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

import aiohttp
import discord

from bot.i18n.catalog import language_of, words
from bot.services import history
from bot.services.actor import Actor
from bot.services.app import App
from bot.ui import changes, layout
from bot.ui.actors import actor_of
from bot.ui.bot import bot_of
from bot.ui.card import Card, Form
from bot.ui.missed import Answer
from bot.ui.responder import Mode, Responder
from rules.core.errors import RefusalError
from rules.core.facts import Item, Text, fact

log = logging.getLogger(__name__)

__all__ = ["Mode", "Reply", "actor_of", "app_of", "replay", "report", "respond"]

PATIENCE = 2.0
"""Seconds before deferring. Discord allows three."""
SECONDS_TO_DEFER = 0.001
"""Set aside for each interaction in hand, so that in a rush they are not all deferred at once."""
_OUR_FAULT = (400, 403, 413)


def app_of(interaction: discord.Interaction) -> App:
    return bot_of(interaction).app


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
        self._shown = self._told_table = False
        patience = PATIENCE - SECONDS_TO_DEFER * bot_of(interaction).load
        self._responder = Responder(interaction, mode, patience)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def private(self, card: Card | Item) -> None:
        """In the user's language."""
        await self.answer(("private", _card(card)))

    async def public(self, card: Card | Item) -> int | None:
        """In the table's language. Returns the message's id, unless it was missed."""
        self._told_table = True
        return await self.answer(("public", _card(card)))

    async def announce(self) -> None:
        """A change to someone else's PC is never silent, whichever route made it."""
        made = await history.to_announce(self.app, self.actor) if self.actor.meddled else []
        # What a hidden roll shows the table says nothing of the sheets.
        if unsaid := [logged for logged in made if logged.row.play_id or not self._told_table]:
            await self.public(changes.announcement(unsaid))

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
                await self._responder.update(card, language)
            else:
                sent = await self._responder.send(card, language, ephemeral=private)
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
        interaction = self.interaction
        if not await self._responder.unanswered():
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
        if await self._responder.unanswered() and not self.missed:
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
            remedy = []
            if isinstance(error, RefusalError) and cause.kind in remedies:
                remedy = await remedies[cause.kind](self, error)
            await self.private(Card([fact("refusal", cause=cause), kept, *remedy], "bad", names))
        except discord.HTTPException as failure:
            log.warning("Interaction %d could not be answered: %s", self.interaction.id, failure)
        # A refusal changed nothing, so a second try may run afresh.
        del self.missed[done:]

    def close(self) -> None:
        self._responder.close()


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
        await reply.announce()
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
