"""Tells someone when a conflict's thread cannot be written to, and what to do about it."""

import discord

from bot.services.plays.loaded import LoadedPlay
from bot.ui.bot import bot_of
from bot.ui.card import Button, Card, mention
from bot.ui.plays.retries import Failure
from bot.ui.plays.sender import LOCKED, UNKNOWN_CHANNEL
from bot.ui.respond import Reply
from bot.ui.router import link
from rules.core.facts import Fact, Text, fact

NO_ACCESS = 50001


async def report_failure(reply: Reply, loaded: LoadedPlay) -> None:
    """Call it after answering, since it waits for the play's posts."""
    failure = await bot_of(reply.interaction).outbox.settled(loaded.id)
    if failure:
        await reply.private(_card(reply, loaded, failure))


def stranded_card(loaded: LoadedPlay, cause: Fact) -> Card:
    move = Button(link("move", loaded.id, loaded.row.channel_id), fact("failure-move"), "primary")
    return Card([fact("refusal", cause=cause), move], "bad")


def deleted(loaded: LoadedPlay) -> Fact:
    return fact("failure-deleted", name=Text(loaded.conflict_state.name))


def _card(reply: Reply, loaded: LoadedPlay, failure: Failure) -> Card:
    error, kind = failure.error, loaded.row.kind
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code == UNKNOWN_CHANNEL:
        return stranded_card(loaded, deleted(loaded))
    if code == LOCKED:
        return stranded_card(loaded, fact("failure-locked", kind=kind))
    here, me = reply.interaction.channel, reply.interaction.client.user
    private = isinstance(here, discord.Thread) and here.is_private()
    if code == NO_ACCESS and private and me and reply.interaction.app_permissions.view_channel:
        cause = fact("failure-private", bot=mention(me.id))
    elif isinstance(error, discord.Forbidden):
        threaded = loaded.row.channel_id != loaded.row.table_id
        cause = fact("failure-forbidden", kind=kind, threaded=threaded)
    else:
        cause = fact("failure-passing")
    return Card([fact("refusal", cause=cause)], "bad")
