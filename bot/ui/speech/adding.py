"""Add to the log. Discord hands over the one message that a menu is used on, with no intent."""

import discord

from bot.services.speech import Speech, adding
from bot.services.speech.adding import Posted
from bot.ui.card import Beside, Button, Card, mention
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.speech.saying import name_of
from rules.core.errors import IllegalError
from rules.core.facts import Fact, fact


def _link(speech: Speech) -> Fact:
    path = f"{speech.guild_id}/{speech.channel_id}/{speech.id}"
    return fact("post-link", path=path)


async def add(reply: Reply, message: discord.Message) -> None:
    author = message.author
    if author == reply.interaction.client.user:
        raise IllegalError("error-post-by-bot")
    if not message.content.strip():
        raise IllegalError("error-post-no-text")
    author_id = None if author.bot else author.id
    post = Posted(message.id, author_id, author.display_name, message.clean_content)
    speech, new = await adding.add(reply.app, reply.actor, post)
    button = Button(take_out.id(speech.id), fact("post-take-out"))
    if new and author_id != reply.actor.user_id:
        told = fact("post-added-by-gm", gm=mention(reply.actor.user_id), post=_link(speech))
        await reply.public(Card([Beside(told, button)]))
    else:
        await reply.private(Card([fact("post-added", new=new, name=name_of(speech.said)), button]))


@route("post-take-out", "update")
async def take_out(reply: Reply, press: Press) -> None:
    speech = await adding.take_out(reply.app, reply.actor, int(press.arguments[0]))
    told = fact("post-taken-out", user=mention(reply.actor.user_id), post=_link(speech))
    await reply.update(told)
    if reply.on_private_message and speech.user_id != reply.actor.user_id:
        await reply.public(told)
