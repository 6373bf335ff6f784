"""/character: making, editing, choosing and handing on characters."""

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.i18n.translator import described
from bot.services import characters
from bot.services.characters import Stored, portraits, roster
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.respond import respond
from bot.ui.sheets import claims, importing, lists, showing
from rules.core.character import Character

_WHICH = described("option-character")
_CHANGEABLE = suggest.character_names(Character, "change")


class CharacterCog(
    commands.GroupCog, group_name="character", group_description=described("cmd-character")
):
    @app_commands.command(description=described("cmd-character-edit"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await characters.find(reply.app, reply.actor, Character, character, "change")
            await reply.private(showing.editor(reply.app, stored))

    @app_commands.command(description=described("cmd-character-use"))
    @app_commands.describe(character=described("cmd-character-use-character"))
    @app_commands.autocomplete(character=suggest.own_pcs())
    async def use(self, interaction: discord.Interaction, character: str) -> None:
        async with respond(interaction, "private") as reply:
            await showing.play_here(reply, character)

    @app_commands.command(name="list", description=described("cmd-character-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "private") as reply:
            await reply.private(await lists.listing(reply, npc=False))

    @app_commands.command(description=described("cmd-character-delete"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=_CHANGEABLE)
    async def delete(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await roster.deletable(reply.app, reply.actor, character)
            await reply.private(showing.confirm_delete(stored))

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
            await claims.give(reply, character, member)

    @app_commands.command(description=described("cmd-character-export"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def export(self, interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            stored = await characters.find(reply.app, reply.actor, Character, character, "see")
            if not characters.reads_gm_notes(reply.actor, stored.entry):
                stored = Stored(stored.entry, replace(stored.sheet, gm_notes=""))
            portrait = await portraits.image(reply.app, stored)
            await reply.private(importing.exported(stored, portrait))

    @app_commands.command(name="import", description=described("cmd-character-import"))
    @app_commands.describe(file=described("cmd-character-import-file"))
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        async with respond(interaction, "private" if file else "form") as reply:
            await (importing.from_file(reply, file) if file else reply.form(importing.paste_form()))


async def setup(bot: Bot) -> None:
    await bot.add_cog(CharacterCog())
