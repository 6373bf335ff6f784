"""Giving characters away, and the public card on which players claim them."""

from collections.abc import Mapping, Sequence

import discord

from bot.services import characters
from bot.services.app import App
from bot.services.characters import Entry, Id, Stored, ownership
from bot.services.characters.ownership import NOBODY
from bot.ui.card import Block, Button, Card, mention
from bot.ui.layout import chunks
from bot.ui.manifest import views
from bot.ui.respond import Reply
from bot.ui.router import Press, route
from bot.ui.sheets import showing
from rules.core.character import Character
from rules.core.errors import IllegalError
from rules.core.facts import Text, fact

_ON_A_CARD = 10

Offers = Mapping[str, int]
"""Each character's id, and who owned it when it was offered."""


async def give(reply: Reply, text: str | None, member: discord.User | None) -> None:
    stored = await ownership.find(reply.app, reply.actor, text)
    entry, name = stored.entry, Text(stored.entry.name)
    left = await _owner_left(reply, entry)
    ownership.require_giver(reply.actor, entry, owner_left=left)
    if member is None:
        if entry.npc:
            raise IllegalError("error-char-offer-npc", name=name)
        await offer(reply, [stored])
        return
    if member.bot or not isinstance(member, discord.Member):
        raise IllegalError("error-char-recipient")
    await ownership.give(reply.app, reply.actor, entry, member.id, owner_left=left)
    given = fact("char-given", name=name, member=mention(member.id))
    await (reply.private(given) if entry.npc else reply.public(Card([given], pings=[member.id])))


async def offer(reply: Reply, cast: Sequence[Stored[Character]]) -> None:
    for some in chunks([stored for stored in cast if not stored.entry.npc], _ON_A_CARD):
        await reply.public(
            _card(reply.app, some, {s.entry.id: s.entry.owner_id or NOBODY for s in some})
        )


async def _owner_left(reply: Reply, entry: Entry) -> bool:
    """Asks Discord only when the answer matters."""
    guild = reply.interaction.guild
    if guild is None or not reply.actor.manages_server or characters.may_change(reply.actor, entry):
        return False
    try:
        return entry.owner_id is None or not await guild.fetch_member(entry.owner_id)
    except discord.NotFound:
        return True


def _card(app: App, cast: Sequence[Stored[Character]], offers: Offers) -> Card:
    blocks: list[Block] = [fact("char-offer-title")]
    buttons: list[Block] = []
    for stored in cast:
        id_, owner, name = stored.entry.id, stored.entry.owner_id, Text(stored.entry.name)
        taken = (owner or NOBODY) != offers[id_]
        who = fact("char-list-name", name=name)
        if taken and owner:
            who = fact("char-offer-taken", name=name, member=mention(owner))
        summary = views(app, stored.sheet).summary(stored.sheet)
        blocks.append(fact("char-list-line", who=who, summary=summary))
        label = fact("char-claim", name=name)
        buttons.append(Button(claim.id(id_, offers[id_]), label, "primary", disabled=taken))
    return Card([*blocks, *buttons, showing.picker(app, list(cast))])


def _offers_on(message: discord.Message) -> Offers:
    """The card's own buttons say what it offers, so nothing else has to remember."""
    prefix = claim.id("")
    items = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
    ids = (item.custom_id or "" for item in items if isinstance(item, discord.ui.Button))
    pairs = (id_.removeprefix(prefix).split(":") for id_ in ids if id_.startswith(prefix))
    return {id_: int(owner) for id_, owner in pairs}


@route("char-claim", "update")
async def claim(reply: Reply, press: Press) -> None:
    id_, owner = press.arguments
    stored = await ownership.claim(reply.app, reply.actor, Id(id_), int(owner))
    assert reply.interaction.message
    offers = _offers_on(reply.interaction.message)
    await reply.update(
        _card(reply.app, await ownership.on_offer(reply.app, reply.actor, list(offers)), offers)
    )
    await showing.show(reply, stored)
