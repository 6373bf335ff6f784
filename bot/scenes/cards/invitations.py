"""Asks a PC's owner to bring it into a party or a scene, and lets them take it out again."""

from collections.abc import Sequence

from bot.characters import service as characters
from bot.characters.service import Entry, Id
from bot.chat.card import Button, Card, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, link, route
from rules.core.character import Character
from rules.core.facts import Fact, Text, fact


def place_name(channel_id: int, *, scene: bool) -> Fact:
    return fact("place", scene=scene, channel=fact("mention-channel", id=str(channel_id)))


async def invite(
    reply: Reply, entries: Sequence[Entry], channel_id: int, verb: str, *arguments: str
) -> None:
    """Post an invitation for each PC.

    Accept leads to `verb`, with the PC's id after `arguments`.
    """
    for entry in entries:
        assert entry.owner_id
        text = fact(
            "invitation",
            owner=mention(entry.owner_id),
            gm=mention(reply.actor.user_id),
            name=Text(entry.name),
            place=place_name(channel_id, scene=bool(arguments)),
        )
        yes = Button(link(verb, *arguments, entry.id), fact("invitation-accept"), "good")
        no = Button(decline.id(entry.id), fact("invitation-decline"))
        await reply.public(Card([text, yes, no], pings=[entry.owner_id]))


async def invited(reply: Reply, id_: str) -> Entry:
    """Return the PC on an invitation, if it is the presser's own."""
    stored = await characters.find(reply.app, reply.actor, Character, Id(id_), "see")
    characters.require_owner(reply.actor, stored.entry)
    return stored.entry


async def answered(reply: Reply, entry: Entry, *, accepted: bool) -> None:
    await reply.update(fact("invitation-answered", name=Text(entry.name), accepted=accepted))


@route("invitation-no", "update")
async def decline(reply: Reply, press: Press) -> None:
    await answered(reply, await invited(reply, press.arguments[0]), accepted=False)
