"""The permissions that the bot asks a server for, and what breaks where it lacks one."""

import discord

from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, fact, lines, many

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    create_private_threads=True,
    send_messages_in_threads=True,
    pin_messages=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
    )


def user_install_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=("applications.commands",))
    return f"{link}&integration_type=1"


def _name(permission: str) -> Fact:
    return Fact(f"permission-{_key(permission)}")


def _key(permission: str) -> str:
    # discord.py still lists View Channel under its old name.
    return permission.replace("read_messages", "view_channel").replace("_", "-")


def report(interaction: discord.Interaction) -> Item:
    missing = [name for name, on in PERMISSIONS & ~interaction.app_permissions if on]
    if not missing:
        return fact("permissions-fine")
    rows = (
        fact("permission-missing", name=_name(name), without=Fact(f"without-{_key(name)}"))
        for name in missing
    )
    return lines(fact("permissions-missing"), *rows, fact("permissions-how"))


def require_to_host(
    interaction: discord.Interaction, *, new_thread: bool, private: bool = False
) -> None:
    """Refuse to begin a conflict where the bot lacks a permission that it needs."""
    threaded = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if threaded else "send_messages"]
    needed += ["create_public_threads"] if new_thread and not private else []
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        raise IllegalError("error-bot-lacks", permissions=many(map(_name, missing)))
