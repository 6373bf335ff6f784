"""What Discord sends, with the fields that it really has."""

import itertools
from typing import NamedTuple

from bot.chat.permissions import PERMISSIONS

BOT_ID = 900_000_000_000_000_001
CHANNELS, ROLES = 20, 10
"""In each server."""
COMMAND, PRESS, FORM = 2, 3, 5
EPHEMERAL = 64

_WHEN = "2026-01-01T00:00:00+00:00"
snowflakes = itertools.count(1_400_000_000_000_000_000)


class Person(NamedTuple):
    guild_id: int
    user_id: int

    @property
    def channel_id(self):
        return self.guild_id + 1


def guild_id(number):
    """Neighbours are on different shards. The ids just above are its channels' and roles'."""
    return (200_000_000_000 + number) << 22


def user(user_id):
    names = {"username": f"user{user_id % 9973}", "global_name": None, "discriminator": "0"}
    return {"id": str(user_id), "avatar": None, "bot": user_id == BOT_ID, **names}


def member(user_id):
    voice = {"deaf": False, "mute": False}
    return {"user": user(user_id), "roles": [], "joined_at": _WHEN, "flags": 0, **voice}


def channel(guild, channel_id):
    overwrite = {"id": str(guild), "type": 0, "allow": "0", "deny": "4096"}
    return {
        "id": str(channel_id),
        "guild_id": str(guild),
        "type": 0,
        "name": f"channel-{channel_id - guild}",
        "position": channel_id - guild,
        "permission_overwrites": [overwrite],
    }


def thread(guild, thread_id):
    archiving = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": _WHEN}
    return {
        "id": str(thread_id),
        "guild_id": str(guild),
        "parent_id": str(guild + 1),
        "owner_id": str(BOT_ID),
        "type": 11,
        "name": "A ball",
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": archiving,
    }


def guild(id_):
    colors = {"primary_color": 0, "secondary_color": None, "tertiary_color": None}
    roles = [
        {"id": str(id_ + 100 * n), "name": f"role-{n}", "position": n, "colors": colors}
        | {"permissions": str(PERMISSIONS.value)}
        for n in range(ROLES)
    ]
    return {
        "id": str(id_),
        "name": f"Server {id_ >> 22}",
        "owner_id": "1",
        "member_count": 40,
        "unavailable": False,
        "roles": roles,
        "channels": [channel(id_, id_ + 1 + n) for n in range(CHANNELS)],
        "members": [member(BOT_ID)],
    }


def message(message_id, channel_id, sent):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "author": user(BOT_ID),
        "type": 0,
        "content": "",
        "timestamp": _WHEN,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": sent.get("embeds") or [],
        "components": sent.get("components") or [],
        "flags": sent.get("flags", 0),
    }


def interaction(person, kind, data, *, thread_id=None, on=None):
    id_, guild = next(snowflakes), person.guild_id
    place = thread(guild, thread_id) if thread_id else channel(guild, person.channel_id)
    return {
        "id": str(id_),
        "token": f"token-{id_}",
        "application_id": str(BOT_ID),
        "version": 1,
        "type": kind,
        "data": data,
        "guild_id": str(guild),
        "guild": {"id": str(guild), "locale": "en-US", "features": []},
        "channel_id": place["id"],
        "channel": place,
        "member": member(person.user_id) | {"permissions": str(PERMISSIONS.value)},
        "app_permissions": str(PERMISSIONS.value),
        "locale": "en-US",
        "guild_locale": "en-US",
        "context": 0,
        "authorizing_integration_owners": {"0": str(guild)},
        "attachment_size_limit": 10 * 2**20,
    } | ({"message": on} if on else {})


def slash(person, command, /, **options):
    name, *subcommand = command.split()
    given = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
    if subcommand:
        given = [{"name": subcommand[0], "type": 1, "options": given}]
    data = {"id": "1", "name": name, "type": 1, "options": given}
    return interaction(person, COMMAND, data)


def roll(person):
    return slash(person, "roll", skill="propriety")


APPLICATION = {
    "id": str(BOT_ID),
    "name": "Temeraire",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(1),
    "verify_key": "",
}
