"""Tells someone when a conflict's thread cannot be written to, and what to do about it."""

from typing import Protocol, cast

import discord

from bot.services.sitting import Sitting
from bot.ui.card import Button, Card
from bot.ui.plays.courier import LOCKED, UNKNOWN_CHANNEL
from bot.ui.plays.outbox import Outbox, Trouble
from bot.ui.respond import Reply
from bot.ui.router import link
from rules.core.facts import Fact, Text, fact


class _HasOutbox(Protocol):
    outbox: Outbox


async def report_trouble(reply: Reply, sitting: Sitting) -> None:
    """Call it after answering, since it waits for the play's posts."""
    trouble = await cast(_HasOutbox, reply.interaction.client).outbox.settled(sitting.id)
    if trouble:
        await reply.private(_card(sitting, trouble))


def stranded_card(sitting: Sitting, cause: Fact) -> Card:
    move = Button(link("move", sitting.id, sitting.row.channel_id), fact("trouble-move"), "primary")
    return Card([fact("refusal", cause=cause), move], "bad")


def deleted(sitting: Sitting) -> Fact:
    return fact("trouble-deleted", name=Text(sitting.play.state.name))


def _card(sitting: Sitting, trouble: Trouble) -> Card:
    error, kind = trouble.error, sitting.row.kind
    code = error.code if isinstance(error, discord.HTTPException) else None
    if code == UNKNOWN_CHANNEL:
        return stranded_card(sitting, deleted(sitting))
    if code == LOCKED:
        return stranded_card(sitting, fact("trouble-locked", kind=kind))
    if isinstance(error, discord.Forbidden):
        threaded = sitting.row.channel_id != sitting.row.table_id
        cause = fact("trouble-forbidden", kind=kind, threaded=threaded)
    else:
        cause = fact("trouble-passing")
    return Card([fact("refusal", cause=cause)], "bad")
