"""When those who owe an answer are pinged: after a lull at a live table, and daily by post."""

from collections.abc import Collection, Iterable

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.table import Table
from bot.db import settings
from bot.plays.queries import plays
from bot.plays.queries.plays import Changes
from bot.plays.service import solo_posts
from bot.plays.service.loaded import LoadedPlay, load
from bot.plays.service.placement import Thread
from rules.core.call import Calling
from rules.core.decisions import Decision
from rules.core.game import Pace

LULL = 180.0
"""Seconds with no tap or message before a live table is pinged."""
MOST_REMINDERS = 3
NUDGE_MINUTES = {Pace.LIVE: 2, Pace.PLAY_BY_POST: 60}
"""How long after one ping a player may ask for another."""


def _awaited(decisions: Iterable[Decision], pace: Pace) -> Collection[Decision]:
    return [d for d in decisions if d.owed and (d.pings or pace is Pace.PLAY_BY_POST)]


def schedule(
    before: LoadedPlay, decisions: Iterable[Decision], pace: Pace, table: Table, now: float
) -> Changes:
    """Return the changes to a conflict's reminder after a step.

    The clock restarts when something new is owed, and not for a tap that settles nothing.
    """
    owed = {decision.id for decision in _awaited(decisions, pace)}
    if not owed:
        return {"remind_at": None, "reminded": 0}
    timed = before.row.remind_at is not None or before.row.reminded
    same = timed and pace is before.conflict_state.pace
    if same and owed <= {decision.id for decision in _awaited(before.decisions, pace)}:
        return {}
    due = now + LULL if pace is Pace.LIVE else table.reminder_after(now)
    return {"remind_at": due, "reminded": 0}


def _pace(loaded: LoadedPlay) -> Pace:
    """Return a scene's pace. A call that is still waiting when a reminder is due is by post."""
    return Pace.PLAY_BY_POST if loaded.is_call else loaded.conflict_state.pace


async def due(app: App) -> list[tuple[str, int]]:
    async with app.db.read() as conn:
        return await plays.due_a_reminder(conn, app.clock())


async def ping_if_due(app: App, play_id: str) -> None:
    """Ping those who owe an answer.

    The time is checked under the lock, so two processes ping once.
    """

    async def work(conn: AsyncConnection) -> None:
        loaded, now = await load(conn, app.games, play_id, lock=True), app.clock()
        row, pace = loaded.row, _pace(loaded)
        if row.remind_at is None or row.remind_at > now or row.guild_id is None:
            return
        lull_at = max(row.changed_at, app.chat.active_at(row.channel_id)) + LULL
        if pace is Pace.LIVE and lull_at > now:
            await plays.save(conn, play_id, remind_at=lull_at)
            return
        table = Table(row.table_id, await settings.of_guild(conn, row.guild_id))
        reminded = row.reminded + 1
        again = pace is Pace.PLAY_BY_POST and reminded < MOST_REMINDERS
        next_at = table.reminder_after(now) if again else None
        await plays.save(conn, play_id, remind_at=next_at, reminded=reminded)
        if loaded.is_call:
            await solo_posts.move_down(conn, app, loaded)
            return
        thread = await Thread.load(conn, loaded, app.ids, undoable=False)
        thread.ping(_awaited(loaded.decisions, pace), now)
        await thread.save(conn)

    await app.db.write(work)


async def reschedule(app: App, guild_id: int) -> None:
    """Time a server's calls and play-by-post conflicts by an interval that has just changed."""

    async def work(conn: AsyncConnection) -> None:
        rows = await settings.of_guild(conn, guild_id)
        calls = [name for name, kind in app.games.kinds.items() if isinstance(kind.game, Calling)]
        for row in await plays.running_in(conn, guild_id, [*app.games.conflicts, *calls]):
            loaded = await load(conn, app.games, row.id)
            slow = (
                solo_posts.unrolled(loaded)
                if loaded.is_call
                else _pace(loaded) is Pace.PLAY_BY_POST
            )
            if slow and row.reminded < MOST_REMINDERS:
                since = app.clock() if row.reminded else row.changed_at
                remind_at = Table(row.table_id, rows).reminder_after(since)
                await plays.save(conn, row.id, remind_at=remind_at)

    await app.db.write(work)
