"""What the declarations of several commands share."""

from typing import TypeVar

from discord import app_commands

from bot.i18n.translator import described
from bot.ui.bot import Bot

T = TypeVar("T")

VISIBILITIES = [
    app_commands.Choice(name=described("visibility-roll-public"), value="public"),
    app_commands.Choice(name=described("visibility-roll-private"), value="private"),
    app_commands.Choice(name=described("visibility-roll-gm"), value="gm"),
]


def anywhere(command: T) -> T:
    """It works in DMs too, and where only the user has installed the app."""
    app_commands.allowed_installs(guilds=True, users=True)(command)
    return app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)


def shared_group(bot: Bot, name: str) -> app_commands.Group:
    """A group such as `/character`, for a game to add its own subcommands to."""
    group = bot.tree.get_command(name)
    assert isinstance(group, app_commands.Group)
    return group
