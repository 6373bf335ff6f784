"""Reads past messages and names from Discord, for a log. Nothing that it reads is kept."""

import logging
from collections.abc import AsyncIterator, Collection, Iterator

import aiohttp
import discord

from bot.core.history import Posted, UnreadableError

log = logging.getLogger(__name__)
MOST_MEMBERS = 200
"""The most members who are looked up for one log. Each costs a request."""
_FAILURES = discord.HTTPException, aiohttp.ClientError, OSError
_WRITTEN = discord.MessageType.default, discord.MessageType.reply


def has_message_content(flags: discord.ApplicationFlags) -> bool:
    return flags.gateway_message_content or flags.gateway_message_content_limited


def posted(message: discord.Message) -> Posted:
    """Return a message's author and text, with the text of whatever it forwards or embeds."""
    author, texts = message.author, _texts(message)
    # An application answers its commands through a webhook that has the application's id.
    answers = message.interaction_metadata or message.webhook_id == message.application_id
    return Posted(
        message.id,
        None if author.bot else author.id,
        author.display_name,
        "\n".join(filter(None, texts)) if author.bot or message.type in _WRITTEN else "",
        by_webhook=bool(message.webhook_id) and not answers,
        made_at=message.created_at.timestamp(),
        edited_at=message.edited_at.timestamp() if message.edited_at else 0,
    )


def _texts(message: discord.Message) -> Iterator[str | None]:
    sources: list[discord.Message | discord.MessageSnapshot] = [message, *message.message_snapshots]
    for source in sources:
        yield source.content
        # Any other kind of embed is Discord's preview of a link.
        for embed in (embed for embed in source.embeds if embed.type == "rich"):
            yield from (embed.author.name, embed.title, embed.description)
            yield from (f"{field.name}: {field.value}" for field in embed.fields)
            yield embed.footer.text
        yield from _displayed(source.components)


def _displayed(components: Collection[discord.Component]) -> Iterator[str]:
    for component in components:
        if isinstance(component, discord.components.TextDisplay):
            yield component.content
        elif isinstance(component, discord.components.Container | discord.SectionComponent):
            yield from _displayed(component.children)


class DiscordHistory:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._flags: discord.ApplicationFlags | None = None

    def readable(self) -> bool:
        flags = self._client.application_flags if self._flags is None else self._flags
        return has_message_content(flags)

    async def refresh(self) -> None:
        try:
            self._flags = (await self._client.application_info()).flags
        except _FAILURES as error:
            log.warning("Discord did not say whether Message Content is on: %s", error)

    async def between(
        self, channel_id: int, after: int, until: int | None
    ) -> AsyncIterator[Posted]:
        channel = self._client.get_partial_messageable(channel_id)
        try:
            async for message in channel.history(limit=None, after=discord.Object(after)):
                if until and message.id > until:
                    return
                yield posted(message)
            # Without Read Message History every page is empty, which looks just like the end.
            if not [message async for message in channel.history(limit=1)]:
                raise UnreadableError
        except _FAILURES as error:
            log.info("The history of channel %d could not be read: %s", channel_id, error)
            raise UnreadableError from error

    async def names(self, guild_id: int, table_id: int, codes: Collection[str]) -> dict[str, str]:
        found: dict[str, str | None] = {}
        guild, asked = self._client.get_guild(guild_id), 0
        for code in codes:
            id_ = int(code.strip("<@!&#>"))
            if code.startswith("<#"):
                found[code] = _channel_name(guild, id_, table_id) if guild else None
            elif code.startswith("<@&"):
                role = guild.get_role(id_) if guild else None
                found[code] = role.name.removeprefix("@") if role else None
            elif guild and (asked := asked + 1) <= MOST_MEMBERS:
                found[code] = await _member_name(guild, id_)
        return {code: name for code, name in found.items() if name}


def _channel_name(guild: discord.Guild, id_: int, table_id: int) -> str | None:
    """Return a channel's name, unless the channel may be a secret from someone at the table."""
    channel = home = guild.get_channel_or_thread(id_)
    if isinstance(channel, discord.Thread):
        home = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(home, discord.abc.GuildChannel):
        return None
    closed = any(overwrite.view_channel is False for overwrite in home.overwrites.values())
    return None if closed and home.id != table_id else channel.name


async def _member_name(guild: discord.Guild, id_: int) -> str | None:
    try:
        return (await guild.fetch_member(id_)).display_name
    except _FAILURES:
        return None
