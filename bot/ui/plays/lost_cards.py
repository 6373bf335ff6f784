"""Finds and changes a roll's public card, which was sent as an interaction's own answer."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.i18n.catalog import words
from bot.ui import pinging
from bot.ui.card import Card
from bot.ui.respond import Reply

_SEARCHED = 100


async def find(reply: Reply, play_id: str, interactions: Collection[int]) -> int | None:
    """By its buttons, or by what it answered if it has none. The bot may not be let to look."""
    channel, answered = reply.interaction.channel, None
    if not isinstance(channel, discord.abc.Messageable):
        return None
    with suppress(discord.HTTPException):
        after = discord.Object(min(interactions))
        async for message in channel.history(limit=_SEARCHED, after=after, oldest_first=True):
            if message.author != reply.interaction.client.user:
                continue
            controls = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
            if any(f":{play_id}" in (getattr(c, "custom_id", "") or "") for c in controls):
                return message.id
            if message.interaction_metadata and message.interaction_metadata.id in interactions:
                answered = answered or message.id
    return answered


async def replace(reply: Reply, message_id: int, card: Card) -> None:
    """If Discord refuses, the old card's buttons say that its roll has gone."""
    channel = reply.interaction.client.get_partial_messageable(reply.actor.channel_id)
    arguments = pinging.edit(card, words(reply.actor.table_language))
    with suppress(discord.HTTPException):
        await channel.get_partial_message(message_id).edit(**arguments)
