"""/character, /npc and /sheet, and a member's context menu."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.characters import service
from bot.characters.cards import roster, sheet, suggest
from bot.characters.service import roster as roster_service
from bot.chat.bot import Bot
from bot.chat.reply import respond
from bot.i18n.translator import described
from rules.core.character import Character

_WHICH = described("option-character")
_CHANGEABLE = suggest.character_names(Character, "change")
_VISIBILITIES = [
    app_commands.Choice(name=described("cmd-sheet-private"), value="private"),
    app_commands.Choice(name=described("cmd-sheet-public"), value="public"),
]


class CharacterCog(
    commands.GroupCog, group_name="character", group_description=described("cmd-character")
):
    @app_commands.command(description=described("cmd-character-edit"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await service.find(reply.app, reply.actor, Character, character, "change")
            await reply.private(sheet.editor(reply.app, stored))

    @app_commands.command(description=described("cmd-character-use"))
    @app_commands.describe(character=described("cmd-character-use-character"))
    @app_commands.autocomplete(character=suggest.own_pcs())
    async def use(self, interaction: discord.Interaction, character: str) -> None:
        async with respond(interaction, "private") as reply:
            await sheet.play_here(reply, character)

    @app_commands.command(name="list", description=described("cmd-character-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await roster.listing(reply, npc=False))

    @app_commands.command(description=described("cmd-character-delete"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def delete(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await roster_service.deletable(reply.app, reply.actor, character)
            await reply.private(sheet.confirm_delete(stored))

    @app_commands.command(description=described("cmd-character-give"))
    @app_commands.describe(character=_WHICH, member=described("cmd-character-give-member"))
    @app_commands.autocomplete(character=suggest.givable())
    async def give(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
    ) -> None:
        async with respond(interaction, "public") as reply:
            await roster.give(reply, character, member)


class NpcCog(commands.GroupCog, group_name="npc", group_description=described("cmd-npc")):
    @app_commands.command(name="list", description=described("cmd-npc-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await roster.listing(reply, npc=True))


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
                await sheet.show_player(reply, (player or interaction.user).id, public=public)
                return
            if player:
                listed = await service.listed(reply.app, reply.actor, Character)
                theirs = [entry for entry in listed if entry.owner_id == player.id]
                character = service.Id(service.pick(reply.actor, theirs, character).id)
            stored = await service.find(reply.app, reply.actor, Character, character, "see")
            await sheet.show(reply, stored, public=public)


async def _from_menu(interaction: discord.Interaction, member: discord.User) -> None:
    async with respond(interaction, "private") as reply:
        await sheet.show_player(reply, member.id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(CharacterCog())
    await bot.add_cog(NpcCog())
    await bot.add_cog(SheetCog())
    name = described("cmd-sheet-menu")
    bot.tree.add_command(app_commands.ContextMenu(name=name, callback=_from_menu))
