"""The subcommands that every kind of scene shares."""

from typing import TypedDict

import discord
from discord import app_commands

from bot.chat.reply import Reply, respond
from bot.i18n.translator import described
from bot.plays.service.loaded import LoadedPlay
from bot.scenes.cards import menu
from bot.scenes.service import conflicts
from rules.core import limits
from rules.core.facts import fact
from rules.core.game import Pace
from rules.core.text import tidy


class Opening(TypedDict):
    name: str
    description: str
    pace: Pace


def opening(name: str, description: str | None, pace: str | None) -> Opening:
    """Return the fields of `ConflictState`, from the options of a `start` command."""
    return {
        "name": tidy(name, fact("starting-name"), limits.NAME),
        "description": tidy(
            description or "", fact("starting-description"), limits.TEXT, required=False
        ),
        "pace": Pace(pace or Pace.LIVE),
    }


def conflict_group(kind: str, description: app_commands.locale_str) -> app_commands.Group:
    """A group with `status` and `end`. All else that is done to a scene is behind ⋯."""
    group = app_commands.Group(name=kind, description=description)

    async def here(reply: Reply) -> LoadedPlay:
        return await conflicts.locate(reply.app, reply.actor, kind)

    @group.command(description=described("cmd-conflict-status"))
    async def status(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await menu.repost(reply, await here(reply))

    @group.command(description=described("cmd-conflict-end"))
    async def end(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await menu.offer_end(reply, await here(reply))

    return group
