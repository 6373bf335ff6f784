"""Each post's card carries an unseen number, by which the bot knows it again in the channel."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.services.plays.delivery import Post
from bot.ui import pinging
from bot.ui.card import Card

_LEAST = 2**30
"""Discord numbers the components of other messages from 1."""
_PRIVATE = discord.MessageFlags.ephemeral.flag
_SPOKEN = {
    discord.MessageType[name].value
    for name in ("default", "reply", "chat_input_command", "context_menu_command")
}


def _mark(post: Post) -> int:
    return _LEAST + zlib.crc32(post.id.encode()) % (_LEAST // 2)


def marked(card: Card, post: Post) -> Card:
    return replace(card, mark=_mark(post))


def shows(message: discord.Message, post: Post) -> bool:
    """Whether one of the bot's messages was sent for this post."""
    if post.content.pings and pinging.is_opening(message):
        return True
    return any(getattr(box, "id", None) == _mark(post) for box in message.components)


def interrupts(message: Mapping[str, Any], bot_id: int) -> bool:
    """Whether a new message is one that the table reads, other than a scene's own posts."""
    if message["type"] not in _SPOKEN or message.get("flags", 0) & _PRIVATE:
        return False
    if int(message["author"]["id"]) != bot_id:
        return True
    numbers = (component.get("id", 0) for component in message.get("components", ()))
    # Whatever else the bot sends through the channel is a post, or the text that opens one.
    return "interaction_metadata" in message and max(numbers, default=0) < _LEAST
