"""How long things are kept. docs/privacy.md promises these figures."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.journal import writing
from bot.services.privacy import journals
from bot.storage import expiry
from rules.core.screen import SCREEN

log = logging.getLogger(__name__)

DAY = 86_400
ROLL_DAYS = 180
ENDED_CONFLICT_DAYS = 365
PREPARATION_DAYS = 365
PENDING_IMPORT_DAYS = 30
DEPARTED_SERVER_DAYS = 30
OLD_SCREEN_DAYS = 1
"""One that a newer has replaced holds nothing, and stays only until its message is deleted."""

Presence = Callable[[int], bool | None]
"""Whether the bot is in a server. None if this process cannot tell."""


async def _in_batches(app: App, batch: Callable[[AsyncConnection], Awaitable[int]]) -> None:
    """Players' writes get their turn in between."""
    while await app.db.write(batch):
        pass


async def expire(app: App) -> None:
    def ago(days: int) -> float:
        return app.clock() - days * DAY

    await _in_batches(app, lambda c: expiry.old_rolls(c, app.games.solos, ago(ROLL_DAYS)))
    # A scene's journal entries outlive it, so they are written and signed before it goes.
    ended = ago(ENDED_CONFLICT_DAYS)
    await writing.catch_up(app)
    await journals.note_authors(app, ended)
    await _in_batches(app, lambda c: expiry.ended_conflicts(c, app.games.conflicts, ended))
    await _in_batches(app, lambda c: expiry.old_edits(c, ago(ROLL_DAYS)))
    await _in_batches(app, lambda c: expiry.ended_conflicts(c, [SCREEN.kind], ago(OLD_SCREEN_DAYS)))
    await _in_batches(app, lambda c: expiry.old_preparations(c, ago(PREPARATION_DAYS)))
    await _in_batches(app, lambda c: expiry.old_speech(c, ago(ROLL_DAYS)))
    await _in_batches(app, lambda c: expiry.old_imports(c, ago(PENDING_IMPORT_DAYS)))


async def note_presence(app: App, guild_id: int, *, present: bool) -> None:
    """Leaving starts a server's 30 days afresh, and coming back cancels them."""
    at = None if present else app.clock()
    await app.db.write(lambda conn: expiry.set_departure(conn, guild_id, at))


async def review_servers(app: App, presence: Presence) -> None:
    """Catch up with who came and went while the bot was off, and clear out the long gone."""
    async with app.db.read() as conn:
        stored, departed = await expiry.servers(conn), await expiry.departed(conn)
    before = app.clock() - DEPARTED_SERVER_DAYS * DAY
    for guild_id in stored | departed.keys():
        present, since = presence(guild_id), departed.get(guild_id)
        if present and since is not None:
            await note_presence(app, guild_id, present=True)
        elif present is False and since is None:
            days = DEPARTED_SERVER_DAYS
            log.info("The bot is not in server %d, whose data goes in %d days", guild_id, days)
            await note_presence(app, guild_id, present=False)
        elif present is False and since is not None and since < before:
            batch = partial(
                expiry.of_departed, guild_id=guild_id, conflicts=app.games.conflicts, before=before
            )
            await _in_batches(app, batch)
            log.info("Deleted the data of server %d, which had removed the bot", guild_id)
