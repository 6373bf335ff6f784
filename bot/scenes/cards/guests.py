"""Joining a conflict, staying away from it, and bringing others in."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.characters import service as characters
from bot.characters.service import Entry
from bot.chat import layout
from bot.chat.card import Block, Button, Card, Form, Select
from bot.chat.reply import Reply
from bot.chat.router import Press, Route, route
from bot.plays.cards import outcome
from bot.plays.cards.outcome import report_failure
from bot.plays.cards.prompts import secrets_told
from bot.plays.service.actions import Stepped
from bot.plays.service.loaded import LoadedPlay, read
from bot.scenes.cards import invitations
from bot.scenes.service import conflicts
from rules.core.decisions import Field, Option
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Text, Who, fact, many

_MOST_MENUS = 8


async def finish(reply: Reply, stepped: Stepped) -> None:
    """End a press or a command whose outcome the thread tells."""
    if told := secrets_told(stepped.loaded, reply.actor, stepped.events):
        await reply.panel(Card(told, names=stepped.loaded.names))
    elif reply.interaction.message and not reply.on_private_message:
        await outcome.show(reply, stepped.thread)
    else:
        await reply.panel(outcome.in_private(stepped, None))
    await seated(reply, stepped)


async def seated(reply: Reply, stepped: Stepped) -> None:
    await _add_to_thread(reply, stepped)
    await report_failure(reply, stepped.loaded)


async def _add_to_thread(reply: Reply, stepped: Stepped) -> None:
    """Add new guests' players to the thread.

    Pressing Join does not put the thread in anyone's list, and a live table is not pinged.
    """
    loaded, known = stepped.loaded, stepped.before.guests if stepped.before else ()
    if loaded.row.channel_id != loaded.row.table_id:
        for user_id in loaded.users(
            s for s in loaded.guests if s not in known and loaded.is_player(s)
        ):
            with suppress(discord.HTTPException):
                await reply.interaction.client.http.add_user_to_thread(
                    loaded.row.channel_id, user_id
                )


def _menus(to: Route, loaded: LoadedPlay, label: Fact, entries: Sequence[Entry]) -> list[Select]:
    """Return menus of characters. Several can be picked at once, so each 25 get their own."""
    parts = layout.chunks(entries, layout.MOST_OPTIONS)[:_MOST_MENUS]
    return [
        Select(
            to.id(loaded.id, number),
            fact("menu-part", label=label, part=number, parts=len(parts)) if parts[1:] else label,
            [Option(entry.id, Text(entry.name)) for entry in part],
            most=len(part),
        )
        for number, part in enumerate(parts, 1)
    ]


@route("join", "update")
async def join(reply: Reply, press: Press) -> None:
    app, actor, play_id = reply.app, reply.actor, press.arguments[0]
    chosen = press.chosen
    if not chosen:
        loaded = await read(app, actor, play_id)
        entries = await conflicts.could_join(app, actor, loaded)
        own = conflicts.own_guests(actor, loaded)
        if not entries:
            with loaded.naming():
                raise IllegalError("error-already-guest", who=many(map(Who, own)))
        # After one has joined, a second press may be a slip: ask.
        if len(entries) > 1 or own:
            menus = _menus(join, loaded, fact("setup-who-comes"), entries)
            return await reply.panel(Card([fact("setup-who-comes"), *menus]))
        chosen = (entries[0].id,)
    return await _bring(reply, play_id, chosen)


async def _bring(reply: Reply, play_id: str, ids: Sequence[str]) -> None:
    app, actor = reply.app, reply.actor
    loaded, invited = await conflicts.to_invite(app, actor, play_id, ids)
    if coming := [id_ for id_ in ids if id_ not in {entry.id for entry in invited}]:
        await finish(reply, await conflicts.attend(app, actor, play_id, coming))
    else:
        await reply.panel(fact("invitation-sent", names=many(Text(e.name) for e in invited)))
    await invitations.invite(reply, invited, loaded.row.channel_id, accept.verb, play_id)


@route("scene-yes", "update")
async def accept(reply: Reply, press: Press) -> None:
    play_id, id_ = press.arguments
    entry = await invitations.invited(reply, id_)
    stepped = await conflicts.attend(reply.app, reply.actor, play_id, [entry.id])
    await invitations.answered(reply, entry, accepted=True)
    await seated(reply, stepped)


@route("stay-away", "update")
async def stay_away(reply: Reply, press: Press) -> None:
    app, actor, play_id = reply.app, reply.actor, press.arguments[0]
    chosen = press.chosen
    if not chosen:
        loaded = await read(app, actor, play_id)
        entries = [loaded.characters[s].entry for s in conflicts.own_guests(actor, loaded)]
        entries = entries or await conflicts.could_join(app, actor, loaded)
        if len(entries) > 1:
            menus = _menus(stay_away, loaded, fact("setup-who-stays"), entries)
            return await reply.panel(Card([fact("setup-who-stays"), *menus]))
        chosen = (entries[0].id,)
    return await finish(reply, await conflicts.attend(app, actor, play_id, chosen, coming=False))


@route("pcs", "private")
async def pcs(reply: Reply, press: Press) -> None:
    """Offer a GM the server's PCs, with this table's first."""
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    loaded.require_gm(reply.actor)
    listed = await characters.listed(reply.app, reply.actor, loaded.kind.sheet)
    out = [entry for entry in listed if not entry.npc and entry.id not in loaded.guests]
    if not out:
        raise IllegalError("error-no-pcs-out")
    out.sort(key=lambda entry: entry.channel_id != loaded.row.table_id)
    await reply.panel(Card([fact("pcs-prompt"), *_menus(join, loaded, fact("pcs-menu"), out)]))


@route("npcs", "private")
async def npcs(reply: Reply, press: Press) -> None:
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    loaded.require_gm(reply.actor)
    await reply.panel(Card(await npc_offer(reply, loaded)))


async def npc_offer(reply: Reply, loaded: LoadedPlay) -> list[Block]:
    listed = await characters.listed(reply.app, reply.actor, loaded.kind.sheet)
    saved = [entry for entry in listed if entry.npc and entry.id not in loaded.guests]
    return [
        fact("npcs-prompt", saved=bool(saved)),
        *_menus(join, loaded, fact("npcs-saved"), saved),
        Button(npc_form.id(loaded.id), fact("npcs-type"), "primary"),
    ]


@route("npc-form", "form")
async def npc_form(reply: Reply, press: Press) -> None:
    loaded = await read(reply.app, reply.actor, press.arguments[0])
    await reply.form(typing_form(typed_npcs.id(loaded.id), loaded.conflict.kind))


def typing_form(custom_id: str, kind: str) -> Form:
    field = Field("lines", fact("npcs-field"), limit=layout.MOST_TEXT)
    return Form(custom_id, fact("setup-npcs"), [field], note=Fact(f"npcs-format-{kind}"))


@route("npcs-typed", "update")
async def typed_npcs(reply: Reply, press: Press) -> None:
    play_id, text = press.arguments[0], press.fields["lines"]
    await finish(reply, await conflicts.add_typed_npcs(reply.app, reply.actor, play_id, text))
