"""Where a PC plays, and the buttons with which its owner takes it out."""

from bot.characters import service as characters
from bot.characters.service import Entry
from bot.chat.card import Beside, Block, Button, Card
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.party.service import members
from bot.scenes.cards.invitations import invited, place_name
from bot.scenes.service import conflicts
from rules.core.facts import Text, fact

_MOST_PLACES = 10
"""The most places that fit on one card. The rest move up as the owner leaves these."""


@route("places", "update")
async def places(reply: Reply, press: Press) -> None:
    await _offer_leaving(reply, await invited(reply, press.arguments[0]))


async def _offer_leaving(reply: Reply, entry: Entry) -> None:
    found = await characters.places_of(reply.app, entry)
    rows: list[Block] = [
        Beside(
            place_name(place.channel_id, scene=bool(place.play_id)),
            Button(leave.id(entry.id, place.table_id, place.play_id or ""), fact("places-leave")),
        )
        for place in found[:_MOST_PLACES]
    ]
    heading = fact("places-heading", name=Text(entry.name), any=bool(rows))
    await reply.panel(Card([heading, *rows]))


@route("leave", "update")
async def leave(reply: Reply, press: Press) -> None:
    """Take a PC out of a party or a scene.

    This works from any channel, since the owner may have been shut out of the other.
    """
    id_, table_id, play_id = press.arguments
    entry = await invited(reply, id_)
    if play_id:
        await conflicts.remove(reply.app, reply.actor, play_id, entry.id)
    else:
        await members.leave(reply.app, reply.actor, entry.id, int(table_id))
    await _offer_leaving(reply, entry)
