"""/say, and Add to the log in a message's context menu."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.i18n.translator import described
from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.speech import keeping
from bot.services.speech.saying import may_voice
from bot.ui import suggest
from bot.ui.bot import Bot
from bot.ui.respond import respond
from bot.ui.speech import adding, saying
from rules.core import limits
from rules.core.character import Character


@suggest.suggests
async def _voices(
    app: App, actor: Actor, _: discord.Interaction, typed: str
) -> suggest.Suggestions:
    listed = await characters.listed(app, actor, Character, "change")
    return suggest.matching(actor, (e for e in listed if may_voice(actor, e)), typed)


class SayCog(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    @app_commands.command(description=described("cmd-say"))
    @app_commands.describe(text=described("cmd-say-text"), character=described("cmd-say-character"))
    @app_commands.autocomplete(character=_voices)
    async def say(
        self,
        interaction: discord.Interaction,
        text: app_commands.Range[str, 1, limits.TYPED] | None = None,
        character: str | None = None,
    ) -> None:
        async with respond(interaction, "form" if text is None else "public") as reply:
            if text is None:
                await saying.ask(reply, character)
            else:
                reply.typed = text
                await saying.say(reply, character, text)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await keeping.lost(self.bot.app, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await keeping.lost(self.bot.app, event.message_ids)


async def _from_menu(interaction: discord.Interaction, message: discord.Message) -> None:
    own = message.author.id == interaction.user.id
    async with respond(interaction, "private" if own else "public") as reply:
        await adding.add(reply, message)


async def setup(bot: Bot) -> None:
    await bot.add_cog(SayCog(bot))
    name = described("cmd-add-to-log")
    bot.tree.add_command(app_commands.ContextMenu(name=name, callback=_from_menu))
