"""What the bot may do in a channel, and what breaks where it may not."""

import discord

from bot.invite import PERMISSIONS
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Item, fact, lines, many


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


def require_to_host(interaction: discord.Interaction, *, new_thread: bool) -> None:
    """What a conflict cannot begin without."""
    threaded = new_thread or isinstance(interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if threaded else "send_messages"]
    needed += ["create_public_threads"] if new_thread else []
    if missing := [name for name in needed if not getattr(interaction.app_permissions, name)]:
        raise IllegalError("error-bot-lacks", permissions=many(map(_name, missing)))
