"""A channel's settings and GMs: the server's, unless the channel overrides them."""

from dataclasses import dataclass

from bot.db.database import Database
from bot.db.settings import SERVER, Setting

GM_USER = "gm-user"
GM_ROLE = "gm-role"
LANGUAGE = "language"
REMINDER_HOURS = "reminder-hours"
USUAL_REMINDER_HOURS = 24


@dataclass(frozen=True, slots=True)
class Table:
    channel_id: int
    rows: tuple[Setting, ...] = ()
    """The settings of the whole server."""

    def values(self, prefix: str = "") -> dict[str, str]:
        """Return the settings whose names start with `prefix`, by the rest of their names."""
        return {
            row.name.removeprefix(prefix): row.value
            for scope in (SERVER, self.channel_id)
            for row in self.rows
            if row.channel_id == scope and row.name.startswith(prefix)
        }

    @property
    def reminder_hours(self) -> int:
        """Return the hours between reminders. Zero turns reminders off."""
        return int(self.values().get(REMINDER_HOURS, USUAL_REMINDER_HOURS))

    def reminder_after(self, moment: float) -> float | None:
        return moment + 3600 * self.reminder_hours if self.reminder_hours else None

    def gms(self, channel_id: int | None = None) -> list[Setting]:
        named = [row for row in self.rows if row.name in (GM_USER, GM_ROLE)]
        own = [row for row in named if row.channel_id == (channel_id or self.channel_id)]
        return own or [row for row in named if row.channel_id == SERVER]


async def load(db: Database, guild_id: int | None, channel_id: int) -> Table:
    if guild_id is None:
        return Table(channel_id)
    return Table(channel_id, await db.settings_of(guild_id))
