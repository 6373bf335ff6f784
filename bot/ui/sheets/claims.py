"""Giving characters away, and the public card on which players claim them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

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
from rules.core.errors import IllegalError, StaleError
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
    # Member.roles drops any role that is not cached, so read the ids that Discord sent.
    roles = frozenset((*member._roles, member.guild.id))
    to_gm = replace(reply.actor, user_id=member.id, roles=roles).is_gm(entry.channel_id)
    if entry.npc and not to_gm and member.id != entry.owner_id:
        warning = fact("char-give-npc-ask", name=name, member=mention(member.id))
        sure = Button(give_npc.id(entry.id, member.id), fact("char-give-npc", name=name), "bad")
        await reply.private(Card([warning, sure], "mixed"))
        return
    await ownership.give(reply.app, reply.actor, entry, member.id, owner_left=left, to_gm=to_gm)
    given = fact("char-given", name=name, member=mention(member.id))
    await (reply.private(given) if entry.npc else reply.public(Card([given], pings=[member.id])))


@route("char-give-npc", "update")
async def give_npc(reply: Reply, press: Press) -> None:
    id_, to = press.arguments
    entry = (await ownership.find(reply.app, reply.actor, id_)).entry
    left = await _owner_left(reply, entry)
    await ownership.give(reply.app, reply.actor, entry, int(to), owner_left=left)
    await reply.update(fact("char-given", name=Text(entry.name), member=mention(int(to))))


async def offer(reply: Reply, cast: Sequence[Stored[Character]]) -> None:
    for some in chunks([stored for stored in cast if not stored.entry.npc], _ON_A_CARD):
        await reply.public(
            _card(reply.app, some, {s.entry.id: s.entry.owner_id or NOBODY for s in some})
        )


async def _owner_left(reply: Reply, entry: Entry) -> bool:
    """Asks Discord only when the answer matters."""
    guild = reply.interaction.guild
    if (
        guild is None
        or not reply.actor.manages_server
        or characters.may_dispose(reply.actor, entry)
    ):
        return False
    try:
        return entry.owner_id is None or not await guild.fetch_member(entry.owner_id)
    except discord.NotFound:
        return True


def _card(
    app: App, cast: Sequence[Stored[Character]], offers: Offers, *, withdrawn: bool = False
) -> Card:
    blocks: list[Block] = [fact("char-offer-withdrawn") if withdrawn else fact("char-offer-title")]
    buttons: list[Button] = []
    for stored in cast:
        id_, owner, name = stored.entry.id, stored.entry.owner_id, Text(stored.entry.name)
        taken = (owner or NOBODY) != offers[id_]
        who = fact("char-list-name", name=name)
        if taken:
            # Nothing redraws this card when a character is handed on, so it names no owner.
            who = fact("char-offer-gone", name=name)
        summary = views(app, stored.sheet).summary(stored.sheet)
        blocks.append(fact("char-list-line", who=who, summary=summary))
        label, closed = fact("char-claim", name=name), taken or withdrawn
        buttons.append(Button(claim.id(id_, offers[id_]), label, "primary", disabled=closed))
    if withdrawn or not all(button.disabled for button in buttons):
        buttons.append(Button(withdraw.id(), fact("char-withdraw"), disabled=withdrawn))
    return Card([*blocks, *buttons, showing.picker(app, list(cast)) if cast else None])


def _buttons_on(message: discord.Message | None) -> dict[str, bool]:
    """The card's own buttons say what it offers, so nothing else has to remember.

    Each one's custom id, and whether it is disabled.
    """
    assert message
    items = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
    return {i.custom_id or "": i.disabled for i in items if isinstance(i, discord.ui.Button)}


async def _offered(reply: Reply) -> tuple[list[Stored[Character]], Offers]:
    prefix, ids = claim.id(""), _buttons_on(reply.interaction.message)
    pairs = (id_.removeprefix(prefix).split(":") for id_ in ids if id_.startswith(prefix))
    offers = {id_: int(owner) for id_, owner in pairs}
    return await ownership.on_offer(reply.app, reply.actor, list(offers)), offers


@route("char-claim", "update")
async def claim(reply: Reply, press: Press) -> None:
    id_, owner = press.arguments
    if _buttons_on(reply.interaction.message).get(withdraw.id()):
        raise StaleError("error-char-withdrawn")
    try:
        stored = await ownership.claim(reply.app, reply.actor, Id(id_), int(owner))
    except StaleError:
        # It was given away or deleted since, so the card is put right for the next reader.
        await reply.update(_card(reply.app, *await _offered(reply)))
        raise
    await reply.update(_card(reply.app, *await _offered(reply)))
    await showing.show(reply, stored)


@route("char-withdraw", "update")
async def withdraw(reply: Reply, _press: Press) -> None:
    cast, offers = await _offered(reply)
    for entry in (s.entry for s in cast if (s.entry.owner_id or NOBODY) == offers[s.entry.id]):
        ownership.require_giver(reply.actor, entry, owner_left=await _owner_left(reply, entry))
    await reply.update(_card(reply.app, cast, offers, withdrawn=True))
