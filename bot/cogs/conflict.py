"""The subcommands that `/ball` and `/intrigue` share."""

from typing import TypedDict

import discord
from discord import app_commands

from bot.i18n.translator import described
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.plays import conflicts, threads
from bot.services.plays.loaded import LoadedPlay
from bot.ui import suggest
from bot.ui.plays import guests, overrides, undoing
from bot.ui.plays.panel import panel_card
from bot.ui.respond import Reply, respond
from rules.core import limits
from rules.core.character import Character
from rules.core.engine import ADJUST
from rules.core.errors import IllegalError
from rules.core.facts import Who, fact
from rules.core.game import Pace
from rules.core.text import tidy


class Opening(TypedDict):
    name: str
    description: str
    pace: Pace


def opening(name: str, description: str | None, pace: str | None) -> Opening:
    """The fields of `ConflictState`, from the options of a `start` command."""
    return {
        "name": tidy(name, fact("starting-name"), limits.NAME),
        "description": tidy(
            description or "", fact("starting-description"), limits.TEXT, required=False
        ),
        "pace": Pace(pace or Pace.LIVE),
    }


def conflict_group(
    kind: str, sheet: type[Character], description: app_commands.locale_str
) -> app_commands.Group:
    """Every subcommand but `start`."""
    group = app_commands.Group(name=kind, description=description)

    async def here(reply: Reply) -> LoadedPlay:
        return await conflicts.locate(reply.app, reply.actor, kind)

    @suggest.suggests
    async def present(
        app: App, actor: Actor, _: discord.Interaction, typed: str
    ) -> suggest.Suggestions:
        loaded = await conflicts.locate(app, actor, kind)
        return suggest.matching(actor, conflicts.guest_entries(loaded), typed)

    @group.command(description=described("cmd-conflict-status"))
    async def status(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            loaded = await threads.repost(reply.app, reply.actor, (await here(reply)).id)
            await overrides.tended(reply, loaded)

    @group.command(description=described("cmd-conflict-log"))
    async def log(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await overrides.send_log(reply, await here(reply))

    @group.command(description=described("cmd-conflict-away"))
    @app_commands.describe(character=described("cmd-conflict-away-character"))
    @app_commands.autocomplete(character=present)
    async def away(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            play_id = (await here(reply)).id
            stepped = await conflicts.away(reply.app, reply.actor, play_id, character)
            await guests.finish(reply, stepped)

    @group.command(description=described("cmd-conflict-add"))
    @app_commands.describe(character=described("cmd-conflict-add-character"))
    @app_commands.autocomplete(character=suggest.character_names(sheet, "see"))
    async def add(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            loaded = await here(reply)
            if character is None:
                await guests.offer_npcs(reply, loaded)
            else:
                stepped = await conflicts.attend(reply.app, reply.actor, loaded.id, [character])
                await guests.finish(reply, stepped)

    @group.command(description=described("cmd-conflict-remove"))
    @app_commands.describe(character=described("cmd-conflict-character"))
    @app_commands.autocomplete(character=present)
    async def remove(interaction: discord.Interaction, character: str) -> None:
        async with respond(interaction, "private") as reply:
            await overrides.offer_remove(reply, await here(reply), character)

    @group.command(name="answer-for", description=described("cmd-conflict-answer-for"))
    @app_commands.describe(character=described("cmd-conflict-character"))
    @app_commands.autocomplete(character=present)
    async def answer_for(interaction: discord.Interaction, character: str) -> None:
        async with respond(interaction, "private") as reply:
            loaded = await here(reply)
            with loaded.naming():
                seat = conflicts.guest(reply.actor, loaded, character)
                card = panel_card(loaded, reply.actor, "", seat=seat)
                if card is None:
                    raise IllegalError("error-nothing-asked", who=Who(seat))
            await reply.private(card)

    @group.command(description=described("cmd-conflict-skip"))
    @app_commands.describe(character=described("cmd-conflict-skip-character"))
    @app_commands.autocomplete(character=present)
    async def skip(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            play_id = (await here(reply)).id
            stepped = await conflicts.skip(reply.app, reply.actor, play_id, character)
            await guests.finish(reply, stepped)

    @group.command(description=described("cmd-conflict-adjust"))
    async def adjust(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            loaded = await here(reply)
            loaded.require_gm(reply.actor)
            card = panel_card(loaded, reply.actor, ADJUST)
            if card is None:
                raise IllegalError("error-nothing-to-adjust")
            await reply.private(card)

    @group.command(description=described("cmd-conflict-undo"))
    async def undo(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await undoing.offer_undo(reply, (await here(reply)).id)

    @group.command(description=described("cmd-conflict-remind"))
    async def remind(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            loaded = await threads.remind(reply.app, reply.actor, (await here(reply)).id)
            await overrides.tended(reply, loaded)

    @group.command(description=described("cmd-conflict-gm"))
    @app_commands.describe(
        member=described("cmd-conflict-gm-member"),
        hand_over=described("cmd-conflict-gm-hand-over"),
        remove=described("cmd-conflict-gm-remove"),
    )
    async def gm(
        interaction: discord.Interaction,
        member: discord.User,
        hand_over: bool = False,
        remove: bool = False,
    ) -> None:
        async with respond(interaction, "private") as reply:
            if member.bot:
                raise IllegalError("error-bot-as-gm")
            play_id = (await here(reply)).id
            loaded = await threads.name_gm(
                reply.app, reply.actor, play_id, member.id, hand_over=hand_over, remove=remove
            )
            await overrides.tended(reply, loaded)

    @group.command(description=described("cmd-conflict-end"))
    async def end(interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await overrides.offer_end(reply, await here(reply))

    return group
