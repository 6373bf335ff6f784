"""/journal, /session, /say, and Add to the log in a message's context menu."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.characters import service as characters
from bot.characters.cards import suggest
from bot.chat import options
from bot.chat.bot import Bot
from bot.chat.reply import respond
from bot.core.actor import Actor
from bot.core.app import App
from bot.i18n.translator import described
from bot.story.cards import sessions, speech
from bot.story.cards.journal import card
from bot.story.service import journal as journal_service
from bot.story.service import speech as speech_service
from bot.story.service.speech import may_voice
from rules.core import limits
from rules.core.character import Character


@options.suggests
async def _voices(
    app: App, actor: Actor, _: discord.Interaction, typed: str
) -> options.Suggestions:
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
                await speech.ask(reply, character)
            else:
                reply.typed = text
                await speech.say(reply, character, text)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await speech_service.forget_deleted(self.bot.app, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await speech_service.forget_deleted(self.bot.app, event.message_ids)


class SessionCog(
    commands.GroupCog, group_name="session", group_description=described("cmd-session")
):
    @app_commands.command(description=described("cmd-session-start"))
    @app_commands.describe(name=described("cmd-session-start-name"))
    async def start(self, interaction: discord.Interaction, name: str = "") -> None:
        async with respond(interaction, "public") as reply:
            await sessions.start(reply, name)

    @app_commands.command(description=described("cmd-session-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with respond(interaction, "form") as reply:
            await sessions.ask_to_end(reply)


async def _add_to_log(interaction: discord.Interaction, message: discord.Message) -> None:
    own = message.author.id == interaction.user.id
    async with respond(interaction, "private" if own else "public") as reply:
        await speech.add_post(reply, message)


async def setup(bot: Bot) -> None:
    @bot.tree.command(description=described("cmd-journal"))
    @app_commands.describe(character=described("cmd-journal-character"))
    @app_commands.autocomplete(character=suggest.character_names(Character, "see"))
    async def journal(interaction: discord.Interaction, character: str | None = None) -> None:
        async with respond(interaction, "private") as reply:
            about = await journal_service.subject(reply.app, reply.actor, character)
            await reply.private(await card(reply, "", about))

    await bot.add_cog(SayCog(bot))
    await bot.add_cog(SessionCog())
    name = described("cmd-add-to-log")
    bot.tree.add_command(app_commands.ContextMenu(name=name, callback=_add_to_log))
