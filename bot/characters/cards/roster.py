"""The lists of a server's characters, and the public card on which players claim them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import discord

from bot.characters import service
from bot.characters.cards import offers, parts, sheet
from bot.characters.cards.sheet import picker
from bot.characters.cards.views import WithSheets, views
from bot.characters.service import Entry, Id, Stored, roster
from bot.characters.service.roster import NOBODY
from bot.chat.card import Block, Button, Card, mention
from bot.chat.layout import chunks
from bot.chat.reply import Reply, roles_of
from bot.chat.router import Press, route
from bot.core.app import App
from rules.core.character import Character
from rules.core.errors import IllegalError, StaleError
from rules.core.facts import Item, Text, fact, many

_ON_A_CARD = 10
Offers = Mapping[str, int]
"""Each character's id, and who owned it when it was offered."""


async def listing(reply: Reply, number: int = 1, *, npc: bool) -> Card:
    page = await roster.page(reply.app, reply.actor, number, npc=npc)
    if not page.characters:
        games = await offers.games_here(reply, WithSheets)
        making = offers.new_npcs(games) if npc else offers.new_character(games)
        return Card([fact("char-list-empty", npc=npc), *making, offers.importing()])
    which = "npc" if npc else "pc"
    return Card(
        [
            fact("char-list-title", npc=npc),
            *(
                _line(reply.app, stored, stored.entry.id in page.in_play)
                for stored in page.characters
            ),
            parts.page_note(page.number, page.count),
            picker(reply.app, page.characters),
            *parts.page_buttons(lambda n: turn.id(which, n), page.number, page.count),
        ]
    )


def _line(app: App, stored: Stored[Character], in_play: bool) -> Item:
    entry = stored.entry
    owner = mention(entry.owner_id) if entry.owner_id and not entry.npc else None
    name = fact("char-list-name", name=Text(entry.name))
    return fact(
        "char-list-line",
        who=many((name, fact("char-list-active") if in_play else owner), "dots"),
        summary=views(app, stored.sheet).summary(stored.sheet),
    )


@route("char-list", "update")
async def turn(reply: Reply, press: Press) -> None:
    which, number = press.arguments
    await reply.panel(await listing(reply, int(number), npc=which == "npc"))


async def give(reply: Reply, text: str | None, member: discord.User | None) -> None:
    stored = await roster.find(reply.app, reply.actor, text)
    entry, name = stored.entry, Text(stored.entry.name)
    left = await _owner_left(reply, entry)
    roster.require_giver(reply.actor, entry, owner_left=left)
    if member is None:
        if entry.npc:
            raise IllegalError("error-char-offer-npc", name=name)
        await reply.public(next(offers_of(reply.app, [stored])))
        return
    if member.bot or not isinstance(member, discord.Member):
        raise IllegalError("error-char-recipient")
    roles = roles_of(member)
    to_gm = replace(reply.actor, user_id=member.id, roles=roles).is_gm(entry.channel_id)
    if entry.npc and not to_gm and member.id != entry.owner_id:
        warning = fact("char-give-npc-ask", name=name, member=mention(member.id))
        sure = Button(give_npc.id(entry.id, member.id), fact("char-give-npc", name=name), "bad")
        await reply.private(Card([warning, sure], "mixed"))
        return
    await roster.give(reply.app, reply.actor, entry, member.id, owner_left=left, to_gm=to_gm)
    given = fact("char-given", name=name, member=mention(member.id))
    await (reply.private(given) if entry.npc else reply.public(Card([given], pings=[member.id])))


@route("char-give-npc", "update")
async def give_npc(reply: Reply, press: Press) -> None:
    id_, to = press.arguments
    entry = (await roster.find(reply.app, reply.actor, id_)).entry
    left = await _owner_left(reply, entry)
    await roster.give(reply.app, reply.actor, entry, int(to), owner_left=left)
    await reply.update(fact("char-given", name=Text(entry.name), member=mention(int(to))))


def offers_of(app: App, cast: Sequence[Stored[Character]]) -> Iterator[Card]:
    """Yield the cards on which players claim these characters' PCs."""
    for some in chunks([stored for stored in cast if not stored.entry.npc], _ON_A_CARD):
        yield _card(app, some, {s.entry.id: s.entry.owner_id or NOBODY for s in some})


async def _owner_left(reply: Reply, entry: Entry) -> bool:
    """Return whether a character's owner has left the server, asking Discord only if it matters."""
    guild = reply.interaction.guild
    if guild is None or not reply.actor.manages_server or service.may_dispose(reply.actor, entry):
        return False
    try:
        return entry.owner_id is None or not await guild.fetch_member(entry.owner_id)
    except discord.NotFound:
        return True


def _card(
    app: App, cast: Sequence[Stored[Character]], offers: Offers, *, withdrawn: bool = False
) -> Card:
    title = fact("char-offer-withdrawn") if withdrawn else fact("char-offer-title")
    blocks: list[Block | None] = [title]
    for stored in cast:
        id_, owner, name = stored.entry.id, stored.entry.owner_id, Text(stored.entry.name)
        taken = (owner or NOBODY) != offers[id_]
        who = fact("char-list-name", name=name)
        if taken:
            # Nothing redraws this card when a character is handed on, so it names no owner.
            who = fact("char-offer-gone", name=name)
        summary = views(app, stored.sheet).summary(stored.sheet)
        blocks.append(fact("char-list-line", who=who, summary=summary))
        if stored.sheet.pitch and not taken:
            blocks.append(Text(stored.sheet.pitch))
        label, closed = fact("char-claim", name=name), taken or withdrawn
        blocks.append(Button(claim.id(id_, offers[id_]), label, "primary", disabled=closed))
    blocks.append(sheet.picker(app, list(cast)) if cast else None)
    if withdrawn or any(isinstance(block, Button) and not block.disabled for block in blocks):
        blocks.append(Button(withdraw.id(), fact("char-withdraw"), disabled=withdrawn))
    return Card(blocks)


def _buttons_on(message: discord.Message | None) -> dict[str, bool]:
    """Return each button's custom id, and whether it is disabled.

    A card's own buttons say what it offers, so nothing else has to remember.
    """
    assert message
    items = discord.ui.LayoutView.from_message(message, timeout=None).walk_children()
    return {i.custom_id or "": i.disabled for i in items if isinstance(i, discord.ui.Button)}


async def _offered(reply: Reply) -> tuple[list[Stored[Character]], Offers]:
    prefix, ids = claim.id(""), _buttons_on(reply.interaction.message)
    pairs = (id_.removeprefix(prefix).split(":") for id_ in ids if id_.startswith(prefix))
    offers = {id_: int(owner) for id_, owner in pairs}
    return await roster.on_offer(reply.app, reply.actor, list(offers)), offers


@route("char-claim", "update")
async def claim(reply: Reply, press: Press) -> None:
    id_, owner = press.arguments
    if _buttons_on(reply.interaction.message).get(withdraw.id()):
        raise StaleError("error-char-withdrawn")
    try:
        stored = await roster.claim(reply.app, reply.actor, Id(id_), int(owner))
    except StaleError:
        # The character has been given away or deleted, so correct the card for its next reader.
        await reply.update(_card(reply.app, *await _offered(reply)))
        raise
    await reply.update(_card(reply.app, *await _offered(reply)))
    await sheet.show(reply, stored)


@route("char-withdraw", "update")
async def withdraw(reply: Reply, _press: Press) -> None:
    cast, offers = await _offered(reply)
    for entry in (s.entry for s in cast if (s.entry.owner_id or NOBODY) == offers[s.entry.id]):
        roster.require_giver(reply.actor, entry, owner_left=await _owner_left(reply, entry))
    await reply.update(_card(reply.app, cast, offers, withdrawn=True))
