"""/privacy: a copy of everything that is stored about a user, or the end of it."""

import asyncio
import gzip
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import TemeraireBot
from bot.i18n.translator import described
from bot.services.privacy import erasing, exporting
from bot.ui.card import Attachment, Button, Card
from bot.ui.respond import Reply, respond
from bot.ui.router import Press, route
from rules.core.errors import IllegalError
from rules.core.facts import fact

LARGEST_FILE = 8 * 2**20


@route("privacy-delete", "update")
async def confirm(reply: Reply, _press: Press) -> None:
    """It names no user: it can only ever erase whoever presses it."""
    bot = cast(TemeraireBot, reply.interaction.client)
    for play_id, guild_id in await erasing.erase(reply.app, reply.actor.user_id):
        # Another process's sweep sends the rest.
        if bot.serves(guild_id):
            reply.app.wake(play_id)
    await reply.update(Card([fact("privacy-deleted")], "good"))


@route("privacy-keep", "update")
async def keep(reply: Reply, _press: Press) -> None:
    await reply.update(fact("privacy-kept"))


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Privacy(commands.GroupCog, group_name="privacy", group_description=described("cmd-privacy")):
    @app_commands.command(description=described("cmd-privacy-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            data = await exporting.export(reply.app, reply.actor.user_id, reply.words)
            file = Attachment("my-data.json", data)
            if len(data) > LARGEST_FILE:
                file = Attachment("my-data.json.gz", await asyncio.to_thread(gzip.compress, data))
            if len(file.data) > LARGEST_FILE:
                raise IllegalError("error-privacy-too-large")
            await reply.private(Card([fact("privacy-exported"), file]))

    @app_commands.command(description=described("cmd-privacy-delete"))
    async def delete(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            buttons = (
                Button(confirm.id(), fact("privacy-delete-yes"), "bad"),
                Button(keep.id(), fact("privacy-delete-no")),
            )
            await reply.private(Card([fact("privacy-delete-ask"), *buttons], "bad"))


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(Privacy())
