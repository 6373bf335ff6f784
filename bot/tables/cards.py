"""The setup card: a channel's GMs, its settings, and what the bot lacks there."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.characters.cards import offers
from bot.chat import permissions
from bot.chat.card import Block, Button, Card, Select, mention
from bot.chat.reply import Reply
from bot.chat.router import Press, route
from bot.core.actor import Actor
from bot.core.games import GameRules
from bot.core.table import GM_ROLE, LANGUAGE, REMINDER_HOURS, Table
from bot.i18n.catalog import languages, words
from bot.plays.service import reminders
from bot.tables import service
from bot.tables.service import Scope, Setting
from rules.core.character import C
from rules.core.decisions import Option
from rules.core.facts import Item, Text, fact, many


@dataclass(frozen=True, kw_only=True)
class WithSettings(GameRules[C]):
    """The part of a game's manifest that adds to a table's card."""

    on_setup_card: Callable[[Table], tuple[Item, Button]] | None = None
    """A line about the game's own settings, and the button that changes them."""


async def card(reply: Reply) -> Card:
    actor, table = reply.actor, reply.actor.table
    own, servers = (service.named_gms(table, scope) for scope in Scope)
    of_games = [
        g.on_setup_card(table)
        for g in await offers.games_here(reply, WithSettings)
        if g.on_setup_card
    ]
    blocks: list[Block | None] = [
        fact("table-title", channel=fact("mention-channel", id=str(table.channel_id))),
        gms_line(actor),
        fact("table-gms-replaced", gms=many(map(named, servers))) if own and servers else None,
        fact("table-language", language=language_name(actor.table_language)),
        *(line for line, _ in of_games),
        fact("table-reminders", hours=table.reminder_hours),
        permissions.report(reply.interaction),
    ]
    if service.may_set(actor, Scope.CHANNEL):
        current = actor.table_language
        spoken = [
            Option(code, language_name(code), selected=code == current) for code in languages()
        ]
        blocks.append(Select(set_language.id(), fact("table-language-pick"), spoken))
    blocks += [
        Button(clear.id(scope, name), fact("table-clear", name=name, server=scope is Scope.SERVER))
        for scope in Scope
        for name in (LANGUAGE, REMINDER_HOURS)
        if service.may_set(actor, scope)
        and any((row.channel_id, row.name) == (scope.of(table), name) for row in table.rows)
    ]
    if actor.manages_server and (own or servers):
        options = [
            Option(
                f"{scope}:{gm.name}:{gm.target_id}", Text(gm.value or str(gm.target_id)), scope.fact
            )
            for scope in Scope
            for gm in service.named_gms(table, scope)
        ]
        blocks.append(Select(remove_gm.id(), fact("table-remove-gm"), options))
    if actor.manages_server and not actor.is_gm():
        blocks.append(Button(become_gm.id(), fact("table-become-gm"), "primary"))
    return Card([*blocks, *(button for _, button in of_games)])


def gms_line(actor: Actor) -> Item:
    gms = actor.table.gms()
    if not gms:
        return fact("table-no-gm")
    inherited = not service.named_gms(actor.table, Scope.CHANNEL)
    return fact("table-gms", gms=many(map(named, gms)), inherited=inherited)


def named(gm: Setting) -> Item:
    if gm.name == GM_ROLE:
        return fact("mention-role", id=str(gm.target_id))
    return mention(gm.target_id)


def language_name(language: str) -> Text:
    """Return a language's name in that language itself, so that its speakers can find it."""
    return Text(words(language).say(fact("language-name"), plain=True))


async def change_gms(
    reply: Reply, scope: Scope, add: Setting | None, remove: Setting | None
) -> Card:
    """Add or remove a GM, and return the card that tells the table."""
    inherited = [
        gm for gm in reply.actor.table.gms() if gm.channel_id != reply.actor.table.channel_id
    ]
    table = await service.change_gms(reply.app, reply.actor, scope, add, remove)
    reply.actor = replace(reply.actor, table=table)
    now = {gm.target_id for gm in table.gms()}
    displaced = [gm for gm in inherited if gm.target_id not in now and scope is Scope.CHANNEL]
    return Card(
        [
            fact("table-gm-removed", gm=named(remove), scope=scope) if remove else None,
            fact("table-gm-added", gm=named(add), scope=scope) if add else None,
            None if add and now == {add.target_id} else gms_line(reply.actor),
            fact("table-gms-displaced", gms=many(map(named, displaced))) if displaced else None,
        ]
    )


@route("table-setup", "private")
async def show(reply: Reply, _press: Press) -> None:
    await reply.private(await card(reply))


@route("table-language", "update")
async def set_language(reply: Reply, press: Press) -> None:
    language = press.chosen[0]
    table = await service.put(reply.app, reply.actor, Scope.CHANNEL, LANGUAGE, language)
    reply.actor = replace(reply.actor, table=table)
    await reply.panel(await card(reply))
    name = language_name(language)
    await reply.public(fact("table-language-set", language=name, scope=Scope.CHANNEL))


@route("table-clear", "update")
async def clear(reply: Reply, press: Press) -> None:
    """Clear a setting, so that a channel follows its server again, and a server the default."""
    scope, name = Scope(press.arguments[0]), press.arguments[1]
    table = await service.reset(reply.app, reply.actor, scope, [name])
    reply.actor = replace(reply.actor, table=table)
    now = fact("table-language", language=language_name(reply.actor.table_language))
    if name == REMINDER_HOURS:
        await reminders.reschedule(reply.app, reply.actor.guild)
        now = fact("table-reminders", hours=table.reminder_hours)
    await reply.panel(await card(reply))
    await reply.public(fact("table-cleared", scope=scope, now=now))


async def name_self_gm(reply: Reply) -> Card:
    user = reply.interaction.user
    added = service.gm(user.id, user.display_name, role=False)
    return await change_gms(reply, Scope.CHANNEL, added, None)


@route("table-become-gm", "update")
async def become_gm(reply: Reply, _press: Press) -> None:
    news = await name_self_gm(reply)
    await reply.panel(await card(reply))
    await reply.public(news)


@route("table-remove-gm", "update")
async def remove_gm(reply: Reply, press: Press) -> None:
    """Remove a GM. The menu also reaches a member who has left, whom a command cannot name."""
    scope, name, target_id = press.chosen[0].split(":")
    removed = service.gm(int(target_id), role=name == GM_ROLE)
    news = await change_gms(reply, Scope(scope), None, removed)
    await reply.panel(await card(reply))
    await reply.public(news)
