"""What a party's screen shows. Everyone may see all of it."""

from dataclasses import dataclass

from bot.services.app import App
from bot.services.characters import Stored
from bot.services.party import members
from bot.services.table import Table
from bot.storage import clocks, settings
from bot.storage.clocks import Clock
from rules.core import limits
from rules.core.character import Character


@dataclass(frozen=True, slots=True)
class View:
    members: list[Stored[Character]]
    unshown: int
    """How many more there are, past the limit."""
    clocks: list[Clock]


async def view(app: App, guild_id: int, table_id: int) -> View:
    async with app.db.read() as conn:
        table = Table(table_id, await settings.of_guild(conn, guild_id))
        listed = await members.entries(conn, guild_id, table)
        shown: list[Stored[Character]] = []
        for game in app.games.known:
            shown += await members.sheets(conn, game.sheet, listed[: limits.PARTY])
        public = [c for c in await clocks.at_table(conn, guild_id, table_id) if not c.hidden]
    return View(shown, len(listed) - len(shown), public)
