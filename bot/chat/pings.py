"""A phone's notification shows a message's plain text, which a card cannot have.

So a card that pings is sent as text, and then edited into the card.
"""

from itertools import accumulate
from typing import Any

import discord

from bot.chat import layout
from bot.chat.card import Card
from bot.i18n.catalog import Words

PREVIEW_LENGTH = 600


def opening(card: Card, words: Words) -> dict[str, Any]:
    """Return the keyword arguments that send a card, or the stand-in text of one that pings."""
    if not card.pings:
        return layout.message(card, words)
    # A notification would spell out an emoji's name.
    arguments = layout.message(card, words, drawn=None)
    lines = [line for text in layout.texts(arguments["view"]) for line in text.splitlines()]
    ends = accumulate(len(line) + 1 for line in lines)
    shown = [line for line, end in zip(lines, ends, strict=True) if end <= PREVIEW_LENGTH]
    # A cut could fall inside a spoiler, and show what it hides.
    preview = "\n".join(shown).partition("||")[0]
    mentions = " ".join(f"<@{user_id}>" for user_id in card.pings)
    return {"content": f"{mentions}\n{preview}", "allowed_mentions": arguments["allowed_mentions"]}


def edit(card: Card, words: Words) -> dict[str, Any]:
    """Return the keyword arguments that turn any message into this card.

    They allow its mentions again: an edit notifies nobody, but would take the highlight away.
    """
    arguments = layout.message(card, words)
    return {"attachments": arguments.pop("files", []), "content": None, "embeds": [], **arguments}


def is_opening(message: discord.Message) -> bool:
    return message.content.startswith("<@") and not message.components
