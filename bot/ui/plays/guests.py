"""Joining a conflict, staying away from it, and bringing in NPCs."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.services import characters
from bot.services.characters import Entry
from bot.services.plays import conflicts
from bot.services.plays.loaded import LoadedPlay, read
from bot.services.plays.stepping import Stepped
from bot.ui import layout
from bot.ui.card import Block, Button, Card, Form, Select
from bot.ui.plays import outcome
from bot.ui.plays.failures import report_failure
from bot.ui.plays.panel import secrets_told
from bot.ui.respond import Reply
from bot.ui.router import Press, Route, route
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
    """Pressing Join does not put the thread in anyone's list, and a live table is not pinged."""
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
    """Several can be picked at once, so each 25 get a menu of their own."""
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
    return await finish(reply, await conflicts.attend(app, actor, play_id, chosen))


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


@route("npcs", "private")
async def npcs(reply: Reply, press: Press) -> None:
    await offer_npcs(reply, await read(reply.app, reply.actor, press.arguments[0]))


async def offer_npcs(reply: Reply, loaded: LoadedPlay) -> None:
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
    await reply.form(typing_form(typed_npcs.id(loaded.id), loaded.row.kind))


def typing_form(custom_id: str, kind: str) -> Form:
    field = Field("lines", fact("npcs-field"), limit=layout.MOST_TEXT)
    return Form(custom_id, fact("setup-npcs"), [field], note=Fact(f"npcs-format-{kind}"))


@route("npcs-typed", "update")
async def typed_npcs(reply: Reply, press: Press) -> None:
    play_id, text = press.arguments[0], press.fields["lines"]
    await finish(reply, await conflicts.add_typed_npcs(reply.app, reply.actor, play_id, text))
