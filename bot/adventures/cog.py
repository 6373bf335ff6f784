"""A conflict's `prepare` and `start`, and `/table export` and `/table import`."""

from collections.abc import Awaitable, Callable
from typing import cast

import discord
from discord import app_commands

from bot.adventures.cards import file as file_cards
from bot.adventures.cards import preparation as cards
from bot.adventures.service import preparations, shelf
from bot.chat import options, rates
from bot.chat.bot import Bot
from bot.chat.reply import Reply, respond
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Parts, State
from bot.i18n.translator import choices, described
from bot.imports.cards.buttons import download
from bot.scenes.cards import start as start_cards
from bot.scenes.cog import Opening, conflict_group, opening
from rules.core.facts import Text
from rules.core.game import Pace
from rules.core.text import fold


def prepared_names(kind: str) -> options.Autocomplete:
    async def source(app: App, actor: Actor, _: object, typed: str) -> options.Suggestions:
        names = (await shelf.listed(app, actor, kind)).values()
        return ((Text(name), name) for name in names if typed in fold(name))

    return options.suggests(source)


def add_prepare(group: app_commands.Group) -> None:
    @group.command(description=described("cmd-conflict-prepare"))
    @app_commands.describe(name=described("cmd-conflict-name"))
    @app_commands.autocomplete(name=prepared_names(group.name))
    async def prepare(interaction: discord.Interaction, name: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            await cards.prepare(reply, group.name, name)


async def start(
    reply: Reply,
    parts: Parts[State],
    given: Opening,
    *,
    paced: bool,
    amend: Callable[[State], None] = lambda _: None,
) -> None:
    """Start what was prepared under that name, if anything was. Options that were given win."""
    found = await preparations.find(reply.app, reply.actor, parts.game.kind, given["name"])
    state = cast(State, found.state) if found else parts.game.state_type(**given)
    state.description = given["description"] or state.description
    state.pace = given["pace"] if paced else state.pace
    amend(state)
    if found:
        return await cards.start(reply, found)
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    return await start_cards.start(reply, parts.game, state)


def scene_commands(
    kind: str,
    *,
    about: app_commands.locale_str,
    about_start: app_commands.locale_str,
    about_pace: app_commands.locale_str,
) -> Callable[[Bot], Awaitable[None]]:
    """Return a cog for a manifest: all the commands of a scene that has no options of its own."""

    async def add_commands(bot: Bot) -> None:
        group = conflict_group(kind, about)

        @group.command(name="start", description=about_start)
        @app_commands.describe(
            name=described("cmd-conflict-name"),
            pace=about_pace,
            description=described("cmd-conflict-description"),
        )
        @app_commands.autocomplete(name=prepared_names(kind))
        @app_commands.choices(pace=choices(*Pace))
        async def start_scene(
            interaction: discord.Interaction,
            name: str,
            pace: str | None = None,
            description: str | None = None,
        ) -> None:
            async with respond(interaction, "public") as reply:
                given = opening(name, description, pace)
                await start(reply, reply.app.games.preparing[kind], given, paced=bool(pace))

        add_prepare(group)
        bot.tree.add_command(group)

    return add_commands


async def setup(bot: Bot) -> None:
    group, costly = options.shared_group(bot, "table"), {"rate": rates.FILES}

    @group.command(description=described("cmd-table-export"), extras=costly)
    async def export(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await file_cards.send(reply)

    @group.command(name="import", description=described("cmd-table-import"), extras=costly)
    @app_commands.describe(file=described("cmd-table-import-file"))
    async def import_(interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with respond(interaction, "private") as reply:
            reply.actor.require_gm()
            await file_cards.preview(reply, await download(file))
