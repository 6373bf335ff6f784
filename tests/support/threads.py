"""What Discord allows in threads and voice channels, where simcord differs."""

import discord
from simcord import BackendError

from tests.support.simulator import errors, serializers

_VOICE = (discord.ChannelType.voice.value, discord.ChannelType.stage_voice.value)
_MAX_PINS = 250


def require(backend, channel, permission):
    backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, permission)


def check(backend, channel, method, rest, body):
    """Refuse a request that would change this channel, if Discord would."""
    if rest[-1:] == ["threads"]:
        if channel.is_thread or channel.type in _VOICE:
            raise errors.cannot_execute_on_channel_type()
        if rest[0] == "messages" and int(rest[1]) in backend.channels:
            raise BackendError(400, 160004, "A thread has already been created for this message")
    if not channel.is_thread:
        return
    if (method, rest) == ("DELETE", []):
        require(backend, channel, "manage_threads")
    if channel.thread_metadata.locked:
        held = backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id)
        if not discord.Permissions(held).manage_threads:
            raise BackendError(403, 160005, "Thread is locked")
    reopens = (method, rest) == ("POST", ["messages"]) or body.get("archived") is False
    if channel.thread_metadata.archived and not reopens:
        raise BackendError(400, 50083, "Thread is archived")


def archive(backend, thread, archived):
    """Whoever may write in a thread may reopen it, and whoever made it may close it."""
    if not archived:
        require(backend, thread, "send_messages_in_threads")
    elif thread.owner_id != backend.bot_user.id:
        require(backend, thread, "manage_threads")
    backend.edit_channel(thread.id, {}, thread_metadata={"archived": archived})
    return dict(serializers.thread_payload(backend, thread))


def pin(backend, channel, message_id, pinned):
    if channel.type in _VOICE:
        raise BackendError(400, 50019, "A message can only be pinned to the channel it was sent in")
    require(backend, channel, "pin_messages")
    if backend.get_message(channel.id, message_id).is_ephemeral:
        raise errors.unknown_message()
    if pinned and sum(m.pinned for m in backend.messages[channel.id].values()) >= _MAX_PINS:
        raise BackendError(400, 30003, "Maximum number of pins reached")
    backend.set_pinned(channel.id, message_id, pinned)


def add_mentioned(backend, event, message):
    """A mention brings someone into a thread. Pressing a button there does not."""
    if event == "MESSAGE_CREATE" and backend.get_channel(int(message["channel_id"])).is_thread:
        for user in message["mentions"]:
            backend.add_thread_member(int(message["channel_id"]), int(user["id"]))
