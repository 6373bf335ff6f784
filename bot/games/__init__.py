"""A folder for each game. Nothing outside this package imports a game's rules."""

from collections.abc import Collection

from bot.core.games import Games
from bot.games.l5r import L5R
from bot.games.temeraire import TEMERAIRE


def installed(offered: Collection[str] = ()) -> Games:
    """Return every game. If some are named, only those have commands and help."""
    return Games((TEMERAIRE, L5R), offered)
