"""/character export and /character import."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.characters import service
from bot.characters.cards import suggest
from bot.characters.service import Stored, portraits
from bot.chat import options, rates
from bot.chat.bot import Bot
from bot.chat.reply import respond
from bot.i18n.translator import described
from bot.imports.cards import buttons
from rules.core.character import Character


@app_commands.command(description=described("cmd-character-export"))
@app_commands.describe(character=described("option-character"))
@app_commands.autocomplete(character=suggest.character_names(Character, "see"))
async def export(interaction: discord.Interaction, character: str | None = None) -> None:
    async with respond(interaction, "private") as reply:
        stored = await service.find(reply.app, reply.actor, Character, character, "see")
        if not service.reads_gm_notes(reply.actor, stored.entry):
            stored = Stored(stored.entry, replace(stored.sheet, gm_notes=""))
        portrait = await portraits.image(reply.app, stored)
        await reply.private(buttons.exported(stored, portrait))


@app_commands.command(
    name="import", description=described("cmd-character-import"), extras={"rate": rates.FILES}
)
@app_commands.describe(file=described("cmd-character-import-file"))
async def import_(interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
    async with respond(interaction, "private" if file else "form") as reply:
        await (buttons.from_file(reply, file) if file else reply.form(buttons.paste_form()))


async def setup(bot: Bot) -> None:
    group = options.shared_group(bot, "character")
    group.add_command(export)
    group.add_command(import_)
