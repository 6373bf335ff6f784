"""Reads from an interaction who is asking, and where."""

import discord

from bot.i18n.catalog import language_of
from bot.services import table
from bot.services.actor import Actor
from bot.ui.bot import bot_of


async def actor_of(interaction: discord.Interaction) -> Actor:
    visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
    guild_id = None if visiting else interaction.guild_id
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    table_id = channel.parent_id if isinstance(channel, discord.Thread) else channel_id
    user, app = interaction.user, bot_of(interaction).app
    app.chat.tapped(channel_id, getattr(channel, "last_message_id", None), app.clock())
    # Member.roles drops any role that is not cached, so read the ids that Discord sent.
    roles = [*user._roles, user.guild.id] if isinstance(user, discord.Member) else []
    named = _server_locale(interaction)
    return Actor(
        user_id=user.id,
        interaction_id=interaction.id,
        guild_id=guild_id,
        channel_id=channel_id,
        table=await table.load(app, guild_id, table_id),
        games=app.games,
        roles=frozenset(roles),
        manages_server=interaction.permissions.manage_guild,
        server_language=language_of((named or interaction.locale).value),
        language_guessed=named is None,
        in_private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
    )


def _server_locale(interaction: discord.Interaction) -> discord.Locale | None:
    """Any server that is not a Community is said to be in American English."""
    community = interaction.guild is not None and "COMMUNITY" in interaction.guild.features
    chosen = community or interaction.guild_locale is not discord.Locale.american_english
    return interaction.guild_locale if chosen else None
