"""How long things are kept. docs/privacy.md promises these figures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.db import backups
from bot.privacy import queries
from bot.privacy.service import authorship
from bot.story.queries.sessions import LOG_DAYS
from bot.story.service import entries

log = logging.getLogger(__name__)

DAY = 86_400
ROLL_DAYS = 180
ENDED_CONFLICT_DAYS = 365
PREPARATION_DAYS = 365
PENDING_IMPORT_DAYS = 30
DEPARTED_SERVER_DAYS = 30
OWN_BACKUP_DAYS = 30

Presence = Callable[[int], bool | None]
"""Whether the bot is in a server. None if this process cannot tell."""


async def _in_batches(app: App, batch: Callable[[AsyncConnection], Awaitable[int]]) -> None:
    """Repeat a write until it deletes nothing, so that players' writes get a turn in between."""
    while await app.db.write(batch):
        pass


async def expire(app: App) -> None:
    def ago(days: int) -> float:
        return app.clock() - days * DAY

    # What a session's log is made of lasts for as long as that log is offered.
    logged, conflicts = ago(LOG_DAYS), app.games.conflicts
    # A scene's journal entries outlive it, so they are written and signed before it goes.
    ended = ago(ENDED_CONFLICT_DAYS)
    await entries.catch_up(app)
    await authorship.note_authors(app, ended)
    await _in_batches(app, lambda c: queries.ended_conflicts(c, conflicts, ended, logged))
    await _in_batches(
        app, lambda c: queries.old_rolls(c, app.games.solos, conflicts, ago(ROLL_DAYS), logged)
    )
    await _in_batches(app, lambda c: queries.old_members(c, logged))
    await _in_batches(app, lambda c: queries.old_edits(c, ago(ROLL_DAYS), logged))
    await _in_batches(app, lambda c: queries.old_preparations(c, ago(PREPARATION_DAYS)))
    await _in_batches(app, lambda c: queries.old_speech(c, ago(ROLL_DAYS), logged))
    await _in_batches(app, lambda c: queries.old_imports(c, ago(PENDING_IMPORT_DAYS)))


async def expire_backups(app: App) -> None:
    """Delete the bot's own old backups, which still hold what people have since erased."""
    before = app.clock() - OWN_BACKUP_DAYS * DAY
    for path in await asyncio.to_thread(backups.discard_unasked, app.db.url, before):
        log.info("Deleted %s, which was over %d days old", path, OWN_BACKUP_DAYS)


async def note_presence(app: App, guild_id: int, *, present: bool) -> None:
    """Leaving starts a server's 30 days afresh, and coming back cancels them."""
    at = None if present else app.clock()
    await app.db.write(lambda conn: queries.set_departure(conn, guild_id, at))


async def review_servers(app: App, presence: Presence) -> None:
    """Catch up with who came and went while the bot was off, and clear out the long gone."""
    async with app.db.read() as conn:
        stored, departed = await queries.servers(conn), await queries.departed(conn)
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
                queries.of_departed, guild_id=guild_id, conflicts=app.games.conflicts, before=before
            )
            await _in_batches(app, batch)
            log.info("Deleted the data of server %d, which had removed the bot", guild_id)
