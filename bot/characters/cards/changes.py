"""A change to a sheet in words, for the history, for an undo, for the table and for its owner."""

import logging
from collections.abc import Sequence

import discord

from bot.characters.service import history
from bot.characters.service.history import EditRow, Logged
from bot.characters.service.ledger import sheet_line
from bot.chat import layout
from bot.chat.card import Card, mention
from bot.chat.reply import Reply
from bot.i18n.catalog import Words, words
from rules.core.facts import Item, fact, many

log = logging.getLogger(__name__)


def origin(row: EditRow) -> Item:
    """Return the line that says why an edit was made, by whom and when."""
    return many((row.edit.why, by_whom(row.user_id, row.at)), "dots")


def by_whom(user_id: int | None, at: float) -> Item:
    by = fact("edit-by", user=mention(user_id)) if user_id else None
    return many((by, fact("edit-when", at=str(int(at)))), "dots")


def announcement(made: Sequence[Logged]) -> Card:
    told = (sheet_line(entry.name, row.edit.what) for entry, row in made)
    return Card([*told, fact("small", text=origin(made[0].row))])


async def tell_owner(
    client: discord.Client, owner_id: int, made: Sequence[Logged], words: Words
) -> None:
    """Tell an owner of changes by direct message.

    A mention would let them into a private thread.
    """
    channel = fact("mention-channel", id=str(made[0].row.channel_id))
    card = Card([fact("owner-told", channel=channel), *announcement(made).blocks])
    try:
        direct = await client.create_dm(discord.Object(owner_id))
        await direct.send(**layout.message(card, words))
    except discord.HTTPException as error:
        # A member may refuse direct messages. Their /history has the change all the same.
        log.info("An owner could not be told of a change (error %d)", error.code)


async def announce(reply: Reply) -> None:
    """Tell of any change to someone else's PC, whichever route made it."""
    untold = reply.actor.meddled and not reply.told_table
    if untold and (made := await history.to_announce(reply.app, reply.actor)):
        await reply.public(announcement(made))
    news = await history.for_owners(reply.app, reply.actor) if reply.actor.meddled else {}
    for owner_id, theirs in news.items():
        language = words(reply.actor.table_language)
        await tell_owner(reply.interaction.client, owner_id, theirs, language)
