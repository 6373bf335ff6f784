"""A conflict's `prepare` subcommand, and the part of `start` that takes up a preparation."""

from collections.abc import Callable
from typing import cast

import discord
from discord import app_commands

from bot.cogs.conflict import Opening
from bot.i18n.translator import described
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.preparing import saved
from bot.services.preparing.parts import Parts, State
from bot.ui import suggest
from bot.ui.plays import starting
from bot.ui.preparing import pressing
from bot.ui.respond import Reply, respond
from rules.core.facts import Text
from rules.core.text import fold


def prepared_names(kind: str) -> suggest.Autocomplete:
    async def source(app: App, actor: Actor, _: object, typed: str) -> suggest.Suggestions:
        names = (await saved.listed(app, actor, kind)).values()
        return ((Text(name), name) for name in names if typed in fold(name))

    return suggest.suggests(source)


def add_prepare(group: app_commands.Group) -> None:
    @group.command(description=described("cmd-conflict-prepare"))
    @app_commands.describe(name=described("cmd-conflict-name"))
    @app_commands.autocomplete(name=prepared_names(group.name))
    async def prepare(interaction: discord.Interaction, name: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            await pressing.prepare(reply, group.name, name)


async def start(
    reply: Reply,
    parts: Parts[State],
    given: Opening,
    *,
    paced: bool,
    amend: Callable[[State], None] = lambda _: None,
) -> None:
    """Start what was prepared under that name, if anything was. Options that were given win."""
    found = await saved.find(reply.app, reply.actor, parts.game.kind, given["name"])
    state = cast(State, found.state) if found else parts.game.state_type(**given)
    state.description = given["description"] or state.description
    state.pace = given["pace"] if paced else state.pace
    amend(state)
    if found:
        return await pressing.start(reply, found)
    parts.ready(state, reply.actor.table, reply.actor.table_language)
    return await starting.start(reply, parts.game, state)
