"""Asking before a user's data is deleted, and deleting it."""

from bot.services.privacy import erasing
from bot.ui.bot import bot_of
from bot.ui.card import Button, Card
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from rules.core.facts import fact


def ask_to_delete() -> Card:
    yes = Button(confirm.id(), fact("privacy-delete-yes"), "bad")
    return Card(
        [fact("privacy-delete-ask"), yes, Button(keep.id(), fact("privacy-delete-no"))], "bad"
    )


@route("privacy-delete", "update")
async def confirm(reply: Reply, _press: Press) -> None:
    """It names no user: it can only ever erase whoever presses it."""
    bot = bot_of(reply.interaction)
    for play_id, guild_id in await erasing.erase(reply.app, reply.actor.user_id):
        # Another process's sweep sends the rest.
        if bot.serves(guild_id):
            reply.app.wake(play_id)
    await reply.update(Card([fact("privacy-deleted")], "good"))


@route("privacy-keep", "update")
async def keep(reply: Reply, _press: Press) -> None:
    await reply.update(fact("privacy-kept"))
