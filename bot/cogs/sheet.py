"""/sheet, and the same from a member's context menu."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.translator import described
from bot.services import characters
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.respond import respond
from bot.ui.sheets import showing
from rules.core.character import Character

_VISIBILITIES = [
    app_commands.Choice(name=described("cmd-sheet-private"), value="private"),
    app_commands.Choice(name=described("cmd-sheet-public"), value="public"),
]


class SheetCog(commands.Cog):
    @app_commands.command(description=described("cmd-sheet"))
    @app_commands.describe(
        character=described("option-character"),
        player=described("cmd-sheet-player"),
        visibility=described("cmd-sheet-visibility"),
    )
    @app_commands.choices(visibility=_VISIBILITIES)
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def sheet(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        player: discord.User | None = None,
        visibility: str = "private",
    ) -> None:
        public = visibility == "public"
        async with respond(interaction, "public" if public else "private") as reply:
            if character is None:
                await showing.show_player(reply, (player or interaction.user).id, public=public)
                return
            if player:
                listed = await characters.listed(reply.app, reply.actor, Character)
                theirs = [entry for entry in listed if entry.owner_id == player.id]
                character = characters.Id(characters.pick(reply.actor, theirs, character).id)
            stored = await characters.find(reply.app, reply.actor, Character, character, "see")
            await showing.show(reply, stored, public=public)


async def _from_menu(interaction: discord.Interaction, member: discord.User) -> None:
    async with respond(interaction, "private") as reply:
        await showing.show_player(reply, member.id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(SheetCog())
    name = described("cmd-sheet-menu")
    bot.tree.add_command(app_commands.ContextMenu(name=name, callback=_from_menu))
